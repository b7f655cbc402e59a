// Runs jobs: on this thread at first, and on workers too once many small ones prove long.
import { type Control, forStep, getThreads, isNode, range, setThreads } from "@matgpr/linalg";
import { type Bench, type Job, type Outcome, runJob } from "./job.ts";
import { pack } from "./parcel.ts";
import type { Briefing, Reply } from "./serve.ts";

/** A worker takes about a second to start and to compile its code. */
const WORTH_WORKERS_MS = 2000;
/** Beyond this, the threads of the algebra gain as much, and need the memory only once. */
const MOST_POINTS = 1000;

/** The outcomes have the same bits whichever thread gave them. */
export async function runJobs(
  bench: Bench,
  jobs: readonly Job[],
  control: Control,
  { script = workerScript(), worthMs = WORTH_WORKERS_MS } = {},
): Promise<Outcome[]> {
  const outcomes = new Map<number, Outcome>();
  async function runHere(index: number): Promise<void> {
    const step = forStep(control, "validate", outcomes.size, jobs.length);
    outcomes.set(index, await runJob(bench, jobs[index], step));
  }
  const mayShare =
    getThreads() > 1 &&
    !bench.columns?.some(Boolean) &&
    jobs.every(({ fit, model }) => fit.length * bench.models[model].targets.length <= MOST_POINTS);

  // The first job is slow while the code is being compiled, so the pace is that of those after it.
  for (let since = 0; outcomes.size < jobs.length; since ||= performance.now()) {
    const [done, left] = [outcomes.size, jobs.length - outcomes.size];
    const isLong = done > 1 && ((performance.now() - since) / (done - 1)) * left >= worthMs;
    if (script && mayShare && isLong && left >= 2 * getThreads()) {
      const next = new Int32Array(new SharedArrayBuffer(4)).fill(done);
      await share(
        script,
        { parcel: await pack(bench, jobs, control.signal), jobs, next },
        outcomes,
        runHere,
        control,
      );
    } else await runHere(done);
  }
  control.onProgress?.({ stage: "validate", fraction: 1 });
  return jobs.map((_, index) => outcomes.get(index) as Outcome);
}

/** Every thread claims the next job from one counter, so none waits for another. */
async function share(
  script: string,
  briefing: Briefing,
  outcomes: Map<number, Outcome>,
  runHere: (index: number) => Promise<void>,
  control: Control,
): Promise<void> {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const { jobs, next } = briefing;
  const threads = getThreads();
  const handedBack: number[] = [];
  let running = threads - 1;
  const workers = range(running).map(() =>
    new Worker(script, { workerData: briefing, execArgv: [] })
      .on("message", ({ index, outcome }: Reply) =>
        outcome ? outcomes.set(index, outcome) : handedBack.push(index),
      )
      // What a dead worker had claimed is done here, once all have ended.
      .on("error", () => {})
      .on("exit", () => running--),
  );
  try {
    while (outcomes.size < jobs.length) {
      const claimed = handedBack.shift() ?? Atomics.add(next, 0, 1);
      const index =
        claimed >= jobs.length && running === 0
          ? jobs.findIndex((_, own) => !outcomes.has(own))
          : claimed;
      const isIdle = index >= jobs.length;
      control.signal?.throwIfAborted();
      // The algebra gets the cores that the workers leave.
      setThreads(threads - running);
      if (!isIdle) await runHere(index);
      await new Promise((resume) => (isIdle ? setTimeout(resume, 2) : setImmediate(resume)));
    }
  } finally {
    setThreads(threads);
    for (const worker of workers) void worker.terminate();
  }
}

/** Only in Node, and only where the worker's script was built beside this one. */
function workerScript(): string | undefined {
  if (!isNode) return undefined;
  const { dirname, join } = process.getBuiltinModule("node:path");
  const here = process.getBuiltinModule("node:url").fileURLToPath(import.meta.url);
  const script = join(dirname(here), "fold-worker.js");
  return process.getBuiltinModule("node:fs").existsSync(script) ? script : undefined;
}
