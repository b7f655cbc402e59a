// Two writers that find a dead one's lock at the same moment may both take it over. So each holder also puts up
// a lock of its own name, and goes on only if it then sees no other: of any two, at least one sees the other's.
import { randomUUID } from "node:crypto";
import { readdir, realpath, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { STALE_MILLISECONDS, withLock } from "../files/lock.ts";

/** Runs a job while no other process runs one on this file. */
export const inTurn = <Result>(path: string, job: () => Promise<Result>): Promise<Result> =>
  withLock(path, async () => {
    const prefix = `${await realpath(path).catch(() => path)}.writer-`;
    for (;;) {
      const own = prefix + randomUUID();
      const done = await withLock(own, async () =>
        (await hasRival(prefix, own)) ? undefined : { result: await job() },
      );
      if (done) return done.result;
      await setTimeout(50 * Math.random());
    }
  });

async function hasRival(prefix: string, own: string): Promise<boolean> {
  for (const name of await readdir(dirname(prefix))) {
    const isLock = name.startsWith(basename(prefix)) && name.endsWith(".lock");
    if (!isLock || name.startsWith(basename(own))) continue;
    const lock = join(dirname(prefix), name);
    const refreshed = (await stat(lock).catch(() => undefined))?.mtimeMs ?? 0;
    if (Date.now() - refreshed < STALE_MILLISECONDS) return true;
    await rm(lock, { recursive: true, force: true });
  }
  return false;
}
