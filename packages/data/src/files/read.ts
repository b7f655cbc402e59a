import { createReadStream } from "node:fs";
import { open, readFile, stat } from "node:fs/promises";
import { MatgprError } from "@matgpr/linalg";
import { checkFileSize } from "../formats/limits.ts";
import type { ByteSource } from "../stream/bytes.ts";
import { codeOf, refuseFile } from "./errors.ts";

/** `checkSize` may refuse a file before it is read, and a pipe as it is read. */
export function readBytes(
  path: string | URL,
  checkSize?: (bytes: number, name: string) => void,
): Promise<Uint8Array> {
  async function read(): Promise<Uint8Array> {
    const found = await stat(path);
    checkSize?.(found.size, String(path));
    if (found.isFile()) return readFile(path);
    const pieces: Buffer[] = [];
    let size = 0;
    for await (const piece of createReadStream(path)) {
      pieces.push(piece);
      checkSize?.((size += piece.length), `${path}, so far,`);
    }
    return Buffer.concat(pieces);
  }
  return read().catch(refuseFile("read", path));
}

/** Undefined if there is no such file. */
export const readIfThere = (path: string): Promise<Uint8Array | undefined> =>
  readBytes(path, checkFileSize).catch((error) => {
    if (codeOf(error.cause) !== "ENOENT") throw error;
    return undefined;
  });

/** A file to read in slices, none of which is taken once it has changed. Undefined for a pipe or a device. */
export async function openSlices(path: string): Promise<ByteSource | undefined> {
  const refuse = refuseFile("read", path);
  const first = await stat(path).catch(refuse);
  if (!first.isFile()) return undefined;
  async function slice(start: number, end = first.size): Promise<ArrayBuffer> {
    const bytes = new Uint8Array(Math.max(0, Math.min(end, first.size) - start));
    const file = await open(path);
    try {
      const { bytesRead } = await file.read(bytes, 0, bytes.length, start);
      const { size, mtimeMs } = await file.stat();
      if (bytesRead === bytes.length && size === first.size && mtimeMs === first.mtimeMs)
        return bytes.buffer;
    } finally {
      await file.close();
    }
    throw new MatgprError(`${path} changed while it was being read. Run the job again.`, {
      code: "file",
    });
  }
  return { byteLength: first.size, slice: (start, end) => slice(start, end).catch(refuse) };
}
