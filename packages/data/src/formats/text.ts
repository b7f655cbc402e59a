import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { MatgprError } from "@matgpr/linalg";
import type { NamedOptions } from "./options.ts";

/** With `mayBeCut`, half a character at the very end is dropped rather than refused. */
export const decodeText = (
  bytes: Uint8Array,
  options: NamedOptions,
  { mayBeCut = false } = {},
): string => textReader(options)(bytes, mayBeCut);

/** Decodes a file's slices in turn. A byte order mark counts for more than the option, as on the web. `firstLine` is the line that a slice starts in. */
export function textReader({
  name,
  encoding: given = "utf-8",
}: NamedOptions): (bytes: Uint8Array, hasMore: boolean, firstLine?: number) => string {
  const refusal = (opening: string, cause?: unknown): MatgprError =>
    new MatgprError(
      `${opening} save it as UTF-8, or name its encoding in the encoding option: ` +
        'Excel on Windows writes "windows-1252" or "utf-16le".',
      { code: "bad-encoding", cause },
    );
  let encoding = given;
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  return (bytes, hasMore, firstLine = 1) => {
    let text: string;
    try {
      if (!decoder) encoding = getBOMEncoding(bytes) ?? given;
      decoder ??= new TextDecoder(encoding, { fatal: true });
      text = decoder.decode(bytes, { stream: hasMore });
    } catch (cause) {
      throw refusal(`${name} is not valid ${encoding.toUpperCase()} text, so`, cause);
    }
    const nul = text.indexOf("\0");
    if (nul < 0) return text;
    const line = firstLine - 1 + text.slice(0, nul).split(/\r\n?|\n/).length;
    throw refusal(
      `Line ${line} of ${name} holds a NUL character. Remove it. If the file is not ${encoding.toUpperCase()} text,`,
    );
  };
}

/** A date as a CSV file would hold it: 2024-05-03, with the time if it has one. */
export const dateText = (date: Date): string | null =>
  date.toJSON()?.replace(/T00:00:00\.000Z$|(\.000)?Z$/, "") ?? null;
