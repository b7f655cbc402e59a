// Describes many materials: on this thread at first, and on workers too once the job proves long.
import { type Control, checkpoint, getThreads, isNode } from "@matgpr/linalg";
import type { Pool } from "workerpool";
import type { Descriptor } from "./descriptor.ts";
import { attempt, type Outcome } from "./outcome.ts";

/** A worker takes about a quarter of a second to start and load its libraries. */
const WORTH_WORKERS_MS = 700;
const OWN_TURN_MS = 10;
const WORKER_TURN_MS = 200;

/** Hands each outcome to `keep` as soon as it is known, so that a job that is stopped has not been in vain. */
export async function computeAll(
  descriptor: Descriptor,
  inputs: readonly string[],
  keep: (input: string, outcome: Outcome) => void,
  control: Control,
  workerScript?: string,
): Promise<void> {
  const describe = await descriptor.load();
  const computeHere = (input: string): void => keep(input, attempt(describe, input));
  /** What workers have been sent and have not returned. */
  const lent = new Set<readonly string[]>();
  let next = 0;
  let msEach = 0;
  let pool: Pool | undefined;

  /** Keeps one worker busy. Whatever it has not returned by the end, this thread does itself. */
  async function feed(workers: Pool): Promise<void> {
    for (let size = 1; next < inputs.length; ) {
      const batch = inputs.slice(next, next + size);
      next += batch.length;
      lent.add(batch);
      const outcomes: Outcome[] = await workers.exec("describeAll", [descriptor.settings, batch]);
      outcomes.forEach((outcome, index) => keep(batch[index], outcome));
      lent.delete(batch);
      size = Math.ceil(
        Math.min(WORKER_TURN_MS / msEach, (inputs.length - next) / (2 * getThreads())),
      );
    }
  }

  try {
    for (let turn = 0; next < inputs.length; turn++) {
      const [first, began] = [next, performance.now()];
      do computeHere(inputs[next]);
      while (++next < inputs.length && performance.now() - began < OWN_TURN_MS);
      msEach = (performance.now() - began) / (next - first);
      // The first turns are slow while the code is being compiled.
      if (turn === 10 && msEach * (inputs.length - next) > WORTH_WORKERS_MS) {
        pool = startWorkers(workerScript);
        // A worker may not know a descriptor of the user's own, or may die.
        for (let worker = 1; pool && worker < getThreads(); worker++)
          feed(pool).catch(() => undefined);
      }
      if (pool) await new Promise(setImmediate);
      await checkpoint(control, { stage: "featurize", fraction: next / inputs.length });
    }
    for (const batch of lent) batch.forEach(computeHere);
  } finally {
    await pool?.terminate(true);
  }
}

/** Only in Node, and only where the worker's script was built beside this one. */
function startWorkers(given?: string): Pool | undefined {
  if (getThreads() < 2 || !isNode) return undefined;
  const { dirname, join } = process.getBuiltinModule("node:path");
  const script =
    given ??
    join(
      dirname(process.getBuiltinModule("node:url").fileURLToPath(import.meta.url)),
      "describe-worker.js",
    );
  if (!process.getBuiltinModule("node:fs").existsSync(script)) return undefined;
  // Required at run time, because it names Node's own modules, which would break browser bundles.
  const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  const workerpool = require("workerpool") as typeof import("workerpool");
  return workerpool.pool(script, {
    workerType: "thread",
    maxWorkers: getThreads() - 1,
    workerThreadOpts: { execArgv: [] },
  });
}
