// Files in Node, with errors that a user can act on.
import { rmSync, type Stats } from "node:fs";
import {
  access,
  appendFile,
  chmod,
  chown,
  constants,
  mkdir,
  open,
  readFile,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { MatgprError } from "@matgpr/linalg";
import { checkFileSize } from "./formats/limits.ts";
import type { ByteSource } from "./stream/bytes.ts";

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

/** A file to read in slices, none of which is taken once it has changed. Undefined for a pipe or a device. */
export async function openSlices(path: string): Promise<ByteSource | undefined> {
  const refuse = (cause: unknown): never => {
    throw fileError("read", path, cause);
  };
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

/** Undefined if there is no such file. */
export const readIfThere = (path: string): Promise<Uint8Array | undefined> =>
  readBytes(path, checkFileSize).catch((error) => {
    if (error.cause?.code !== "ENOENT") throw error;
    return undefined;
  });

export const appendText = (path: string, text: string): Promise<void> =>
  appendFile(path, text, { flush: true }).catch((cause) => {
    throw fileError("write", path, cause);
  });

type Content = string | Uint8Array | AsyncIterable<string | Uint8Array>;

/** Writes a file whole or not at all, creating its folder if need be. Content may come in pieces. */
export async function writeWhole(path: string, content: Content): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    // A pipe or a device such as /dev/stdout must be written to, not replaced.
    if (existing && !existing.isFile()) await writeFile(path, content);
    else await replace(existing ? await realpath(path) : path, content, existing);
  } catch (cause) {
    throw fileError("write", path, cause);
  }
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const partials = new Set<string>();

function removePartials(): void {
  for (const path of partials) rmSync(path, { force: true });
}

/** Ends the process as the signal would have, unless the program handles that itself. */
function stop(signal: NodeJS.Signals): void {
  // Libraries that clean up on exit also end the process only if they listen alone, so this one goes first and leaves.
  if (process.off(signal, stop).listenerCount(signal) > 0) return;
  removePartials();
  process.kill(process.pid, signal);
}

/** A listener makes a signal wait for any long computation, so there is one only while a file is half written. */
function listen(method: "prependListener" | "off"): void {
  for (const signal of SIGNALS) process[method](signal, stop);
  process[method]("exit", removePartials);
}

async function replace(path: string, content: Content, existing?: Stats): Promise<void> {
  const partial = join(dirname(path), `.matgpr.${crypto.randomUUID()}.part`);
  await mkdir(dirname(path), { recursive: true });
  if (partials.add(partial).size === 1) listen("prependListener");
  try {
    await writeFile(partial, content, { mode: existing?.mode, flush: true });
    if (existing) {
      // Only root may give a file away, and some disks have no modes.
      await chown(partial, existing.uid, existing.gid).catch(() => {});
      await chmod(partial, existing.mode).catch(() => {});
    }
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
    if (partials.delete(partial) && partials.size === 0) listen("off");
  }
}

/** A living holder refreshes its lock twice in this time; a killed one's is then taken over. Others wait for about a minute. */
export const STALE_MILLISECONDS = 5000;
const LOCKING = {
  realpath: false,
  stale: STALE_MILLISECONDS,
  retries: { retries: 1500, minTimeout: 5, maxTimeout: 40, randomize: true },
  // By default a holder that slept past that time would end the whole process.
  onCompromised: () => {},
};

/** The last job in this process's queue for each file. */
const queues = new Map<string, Promise<unknown>>();

/** Runs a job while no other that locks this file does. Within a process, jobs keep their order. */
export function withLock<Result>(path: string, job: () => Promise<Result>): Promise<Result> {
  const key = resolve(path);
  async function run(): Promise<Result> {
    const release = await acquire(path);
    return job().finally(() => release().catch(() => {}));
  }
  const result = (queues.get(key) ?? Promise.resolve()).then(run, run);
  queues.set(key, result);
  return result.finally(() => queues.get(key) === result && queues.delete(key));
}

async function acquire(path: string): Promise<() => Promise<void>> {
  try {
    const own = await realpath(path).catch(() => path);
    await mkdir(dirname(own), { recursive: true });
    // The library would retry for the whole minute in a folder that it cannot write to.
    await access(dirname(own), constants.W_OK);
    return await (await import("proper-lockfile")).default.lock(own, LOCKING);
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ELOCKED") throw fileError("write", path, cause);
    throw new MatgprError(`Cannot write ${path}: another program keeps it locked. Try again.`, {
      code: "file",
      cause,
    });
  }
}
