// An order through each of the ways in which people call matgpr.
import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { closeSync, openSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type BuildOptions, buildSync } from "esbuild";
import type { Page } from "playwright-core";
import { openBrowser } from "../../browser/page.ts";
import { COMMAND, ROOT } from "../../paths.ts";
import { time } from "../timing.ts";
import { commandWords } from "./flags.ts";
import type { Order, Timing } from "./job.ts";

/** After this, a job counts as failed. */
const MOST_MILLISECONDS = 120_000;
/** Inside the package, so that `matgpr` names its build. */
const BUNDLES = join(ROOT, ".cache", "bench");
const BROWSER_FILES = [
  "@rdkit/rdkit/dist/RDKit_minimal.js",
  "@rdkit/rdkit/dist/RDKit_minimal.wasm",
  "@spglib/moyo-wasm/moyo_wasm_bg.wasm",
].map((file) => join(ROOT, "node_modules", file));

const entry = (name: string): string => join(import.meta.dirname, "trial", `${name}.ts`);
/** Plain JavaScript on the built packages, since a loader of TypeScript would add time and memory. */
const BUNDLING = {
  bundle: true,
  format: "esm",
  tsconfigRaw: {},
  absWorkingDir: ROOT,
  alias: Object.fromEntries(
    ["gp-core", "kernels", "linalg"].map((name) => [`@matgpr/${name}`, `#${name}`]),
  ),
} satisfies BuildOptions;

const bundles = new Set<string>();

function forNode(name: "process" | "on-exit"): string {
  const outfile = join(BUNDLES, `${name}.js`);
  if (!bundles.has(name))
    buildSync({
      ...BUNDLING,
      entryPoints: [entry(name)],
      outfile,
      external: ["matgpr", "#*", "node:*"],
    });
  bundles.add(name);
  return outfile;
}

function forPage(): string[] {
  const outdir = join(BUNDLES, "page");
  const { metafile } = buildSync({
    ...BUNDLING,
    entryPoints: [entry("perform")],
    outdir,
    splitting: true,
    metafile: true,
  });
  return Object.keys(metafile.outputs).map((file) => join(ROOT, file));
}

/** What Node wrote on each descriptor. */
function runNode(args: string[], options: SpawnSyncOptions): (string | null)[] {
  const { status, error, output } = spawnSync(process.execPath, args, {
    ...options,
    encoding: "utf8",
    timeout: MOST_MILLISECONDS,
    killSignal: "SIGKILL",
  });
  if (status !== 0) throw error ?? new Error(output[2] || "It was killed.");
  return output;
}

/** In a process of their own. */
export async function inLibrary(orders: readonly Order[]): Promise<Timing[]> {
  const args = ["--expose-gc", forNode("process")];
  return JSON.parse(runNode(args, { input: JSON.stringify(orders) })[1]!);
}

/** From start to exit, with the result going to a file. None, where no command does the task. */
export async function inCommand(orders: readonly Order[]): Promise<Timing[]> {
  const timings: Timing[] = [];
  for (const order of orders) {
    const words = commandWords(order);
    if (words) timings.push(await timeCommand(words, order));
  }
  return timings;
}

async function timeCommand(words: string[], { folder, pace, byCpuTime }: Order): Promise<Timing> {
  const args = ["--import", forNode("on-exit"), COMMAND, ...words];
  let used: Timing = { seconds: 0 };
  function run(): void {
    const out = openSync(join(folder, "stdout"), "w");
    try {
      used = JSON.parse(runNode(args, { cwd: folder, stdio: ["ignore", out, "pipe", "pipe"] })[3]!);
    } finally {
      closeSync(out);
    }
  }
  // Each run starts cold, so there is nothing to warm up.
  const seconds = await time(run, { warmUp: pace.measure, measure: 0, long: pace.measure });
  return byCpuTime ? used : { ...used, seconds };
}

let browser: ReturnType<typeof openBrowser> | undefined;

/** In a new cross-origin-isolated page. After a failure the browser is started anew. */
export async function inChromium(orders: readonly Order[]): Promise<Timing[]> {
  browser ??= openBrowser([...forPage(), ...BROWSER_FILES]);
  const tooLong = new AbortController();
  try {
    const { page } = await (await browser).visit(true);
    const limit = setTimeout(MOST_MILLISECONDS, undefined, { signal: tooLong.signal }).then(() => {
      throw new Error("It did not end.");
    });
    const timings = await Promise.race([performIn(page, orders), limit]);
    await page.close();
    return timings;
  } catch (error) {
    await closeChromium();
    throw error;
  } finally {
    tooLong.abort();
  }
}

/** The page gets its files as a person's would: from a file input. */
async function performIn(page: Page, orders: readonly Order[]): Promise<Timing[]> {
  await page.setContent('<input type="file" multiple>');
  const timings: Timing[] = [];
  for (const order of orders) {
    const files = readdirSync(order.folder).map((file) => join(order.folder, file));
    await page.setInputFiles("input", files);
    const script = `import("/perform.js").then(({ perform }) => {
      const files = [...document.querySelector("input").files];
      const read = async (name) => new Uint8Array(await files.find((file) => file.name === name).arrayBuffer());
      return perform({ read, order: ${JSON.stringify(order)} });
    })`;
    timings.push(await page.evaluate(script));
  }
  return timings;
}

export async function closeChromium(): Promise<void> {
  const opened = browser;
  browser = undefined;
  await opened?.then(({ close }) => close(), console.error);
}
