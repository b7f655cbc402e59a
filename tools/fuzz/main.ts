// npm run fuzz [-- TARGET SECONDS SEED]: feeds the parsers generated input, and lists each kind of failure.
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { build } from "esbuild";
import { ROOT } from "../paths.ts";
import { inputOf } from "./target.ts";
import { TARGETS } from "./targets/index.ts";
import type { Failure, Job } from "./worker.ts";

/** What one input may take. Time is the processor's, so a busy machine raises no false alarm. */
const MOST_SECONDS = 5;
const MOST_MEGABYTES = 1000;
/** As deep as tools/paths.ts, which finds the root from where it is. */
const BUNDLE = join(ROOT, ".cache", "fuzz-worker.mjs");

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Runs a worker until the deadline, or until an input stops it. Then it says how. */
async function watch(
  job: Job,
  deadline: number,
  report: (failure: Failure) => void,
): Promise<string | undefined> {
  const worker = new Worker(BUNDLE, { workerData: job, execArgv: [] });
  let stop: string | undefined;
  worker.on("message", report).on("error", (error) => (stop = String(error)));
  let [done, since] = [job.counts[0], cpuSeconds()];
  while (!stop && cpuSeconds() < deadline) {
    await setTimeout(100);
    if (job.counts[0] > done) [done, since] = [job.counts[0], cpuSeconds()];
    if (cpuSeconds() - since > MOST_SECONDS) stop = "It takes too long";
    if (process.memoryUsage.rss() > MOST_MEGABYTES * 2 ** 20) stop = "It takes too much memory";
  }
  await worker.terminate();
  return stop;
}

async function fuzz(name: string, seconds: number, firstSeed: number): Promise<void> {
  const counts = new Uint32Array(new SharedArrayBuffer(8));
  const kinds = new Map<string, { text: string; input: string; count: number }>();
  const report = ({ seed, verdict }: Failure): void => {
    const kind = verdict.replace(/".*"|\d+/g, "").slice(0, 80);
    const found = { text: `seed ${seed}: ${verdict}`, input: inputOf(TARGETS[name], seed) };
    const known = kinds.get(kind) ?? { ...found, count: 0 };
    const shortest = found.input.length < known.input.length ? found : known;
    kinds.set(kind, { ...shortest, count: known.count + 1 });
  };
  const deadline = cpuSeconds() + seconds;
  while (cpuSeconds() < deadline) {
    const verdict = await watch({ name, firstSeed, counts }, deadline, report);
    if (verdict) report({ seed: firstSeed + counts[0]++, verdict });
  }
  console.log(
    `${name}: ${seconds} s from seed ${firstSeed}, ${counts[0]} inputs, ${counts[1]} accepted, ${kinds.size} kinds of failure`,
  );
  for (const { text, input, count } of kinds.values())
    console.log(`  ${count} × ${text}\n    ${JSON.stringify(input).slice(0, 1000)}`);
  if (kinds.size > 0) process.exitCode = 1;
}

const [chosen = "all", seconds = 60, seed = Date.now() % 2 ** 31] = process.argv.slice(2);
const names = Object.keys(TARGETS).filter((name) => [name, "all"].includes(chosen));
if (names.length === 0)
  throw new Error(`Choose all or one of: ${Object.keys(TARGETS).join(", ")}.`);
await build({
  entryPoints: [join(import.meta.dirname, "worker.ts")],
  outfile: BUNDLE,
  bundle: true,
  format: "esm",
  platform: "node",
  packages: "external",
  tsconfig: join(ROOT, "tsconfig.json"),
});
for (const name of names) await fuzz(name, Number(seconds), Number(seed));
