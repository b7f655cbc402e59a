import { MatgprError } from "@matgpr/linalg";
import { parseCsvFrame, type ReadOptions } from "./csv/parse.ts";
import type { Frame } from "./frame.ts";

export type Bytes = Uint8Array | ArrayBuffer | Blob;

/** Parsing takes some tens of bytes of memory for each byte of text. */
const MOST_BYTES = 200 * 2 ** 20;

export function checkFileSize(bytes: number, name: string): void {
  if (!(bytes > MOST_BYTES)) return;
  throw new MatgprError(
    `${name} has ${Math.ceil(bytes / 2 ** 20)} MB, and the limit is ${MOST_BYTES / 2 ** 20} MB. Split it into parts.`,
    { code: "too-large" },
  );
}

/** Reads a CSV or TSV file from its bytes. */
export async function readFrame(source: Bytes, options: ReadOptions = {}): Promise<Frame> {
  const name = options.name ?? (source instanceof File ? source.name : "the file");
  checkFileSize(source instanceof Blob ? source.size : source.byteLength, name);
  const bytes = source instanceof Blob ? await source.arrayBuffer() : source;
  return parseCsvFrame(bytes instanceof Uint8Array ? bytes : new Uint8Array(bytes), {
    ...options,
    name,
  });
}
