// Resident memory as Linux tells it. `maxRSS` would not do: a process inherits its parent's.
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const STATUS = "/proc/self/status";

export function peakMegabytes(): number | undefined {
  if (!existsSync(STATUS)) return undefined;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"))?.[1]) / 1024;
}

/** Forgets the peak so far, and gives a function that tells the rise from now. */
export function watchMemory(): () => number | undefined {
  if (!existsSync(STATUS)) return () => undefined;
  globalThis.gc?.();
  writeFileSync("/proc/self/clear_refs", "5");
  const before = peakMegabytes()!;
  return () => peakMegabytes()! - before;
}
