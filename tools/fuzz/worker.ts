// Tries one seed after another until it is stopped. It shares its counts, since it may hang or die.
import { parentPort, workerData } from "node:worker_threads";
import { inputOf, isFailure, verdictOn } from "./target.ts";
import { TARGETS } from "./targets/index.ts";

export interface Job {
  readonly name: string;
  readonly firstSeed: number;
  /** The inputs that are done, and those of them that were accepted. */
  readonly counts: Uint32Array;
}

export interface Failure {
  readonly seed: number;
  readonly verdict: string;
}

const { name, firstSeed, counts } = workerData as Job;
for (; ; counts[0]++) {
  const seed = firstSeed + counts[0];
  const verdict = await verdictOn(TARGETS[name], inputOf(TARGETS[name], seed));
  if (verdict === "accepted") counts[1]++;
  if (isFailure(verdict)) parentPort?.postMessage({ seed, verdict } satisfies Failure);
}
