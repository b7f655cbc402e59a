// npm run bench:wide [-- PATTERN]: every job at each size, through each interface, beside its peers.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { setThreads } from "matgpr";
import { ROOT } from "../../paths.ts";
import { describeMachine } from "../machine.ts";
import { BRISK, wallClock } from "../timing.ts";
import { closeChromium } from "./interfaces.ts";
import type { Measurement } from "./job.ts";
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
    /** Seconds after which a peer is stopped. */
    cap: { type: "string", default: "2" },
    /** Gets each job's measurements as they are made, as lines of JSON. */
    out: { type: "string", default: join(ROOT, ".cache", "bench", "wide.jsonl") },
    /** Keeps the jobs that are in that file, and does only the others. */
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

if (flags.cpu) setThreads(1);
mkdirSync(dirname(flags.out), { recursive: true });
writeFileSync(flags.out, "", { flag: flags.resume ? "a" : "w" });
const measurements: Measurement[] = readFileSync(flags.out, "utf8")
  .split("\n")
  .flatMap((line) => (line ? [JSON.parse(line)] : []));
const isDone = (name: string): boolean =>
  measurements.findLast(({ job }) => job === name)?.failures.length === 0;

// Playwright takes this signal to close its browser, and would let the run go on.
process.once("SIGTERM", () => process.exit(143));
const pattern = new RegExp(positionals[0] ?? "", "i");
for (const job of JOBS.filter(({ name }) => pattern.test(name) && !isDone(name))) {
  const began = wallClock();
  const sizes = job.sizes.filter((_, place) => flags.sizes.includes(String(place)));
  const made = await measure(
    { ...job, sizes, peers: flags["no-peers"] ? [] : job.peers },
    settings,
  );
  measurements.push(...made);
  appendFileSync(flags.out, made.map((one) => `${JSON.stringify(one)}\n`).join(""));
  console.error(
    `${job.name}: ${(wallClock() - began).toFixed(1)} s${isDone(job.name) ? "" : ", failed"}`,
  );
}
closePeers();
await closeChromium();
console.log(`${describeMachine()}${flags.cpu ? ", CPU time" : ""}\n\n${formatTable(measurements)}`);
