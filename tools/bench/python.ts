import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { getThreads } from "@matgpr/linalg";
import { peerPython } from "../peers.ts";
import type { Result } from "./case.ts";
import type { Sample } from "./friedman.ts";

/** The program, arguments and environment that run a script of `peers` on as many threads as matgpr has. */
export function pythonCall(
  script: string,
  args: readonly string[],
): [string, string[], NodeJS.ProcessEnv] {
  const threads = String(getThreads());
  return [
    peerPython(),
    [join(import.meta.dirname, "peers", script), ...args],
    { ...process.env, OMP_NUM_THREADS: threads, MKL_NUM_THREADS: threads },
  ];
}

export function runPython(script: string, args: readonly string[], input = ""): string {
  const [python, all, env] = pythonCall(script, args);
  return execFileSync(python, all, { input, env, encoding: "utf8", maxBuffer: Infinity });
}

/** Times a job with a script of `peers`, which gets the samples as JSON. */
export function timePeers(
  job: string,
  samples: Readonly<Record<string, Sample>>,
  script: string,
): Result[] {
  const plain = Object.entries(samples).map(([name, { x, y }]) => [
    name,
    { x: x.toRows(), y: [...y] },
  ]);
  return JSON.parse(runPython(script, [job], JSON.stringify(Object.fromEntries(plain))));
}
