// Loaded ahead of the command, to tell what it used on descriptor 3.
import { writeSync } from "node:fs";
import { cpuClock } from "../../timing.ts";
import { peakMegabytes } from "./resident.ts";

process.on("exit", () => {
  if (process.getBuiltinModule("node:worker_threads").isMainThread)
    writeSync(3, JSON.stringify({ seconds: cpuClock(), megabytes: peakMegabytes() }));
});
