import { workerSource } from "../generated/core.ts";
import type { Briefing } from "./board.ts";

// Asked for at run time, so that browser bundlers never meet a Node import.
const node =
  typeof globalThis.process?.getBuiltinModule === "function" ? globalThis.process : undefined;

/** Threads that can share memory here: the cores in Node and on cross-origin-isolated pages, else 1. */
export function availableThreads(): number {
  if (node) return node.getBuiltinModule("node:os").availableParallelism();
  return globalThis.crossOriginIsolated ? navigator.hardwareConcurrency : 1;
}

/** Starts a worker that never keeps the process alive. One that fails to start just claims no rows. */
export function spawn(briefing: Briefing): void {
  if (node) {
    const { Worker } = node.getBuiltinModule("node:worker_threads");
    const worker = new Worker(workerSource, { eval: true, workerData: briefing, execArgv: [] });
    worker.on("error", (error) => node.emitWarning(error)).unref();
  } else {
    const script = new Blob([workerSource], { type: "text/javascript" });
    new Worker(URL.createObjectURL(script)).postMessage(briefing);
  }
}
