// Files in Node, with errors that a user can act on.
import { mkdir, readFile, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { MatgprError } from "@matgpr/linalg";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file. Check the path",
  ENOTDIR: "part of the path is not a folder. Check the path",
  EEXIST: "part of the path is not a folder. Check the path",
  EISDIR: "it is a folder. Name a file",
  EACCES: "permission is denied. Check its owner and mode",
  EPERM: "permission is denied. Close it in other programs and check its owner",
  EROFS: "the disk is read-only. Choose another folder",
  ENOSPC: "the disk is full. Free some space",
};

function fileError(action: string, path: string | URL, cause: unknown): unknown {
  const { code, message, syscall } = cause as NodeJS.ErrnoException;
  if (code === undefined || syscall === undefined) return cause;
  return new MatgprError(`Cannot ${action} ${path}: ${REASONS[code] ?? message}.`, {
    code: "file",
    cause,
  });
}

/** `checkSize` may refuse a file before it is read. */
export async function readBytes(
  path: string | URL,
  checkSize?: (bytes: number, name: string) => void,
): Promise<Uint8Array> {
  try {
    checkSize?.((await stat(path)).size, String(path));
    return await readFile(path);
  } catch (cause) {
    throw fileError("read", path, cause);
  }
}

/** Writes a file whole or not at all, creating its folder if need be. Content may come in pieces. */
export async function writeWhole(
  path: string,
  content: string | Uint8Array | AsyncIterable<string>,
): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    // A pipe or a device such as /dev/stdout must be written to, not replaced.
    if (existing && !existing.isFile()) await writeFile(path, content);
    else if (typeof content === "object" && Symbol.asyncIterator in content) {
      await replaceInPieces(existing ? await realpath(path) : path, content, existing?.mode);
    }
    // Loaded only now, because it installs signal handlers to remove its temporary file.
    else await (await import("atomically")).writeFile(path, content);
  } catch (cause) {
    throw fileError("write", path, cause);
  }
}

/** `atomically` takes content only in one piece. */
async function replaceInPieces(
  path: string,
  pieces: AsyncIterable<string>,
  mode?: number,
): Promise<void> {
  const partial = `${path}.${process.pid}.part`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(partial, pieces, { mode, flush: true });
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
