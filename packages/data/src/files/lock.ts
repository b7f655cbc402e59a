import { mkdir, realpath } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { MatgprError } from "@matgpr/linalg";
import { codeOf, refuseFile } from "./errors.ts";

/** A living holder refreshes its lock twice in this time; a killed one's is then taken over. */
export const STALE_MILLISECONDS = 5000;
const PATIENCE_MILLISECONDS = 60_000;
const BUSY = ["ELOCKED", "ENOENT", ...(process.platform === "win32" ? ["EPERM"] : [])];
const LOCKING = {
  realpath: false,
  stale: STALE_MILLISECONDS,
  // By default a holder that slept past that time would end the whole process.
  onCompromised: () => {},
};

/** The last job in this process's queue for each file. */
const queues = new Map<string, Promise<unknown>>();

/** Runs a job while no other that locks this file does. Within a process, jobs keep their order. */
export function withLock<Result>(path: string, job: () => Promise<Result>): Promise<Result> {
  const key = resolve(path);
  async function run(): Promise<Result> {
    const release = await acquire(path).catch(refuseFile("write", path));
    return job().finally(() => release().catch(() => {}));
  }
  const result = (queues.get(key) ?? Promise.resolve()).then(run, run);
  queues.set(key, result);
  return result.finally(() => queues.get(key) === result && queues.delete(key));
}

/** The library's own retries wait out any error, a full disk included. */
async function acquire(path: string): Promise<() => Promise<void>> {
  const { lock } = (await import("proper-lockfile")).default;
  const own = await realpath(path).catch(() => path);
  await mkdir(dirname(own), { recursive: true });
  for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; ) {
    try {
      return await lock(own, LOCKING);
    } catch (error) {
      // Another writer may remove the lock as it is made; Windows then denies access for a moment.
      if (!BUSY.includes(codeOf(error) ?? "")) throw error;
    }
    await setTimeout(5 + 35 * Math.random());
  }
  throw new MatgprError(`Cannot write ${path}: another program keeps it locked. Try again.`, {
    code: "file",
  });
}
