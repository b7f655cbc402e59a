import { MatgprError } from "@matgpr/linalg";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file. Check the path",
  ENOTDIR: "part of the path is not a folder. Check the path",
  EEXIST: "part of the path is not a folder. Check the path",
  ENAMETOOLONG: "its name is too long. Shorten it",
  EISDIR: "it is a folder. Name a file",
  EACCES: "permission is denied. Check its owner and mode",
  EPERM: "permission is denied. Close it in other programs and check its owner",
  EBUSY: "another program has it open. Close it there",
  EROFS: "the disk is read-only. Choose another folder",
  ENOSPC: "the disk is full. Free some space",
  EDQUOT: "your disk quota is used up. Free some space",
  EFBIG: "it would be larger than this system allows a file to be",
};

export const codeOf = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException | undefined)?.code;

/** Rethrows an error of the file system as one that a user can act on, and any other as it is. */
export const refuseFile =
  (action: "read" | "write", path: string | URL) =>
  (cause: unknown): never => {
    const { code, message, syscall } = (cause ?? {}) as NodeJS.ErrnoException;
    if (code === undefined || syscall === undefined) throw cause;
    throw new MatgprError(`Cannot ${action} ${path}: ${REASONS[code] ?? message}.`, {
      code: "file",
      cause,
    });
  };
