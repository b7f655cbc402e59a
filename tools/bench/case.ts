import { median } from "@matgpr/linalg";

export interface Result {
  readonly name: string;
  readonly seconds: number;
  /** On held-out rows. */
  readonly rmse?: number;
  readonly nlpd?: number;
  /** How far short of the optimum each campaign ended. */
  readonly regrets?: readonly number[];
}

export interface Comparison {
  readonly ours: Omit<Result, "name">;
  readonly peers: readonly Result[];
  /** The time that the arithmetic alone would take at the speed of the matrix product. */
  readonly bound?: number;
}

export interface Case {
  readonly name: string;
  /** How many times faster than the fastest peer matgpr should be. */
  readonly goal: number;
  run(): Promise<Comparison>;
}

const WARM_UP_MS = 500;
const MEASURE_MS = 1500;

/** The median time of a job after warming up. `peers/timing.py` follows the same rule. */
export async function time(job: () => unknown): Promise<number> {
  async function repeat(milliseconds: number): Promise<number[]> {
    const times: number[] = [];
    for (const end = performance.now() + milliseconds; performance.now() < end; ) {
      const start = performance.now();
      await job();
      times.push((performance.now() - start) / 1000);
    }
    return times;
  }
  await repeat(WARM_UP_MS);
  return median(await repeat(MEASURE_MS));
}
