// An order through each of the ways in which people call matgpr.
import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { closeSync, openSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type BuildOptions, buildSync } from "esbuild";
import { openBrowser } from "../../browser/page.ts";
import { COMMAND, ROOT } from "../../paths.ts";
import { time } from "../timing.ts";
import { commandWords } from "./flags.ts";
import type { Order, Timing } from "./job.ts";

/** After this, a job counts as failed. */
const MOST_MILLISECONDS = 90_000;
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
function runNode(args: string[], order: Order, options: SpawnSyncOptions): (string | null)[] {
  const { status, error, output } = spawnSync(process.execPath, args, {
    ...options,
    cwd: order.folder,
    encoding: "utf8",
    timeout: order.byCpuTime ? undefined : MOST_MILLISECONDS,
  });
  if (status !== 0) throw error ?? new Error(output[2] ?? "It was killed.");
  return output;
}

export async function inLibrary(order: Order): Promise<Timing> {
  const args = ["--expose-gc", forNode("process")];
  return JSON.parse(runNode(args, order, { input: JSON.stringify(order) })[1]!);
}

/** From start to exit, with its result going to a file. Nothing, where no command does the task. */
export async function inCommand(order: Order): Promise<Timing | undefined> {
  const words = commandWords(order);
  if (!words) return undefined;
  const args = ["--import", forNode("on-exit"), COMMAND, ...words];
  let used: Timing = { seconds: 0 };
  function run(): void {
    const out = openSync(join(order.folder, "stdout"), "w");
    try {
      used = JSON.parse(runNode(args, order, { stdio: ["ignore", out, "pipe", "pipe"] })[3]!);
    } finally {
      closeSync(out);
    }
  }
  // Each run starts cold, so there is nothing to warm up.
  const { measure } = order.pace;
  const seconds = await time(run, { warmUp: measure, measure: 0, long: measure });
  return order.byCpuTime ? used : { ...used, seconds };
}

let browser: ReturnType<typeof openBrowser> | undefined;

/** In a new cross-origin-isolated page, which gets its files as a person's would: from a file input. */
export async function inChromium(order: Order): Promise<Timing> {
  browser ??= openBrowser([...forPage(), ...BROWSER_FILES]);
  const { page } = await (await browser).visit(true);
  try {
    await page.setContent('<input type="file" multiple>');
    const files = readdirSync(order.folder).map((file) => join(order.folder, file));
    await page.setInputFiles("input", files);
    const timing = page.evaluate<Timing>(`(async () => {
      const { perform } = await import("/perform.js");
      const files = [...document.querySelector("input").files];
      const read = async (name) => new Uint8Array(await files.find((file) => file.name === name).arrayBuffer());
      return perform({ read, order: ${JSON.stringify({ ...order, byCpuTime: false })} });
    })()`);
    const tooLong = setTimeout(MOST_MILLISECONDS, undefined, { ref: false }).then(() => {
      throw new Error("It did not end.");
    });
    return await Promise.race([timing, tooLong]);
  } finally {
    await page.close();
  }
}

export async function closeChromium(): Promise<void> {
  await browser?.then(({ close }) => close(), console.error);
}
