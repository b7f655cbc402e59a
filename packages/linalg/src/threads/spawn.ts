import { checkCount } from "../error.ts";
import { workerSource } from "../generated/core.ts";
import { isNode } from "../platform.ts";
import type { Briefing } from "./board.ts";

/** Threads that can share memory here: the cores in Node and on cross-origin-isolated pages, else 1. */
export function availableThreads(): number {
  if (isNode) return process.getBuiltinModule("node:os").availableParallelism();
  return globalThis.crossOriginIsolated ? navigator.hardwareConcurrency : 1;
}

/** By the environment, for programs that run side by side. */
export function threadsAskedFor(): number | undefined {
  const text = isNode && process.env.MATGPR_THREADS;
  if (!text) return undefined;
  checkCount("MATGPR_THREADS", Number(text), 1);
  return Number(text);
}

/** Starts a worker that never keeps the process alive. One that fails to start just claims no rows. */
export function spawn(briefing: Briefing): void {
  if (isNode) {
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    const worker = new Worker(workerSource, { eval: true, workerData: briefing, execArgv: [] });
    worker.on("error", (error) => process.emitWarning(error)).unref();
  } else {
    const script = new Blob([workerSource], { type: "text/javascript" });
    new Worker(URL.createObjectURL(script)).postMessage(briefing);
  }
}
