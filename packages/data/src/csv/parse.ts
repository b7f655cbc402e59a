import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { MatgprError, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { DecimalMark } from "../cells.ts";
import { Frame } from "../frame.ts";
import { typeColumns } from "./column-types.ts";
import { unguard } from "./formula-guard.ts";
import { findLayout } from "./layout.ts";
import { splitRecords } from "./records.ts";

export interface ReadOptions {
  /** What messages call the file. */
  readonly name?: string;
  /** "utf-8" by default. Excel on Windows often writes "windows-1252" or "utf-16le". */
  readonly encoding?: string;
  /** Found from the file by default, as are the next two. */
  readonly delimiter?: string;
  readonly decimal?: DecimalMark;
  /** The line that names the columns, from 1. */
  readonly headerLine?: number;
}

const optionsSchema = z.strictObject({
  name: z.optional(z.string()),
  encoding: z.optional(z.string()),
  delimiter: z.optional(z.string().check(z.regex(/^[^"\r\n]$/, "expected a single character"))),
  decimal: z.optional(z.enum([".", ","])),
  headerLine: z.optional(z.int().check(z.positive())),
});

/** Reads CSV or TSV, from its text or its bytes. */
export function parseCsvFrame(content: string | Uint8Array, options: ReadOptions = {}): Frame {
  const {
    name = "the file",
    encoding = "utf-8",
    delimiter,
    decimal,
    headerLine,
  } = validate(optionsSchema, options, "The options for reading");
  const text =
    typeof content === "string" ? content.replace(/^\ufeff/, "") : decode(content, encoding, name);
  const { columns, rows, notes } = findLayout(
    splitRecords(text, name, delimiter),
    name,
    headerLine,
  );
  const names = columns.map((column) => unguard(column.name));
  const texts = columns.map(({ place }) => rows.map(({ cells }) => unguard(cells[place] ?? "")));
  return Frame.of(names, typeColumns(names, texts, decimal), {
    name,
    lines: rows.map(({ line }) => line),
    notes,
  });
}

function decode(bytes: Uint8Array, encoding: string, name: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new MatgprError(
      `${name} is not valid ${encoding.toUpperCase()} text. Save it as "CSV UTF-8", or name its encoding ` +
        'in the encoding option: Excel on Windows writes "windows-1252" or "utf-16le".',
      { code: "bad-encoding", cause },
    );
  }
}
