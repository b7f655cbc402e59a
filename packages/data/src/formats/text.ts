import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { MatgprError } from "@matgpr/linalg";
import type { NamedOptions } from "./options.ts";

/** With `mayBeCut`, half a character at the very end is dropped rather than refused. */
export function decodeText(
  bytes: Uint8Array,
  { name, encoding = "utf-8" }: NamedOptions,
  { mayBeCut = false } = {},
): string {
  const refusal = (opening: string, cause?: unknown): MatgprError =>
    new MatgprError(
      `${opening} save it as UTF-8, or name its encoding in the encoding option: ` +
        'Excel on Windows writes "windows-1252" or "utf-16le".',
      { code: "bad-encoding", cause },
    );
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: mayBeCut });
  } catch (cause) {
    throw refusal(`${name} is not valid ${encoding.toUpperCase()} text, so`, cause);
  }
  const nul = text.indexOf("\0");
  if (nul < 0) return text;
  const line = text.slice(0, nul).split("\n").length;
  throw refusal(
    `Line ${line} of ${name} holds a NUL character. Remove it. If the file is not ${encoding.toUpperCase()} text,`,
  );
}

/** A date as a CSV file would hold it: 2024-05-03, with the time if it has one. */
export const dateText = (date: Date): string | null =>
  date.toJSON()?.replace(/T00:00:00\.000Z$|(\.000)?Z$/, "") ?? null;
