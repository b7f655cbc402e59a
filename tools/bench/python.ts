import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { getThreads } from "@matgpr/linalg";
import { peerPython } from "../peers.ts";
import type { Result } from "./case.ts";
import type { Sample } from "./friedman.ts";

/** Runs a Python script of `peers` on as many threads as matgpr has. */
export function runPython(script: string, args: readonly string[], input = ""): string {
  const threads = String(getThreads());
  return execFileSync(peerPython(), [join(import.meta.dirname, "peers", script), ...args], {
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
    env: { ...process.env, OMP_NUM_THREADS: threads, MKL_NUM_THREADS: threads },
  });
}

/** Times one of the jobs in a script of `peers` with each peer that does it. */
export function timePeers(
  job: string,
  samples: Readonly<Record<string, Sample>>,
  script = "jobs.py",
): Result[] {
  const plain = Object.entries(samples).map(([name, { x, y }]) => [
    name,
    { x: x.toRows(), y: [...y] },
  ]);
  return JSON.parse(runPython(script, [job], JSON.stringify(Object.fromEntries(plain))));
}
