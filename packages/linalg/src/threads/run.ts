import { core, type Routine } from "../core.ts";
import { checkCount, MatgprError } from "../error.ts";
import { allocate } from "../heap.ts";
import { MOST_ROWS, SCRATCH_BYTES } from "../layout.ts";
import { isNode } from "../platform.ts";
import * as slot from "./board.ts";
import { type Board, openBoard, work } from "./board.ts";
import { availableThreads, spawn, threadsAskedFor } from "./spawn.ts";

/** More threads than this gain little on matrices that fit in WebAssembly's memory. */
const DEFAULT_MOST_THREADS = 8;
/** Floating-point operations below which a job ends before a second thread has helped. */
const SHARED_COST = 150_000;
/**
 * Starting a worker takes 30 ms of a core, which in a short program the compiler needs more.
 * So workers start with the first job this large, or after this much work in all.
 */
const LARGE_JOB = 3e7;
const MUCH_WORK = 4e9;

const SPIN_MS = 2;
const NAP_MS = 0.2;
/** A claim may take this long, plus its operations at the slowest rate. */
const PATIENCE_MS = 20_000;
const SLOWEST_PER_MS = 1e6;
/** A longer gap means that the whole process was suspended, workers and all. */
const LONGEST_TURN_MS = 100;

export interface Job {
  readonly rows: number;
  /** Roughly how many floating-point operations, or their equal in time. */
  readonly cost: number;
  /** Whether each call packs an operand anew, which takes several strips to repay. */
  readonly packs?: boolean;
}

interface Pool {
  readonly board: Board;
  readonly names: readonly string[];
  readonly routines: readonly Routine[];
  readonly scratch: number;
}

let pool: Pool | undefined;
let threads: number | undefined;
let started = 1;
let isPoolLost = false;
let costSoFar = 0;

export function getThreads(): number {
  threads ??= Math.min(availableThreads(), threadsAskedFor() ?? DEFAULT_MOST_THREADS);
  return isPoolLost ? 1 : threads;
}

/** Uses at most this many threads from now on. Results are the same for any number. */
export function setThreads(count: number): void {
  checkCount("The number of threads", count, 1);
  threads = Math.min(count, availableThreads());
}

function openPool(): Pool {
  pool ??= {
    board: openBoard(core().memory),
    names: Object.keys(core().routines),
    routines: Object.values(core().routines),
    scratch: allocate(SCRATCH_BYTES).start,
  };
  return pool;
}

/** Calls a routine that is not split by rows. */
export function runAlone(name: string, ...args: number[]): number {
  return core().routines[name](openPool().scratch, ...args);
}

/** Calls a routine on all its rows, on several threads if the job is large enough. */
export function run(name: string, job: Job, ...args: number[]): void {
  const { rows, cost } = job;
  costSoFar += cost < LARGE_JOB ? cost : MUCH_WORK;
  if (
    cost >= SHARED_COST &&
    rows > 4 &&
    rows <= 4 * slot.MOST_STRIPS &&
    costSoFar >= MUCH_WORK &&
    getThreads() > 1
  ) {
    return share(name, job, args);
  }
  const routine = core().routines[name];
  const { scratch } = openPool();
  for (let first = 0; first < rows; first += MOST_ROWS) {
    routine(first, Math.min(rows, first + MOST_ROWS), scratch, ...args);
  }
}

function share(name: string, { rows, cost, packs }: Job, args: readonly number[]): void {
  const { board, names, routines, scratch } = openPool();
  const { counters, job } = board;
  if (counters[slot.THREADS] !== getThreads()) enlist(board, getThreads());

  const strips = Math.ceil(rows / 4);
  job[slot.ROUTINE] = names.indexOf(name);
  job[slot.ROWS] = rows;
  job[slot.LEAST_STRIPS] = Math.min(packs ? 8 : 2, Math.ceil(strips / getThreads()));
  job[slot.ARGUMENT_COUNT] = args.length;
  job.set(args, slot.ARGUMENTS);
  Atomics.store(counters, slot.UNFINISHED, strips);
  Atomics.store(counters, slot.UNCLAIMED, strips);
  if (Atomics.load(counters, slot.SLEEPERS) > 0) Atomics.notify(counters, slot.UNCLAIMED);

  work(board, routines, scratch, 0);
  awaitClaims(board, PATIENCE_MS + ((cost / rows) * MOST_ROWS) / SLOWEST_PER_MS);
  if (Atomics.exchange(counters, slot.FAILED, 0)) throw new Error(`The routine ${name} failed.`);
}

/** Waits for the rows that other threads have claimed. If they never come, a worker has died, and none is used again. */
function awaitClaims({ counters }: Board, patience: number): void {
  for (let waited = 0, then = performance.now(); waited < patience; ) {
    const unfinished = Atomics.load(counters, slot.UNFINISHED);
    if (unfinished === 0) return;
    // A worker that is late may be waiting for this very core. A page's main thread may not sleep.
    if (isNode && waited > SPIN_MS) Atomics.wait(counters, slot.UNFINISHED, unfinished, NAP_MS);
    const now = performance.now();
    waited += Math.min(now - then, LONGEST_TURN_MS);
    then = now;
  }
  isPoolLost = true;
  throw new MatgprError(
    "A worker thread stopped in the middle of a computation. Try again: from now on one thread is used.",
    { code: "worker-lost" },
  );
}

function enlist({ counters }: Board, count: number): void {
  Atomics.store(counters, slot.THREADS, count);
  Atomics.notify(counters, slot.THREADS);
  const { module, memory } = core();
  for (; started < count; started++) {
    spawn({ module, memory, scratch: allocate(SCRATCH_BYTES).start, thread: started });
  }
}
