// The one routine that times an order, bundled for a page and for a process of its own.
import { setThreads } from "matgpr";
import { cpuClock, time, wallClock } from "../../timing.ts";
import type { Timing } from "../job.ts";
import { type Bench, TASKS } from "./tasks.ts";

/** `watchMemory` gives a function that tells how far memory has risen since. */
export async function perform(
  bench: Bench,
  watchMemory?: () => () => number | undefined,
): Promise<Timing> {
  const { task, threads, pace, byCpuTime, truth } = bench.order;
  setThreads(threads);
  const trial = await TASKS[task](bench);
  const rise = watchMemory?.();
  let first: { outcome: unknown; megabytes?: number } | undefined;
  async function run(): Promise<void> {
    const outcome = await trial.run();
    first ??= { outcome, megabytes: rise?.() };
  }
  const seconds = await time(run, pace, byCpuTime ? cpuClock : wallClock);
  const score = await trial.score?.(first?.outcome);
  const squares = (estimates: ArrayLike<number>): number =>
    truth!.reduce((sum, value, at) => sum + (value - estimates[at]) ** 2, 0);
  const rmse =
    typeof score === "object" ? truth && Math.sqrt(squares(score) / truth.length) : score;
  return { seconds, megabytes: first?.megabytes, rmse };
}
