// npm run bench:wide [-- PATTERN]: every job at each size, through each interface, beside its peers.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { setThreads } from "matgpr";
import { ROOT } from "../../paths.ts";
import { describeMachine } from "../machine.ts";
import { BRISK, wallClock } from "../timing.ts";
import { closeChromium } from "./interfaces.ts";
import type { Job, Measurement } from "./job.ts";
import { JOBS } from "./jobs.ts";
import { INTERFACES, measure, type Settings } from "./measure.ts";
import { closePeers } from "./peers.ts";
import { formatTable } from "./table.ts";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    /** Of library, command and chromium, with commas between. */
    through: { type: "string", default: Object.keys(INTERFACES).join() },
    /** Of 0, 1 and 2: the small, the usual and the large size. */
    sizes: { type: "string", default: "0,1,2" },
    /** One thread and CPU time on both sides, for a busy machine. Chromium has no such clock. */
    cpu: { type: "boolean", default: false },
    "no-peers": { type: "boolean", default: false },
    cap: { type: "string", default: "2.5" },
    /** Gets each measurement as it is made, as a line of JSON. */
    out: { type: "string", default: join(ROOT, ".cache", "bench", "wide.jsonl") },
    /** Keeps the measurements that are in that file, and makes only the others. */
    resume: { type: "boolean", default: false },
  },
});

const settings: Settings = {
  interfaces: flags.through
    .split(",")
    .filter((name) => !flags.cpu || name !== "chromium") as Settings["interfaces"],
  pace: BRISK,
  byCpuTime: flags.cpu,
  cap: Number(flags.cap),
};

/** A peer that is far behind another is not tried at a larger size. */
function contenders(job: Job, smaller: Measurement | undefined): Job["peers"] {
  if (flags["no-peers"]) return [];
  if (!smaller || smaller.size === job.sizes[0]) return job.peers;
  const best = Math.min(...smaller.peers.map(({ seconds }) => seconds));
  const behind = smaller.peers.filter(({ seconds }) => seconds > 3 * best);
  return job.peers.filter((peer) => !behind.some(({ name }) => name === peer));
}

if (flags.cpu) setThreads(1);
mkdirSync(dirname(flags.out), { recursive: true });
writeFileSync(flags.out, "", { flag: flags.resume ? "a" : "w" });
const measurements: Measurement[] = readFileSync(flags.out, "utf8")
  .split("\n")
  .flatMap((line) => (line ? [JSON.parse(line)] : []));
const find = (job: Job, size: number): Measurement | undefined =>
  measurements.findLast((one) => one.job === job.name && one.size === size);

const pattern = new RegExp(positionals[0] ?? "", "i");
for (const job of JOBS.filter(({ name }) => pattern.test(name))) {
  const began = wallClock();
  for (const [place, size] of job.sizes.entries()) {
    if (!flags.sizes.includes(String(place)) || find(job, size)?.failures.length === 0) continue;
    const peers = contenders(job, find(job, job.sizes[place - 1]));
    measurements.push(await measure({ ...job, peers }, size, settings));
    appendFileSync(flags.out, `${JSON.stringify(measurements.at(-1))}\n`);
  }
  console.error(`${job.name}: ${(wallClock() - began).toFixed(1)} s`);
}
closePeers();
await closeChromium();
console.log(`${describeMachine()}${flags.cpu ? ", CPU time" : ""}\n\n${formatTable(measurements)}`);
