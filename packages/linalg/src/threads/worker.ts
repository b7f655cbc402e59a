// A worker thread's whole program. The build turns this file into the string `workerSource`.
import type { Routine } from "../core.ts";
import { type Briefing, openBoard, SLEEPERS, THREADS, UNCLAIMED, work } from "./board.ts";

/** Jobs come microseconds apart during a fit, and waking takes longer: so watch this long before sleeping. */
const WATCH_MS = 0.5;

function serve({ module, memory, scratch, thread }: Briefing): void {
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  const routines = Object.values(exports) as Routine[];
  const board = openBoard(memory);
  const { counters } = board;
  for (let lastJob = 0; ; ) {
    const threads = Atomics.load(counters, THREADS);
    if (thread >= threads) Atomics.wait(counters, THREADS, threads);
    else if (Atomics.load(counters, UNCLAIMED) !== 0) {
      work(board, routines, scratch, thread);
      lastJob = performance.now();
    } else if (performance.now() - lastJob > WATCH_MS) {
      Atomics.add(counters, SLEEPERS, 1);
      Atomics.wait(counters, UNCLAIMED, 0);
      Atomics.sub(counters, SLEEPERS, 1);
      lastJob = performance.now();
    }
  }
}

const nodeThreads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
if (nodeThreads) serve(nodeThreads.workerData as Briefing);
else onmessage = (event: MessageEvent<Briefing>): void => serve(event.data);
