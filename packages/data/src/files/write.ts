// Writing that leaves a file as it was if it fails. The `atomically` package cannot stand in: it takes a
// short write to a full disk for a whole one, and never settles if content that comes in pieces fails.
import { rmSync, type Stats } from "node:fs";
import {
  access,
  appendFile,
  chmod,
  chown,
  constants,
  mkdir,
  readdir,
  realpath,
  rm,
  stat,
  truncate,
  writeFile,
} from "node:fs/promises";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import stubbornFs from "stubborn-fs";
import { codeOf, refuseFile } from "./errors.ts";

/** Adds all of a text to a file, or none of it. The caller holds the file's lock. */
export async function appendText(path: string, text: string): Promise<void> {
  const before = await stat(path).catch(() => undefined);
  await appendFile(path, text, { flush: true }).catch(async (cause) => {
    await (before ? truncate(path, before.size) : rm(path)).catch(() => {});
    refuseFile("write", path)(cause);
  });
}

type Content = string | Uint8Array | AsyncIterable<string | Uint8Array>;

/** Writes a file whole or not at all, creating its folder if need be. Content may come in pieces. `confirm` may object at the last moment. */
export async function writeWhole(
  path: string,
  content: Content,
  confirm?: () => Promise<void>,
): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A pipe or a device such as /dev/stdout must be written to, not replaced.
  const writing =
    existing && !existing.isFile()
      ? writeFile(path, content)
      : replace(await realpath(path).catch(() => path), content, existing, confirm);
  await writing.catch(refuseFile("write", path));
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

/** How this machine's half-written files start. Others may share the disk, with process ids of their own. */
const PARTIAL = `.matgpr.${encodeURIComponent(hostname())}.`;
const swept = new Set<string>();

/** Once for each folder, removes what killed processes left half written. */
async function sweep(folder: string): Promise<void> {
  if (swept.size === swept.add(folder).size) return;
  for (const name of await readdir(folder)) {
    const [, id] = /^(\d+)\.[\da-f-]+\.part$/.exec(name.slice(PARTIAL.length)) ?? [];
    if (id && name.startsWith(PARTIAL) && !isRunning(Number(id))) await rm(join(folder, name));
  }
}

function isRunning(id: number): boolean {
  try {
    return process.kill(id, 0);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}

/** On Windows, virus scanners and indexers hold new files open for a moment. */
const RENAMING = { timeout: 2000, interval: 100 };

async function replace(
  path: string,
  content: Content,
  existing?: Stats,
  confirm?: () => Promise<void>,
): Promise<void> {
  const partial = join(dirname(path), `${PARTIAL}${process.pid}.${crypto.randomUUID()}.part`);
  await mkdir(dirname(path), { recursive: true });
  await sweep(dirname(path)).catch(() => {});
  // Renaming asks only the folder, and would replace a file that its owner has made read-only.
  if (existing) await access(path, constants.W_OK);
  if (partials.add(partial).size === 1) listen("prependListener");
  try {
    await writeFile(partial, content, { mode: existing?.mode, flush: true });
    if (existing) {
      // Only root may give a file away, and some disks have no modes.
      await chown(partial, existing.uid, existing.gid).catch(() => {});
      await chmod(partial, existing.mode).catch(() => {});
    }
    await confirm?.();
    await stubbornFs.retry.rename(RENAMING)(partial, path);
  } finally {
    await rm(partial, { force: true });
    if (partials.delete(partial) && partials.size === 0) listen("off");
  }
}
