import type { Model, Parts } from "@matgpr/gp-core";
import { setThreads } from "@matgpr/linalg";
import { type Job, type Outcome, runJob } from "./job.ts";
import { type Parcel, unpackModel, unpackTable } from "./parcel.ts";

export interface Briefing {
  readonly parcel: Parcel;
  readonly jobs: readonly Job[];
  /** Holds the first job that no thread has claimed. */
  readonly next: Int32Array;
}

/** Without an outcome, the job is handed back: the calling thread does it, or meets its error itself. */
export interface Reply {
  readonly index: number;
  readonly outcome?: Outcome;
}

/** The program of a worker thread that fits folds, for models made of the engine's parts and these. */
export async function serveFolds(parts?: Parts): Promise<void> {
  const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
  const { parcel, jobs, next }: Briefing = workerData;
  setThreads(1);
  const bench = { table: unpackTable(parcel), models: [] as Model[] };
  async function attempt(job: Job): Promise<Outcome | undefined> {
    bench.models[job.model] ??= unpackModel(parcel.models[job.model], parts);
    const outcome = await runJob(bench, job, {});
    return outcome.failure === undefined ? outcome : undefined;
  }
  for (let index = Atomics.add(next, 0, 1); index < jobs.length; index = Atomics.add(next, 0, 1)) {
    const reply: Reply = { index, outcome: await attempt(jobs[index]).catch(() => undefined) };
    parentPort?.postMessage(reply);
  }
}
