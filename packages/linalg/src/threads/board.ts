// The shared notice board through which threads split one routine's rows between them.
// The caller posts a job and works on it too, so it never waits for a worker to start or wake.
import type { Routine } from "../core.ts";
import { MOST_ROWS } from "../layout.ts";

// Positions in `counters`. The two that threads write most have a cache line each.
export const UNCLAIMED = 0;
export const UNFINISHED = 16;
export const SLEEPERS = 32;
export const FAILED = 33;
export const THREADS = 34;

// Positions in `job`.
export const ROUTINE = 0;
export const ROWS = 1;
export const LEAST_STRIPS = 2;
export const ARGUMENT_COUNT = 3;
export const ARGUMENTS = 4;

/** UNCLAIMED holds a range of strips: its start in the high half, and its length in the low. It is 0 if empty. */
export const MOST_STRIPS = 0x7fff;

export interface Board {
  readonly counters: Int32Array;
  readonly job: Float64Array;
}

/** What a worker is sent when it starts. */
export interface Briefing {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly scratch: number;
  /** From 1; the calling thread is 0. */
  readonly thread: number;
}

/** The board lies above the core’s constants in the first page, which the allocator leaves alone. */
export function openBoard({ buffer }: WebAssembly.Memory): Board {
  return {
    counters: new Int32Array(buffer, 32_768, 64),
    job: new Float64Array(buffer, 33_024, 32),
  };
}

/**
 * Claims and computes strips of four rows until none is left. Claims shrink, so that threads end together.
 * Odd threads claim from the end, so from one job to the next most rows stay in the same core's cache.
 */
export function work(
  { counters, job }: Board,
  routines: readonly Routine[],
  scratch: number,
  thread: number,
): void {
  for (;;) {
    const unclaimed = Atomics.load(counters, UNCLAIMED);
    if (unclaimed === 0) return;
    const start = unclaimed >> 16;
    const left = unclaimed & MOST_STRIPS;
    const share = Math.max(job[LEAST_STRIPS], Math.ceil(left / (2 * counters[THREADS])));
    const taken = Math.min(left, share, MOST_ROWS / 4);
    const fromEnd = thread % 2 === 1;
    const rest = taken === left ? 0 : unclaimed - taken + (fromEnd ? 0 : taken << 16);
    if (Atomics.compareExchange(counters, UNCLAIMED, unclaimed, rest) !== unclaimed) continue;

    // The job cannot change before this claim is finished, so only now is it safe to read.
    const strip = fromEnd ? start + left - taken : start;
    const args = [4 * strip, Math.min(job[ROWS], 4 * (strip + taken)), scratch];
    for (let index = 0; index < job[ARGUMENT_COUNT]; index++) args.push(job[ARGUMENTS + index]);
    try {
      routines[job[ROUTINE]](...args);
    } catch {
      Atomics.store(counters, FAILED, 1);
    }
    Atomics.sub(counters, UNFINISHED, taken);
  }
}
