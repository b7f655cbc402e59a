// Which reader a file needs. Its first bytes count for more than its name.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { MatgprError } from "@matgpr/linalg";
import type { TableFormat } from "./options.ts";

interface Clues {
  /** A pattern for the file's first bytes, in hexadecimal. */
  readonly start?: RegExp;
  /** A pattern for the file's first lines. */
  readonly text?: RegExp;
  readonly ending?: RegExp;
}
type Kind = Clues & ({ readonly format: TableFormat } | { readonly refusal: string });

/** An object, or a list of objects or lists; not a header such as [Fe],[Ni]. */
const JSON_START = /^\s*((\[\s*)?\{\s*["}]|\[\s*\[\s*["\d-])/;

const KINDS: readonly Kind[] = [
  { start: /^504b0304/, ending: /\.xls[xm]$/i, format: "xlsx" },
  // "PAR1" and then a control character, since PAR1 can also head a column of text.
  { start: /^50415231(1.|00)/, ending: /\.(parquet|pq)$/i, format: "parquet" },
  { text: JSON_START, ending: /\.(jsonl?|ndjson)$/i, format: "json" },
  {
    start: /^d0cf11e0/,
    ending: /\.xls$/i,
    refusal: "an old .xls workbook, or one with a password. Save it as .xlsx without a password",
  },
  {
    start: /^800[2-5]/,
    ending: /\.(pkl|pickle)$/i,
    refusal:
      "a Python pickle, which cannot be read without running its code. " +
      "If you trust it, convert it: pandas.read_pickle(…).to_parquet(…)",
  },
  { start: /^(1f8b|425a683.3141|fd377a58|28b52ffd)/, refusal: "compressed. Unpack it first" },
  { start: /^(894844460d|4152524f573100)/, refusal: "HDF5 or Feather. Save it as Parquet or CSV" },
  {
    text: /^(.*\r?\n){3}[ \d]{6}.* V[23]000/,
    ending: /\.(sdf|mol)$/i,
    refusal: "an SDF or a molfile. Read it with readSdf",
  },
];

/** How much of a file tells its kind. */
export const HEAD_BYTES = 512;

export function detectFormat(bytes: Uint8Array, name: string): TableFormat {
  const hex = Array.from(bytes.subarray(0, 8), (byte) => byte.toString(16).padStart(2, "0"));
  const head = legacyHookDecode(bytes.subarray(0, HEAD_BYTES));
  const found =
    KINDS.find(({ start }) => start?.test(hex.join(""))) ??
    KINDS.find(({ text }) => text?.test(head)) ??
    KINDS.find(({ ending }) => ending?.test(name));
  if (!found || "format" in found) return found?.format ?? "csv";
  throw new MatgprError(`${name} is ${found.refusal}.`, { code: "bad-format" });
}
