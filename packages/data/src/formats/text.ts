import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { MatgprError } from "@matgpr/linalg";
import type { NamedOptions } from "./options.ts";

export function decodeText(bytes: Uint8Array, { name, encoding = "utf-8" }: NamedOptions): string {
  const refusal = (cause?: unknown): MatgprError =>
    new MatgprError(
      `${name} is not valid ${encoding.toUpperCase()} text. Save it as UTF-8, or name its encoding ` +
        'in the encoding option: Excel on Windows writes "windows-1252" or "utf-16le".',
      { code: "bad-encoding", cause },
    );
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw refusal(cause);
  }
  const nul = text.indexOf("\0");
  if (nul < 0) return text;
  // UTF-16 without a byte-order mark passes for UTF-8 with a NUL beside each letter.
  if (nul < 2) throw refusal();
  throw new MatgprError(
    `Line ${text.slice(0, nul).split("\n").length} of ${name} holds a NUL character, so the file is damaged or is not text. Remove it, or save the file again.`,
    { code: "bad-encoding" },
  );
}

/** A date as a CSV file would hold it: 2024-05-03, with the time if it has one. */
export const dateText = (date: Date): string | null =>
  date.toJSON()?.replace(/T00:00:00\.000Z$|(\.000)?Z$/, "") ?? null;
