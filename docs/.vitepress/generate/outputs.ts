// Runs the examples of each page that has the line <!-- show outputs -->, and keeps what they print and draw.
import { execFile } from "node:child_process";
import { cp, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeFile } from "atomically";
import { transform } from "esbuild";
import {
  commandsIn,
  type Example,
  examplesIn,
  furnish,
  programIn,
  showsOutputs,
} from "../../../tools/examples.ts";
import { COMMAND } from "../../../tools/paths.ts";
import { DOCS, PUBLIC } from "./paths.ts";

export interface Output {
  readonly text: string;
  /** The addresses of the SVG files that the block names. */
  readonly figures: readonly string[];
}

/** Printed after each block of a program, to tell their outputs apart. */
const BREAK = "\f";

/** What a run of Node prints, notes first. */
const printed = (args: readonly string[], cwd: string, fails = false): Promise<string> =>
  new Promise((resolve, reject) =>
    execFile(process.execPath, args, { cwd }, (error, stdout, stderr) => {
      if ((error?.code ?? 0) === (fails ? 2 : 0)) resolve(stderr + stdout);
      else reject(error ?? new Error(`This should have been refused: ${args.join(" ")}`));
    }),
  );

async function run(examples: readonly Example[], folder: string): Promise<Map<Example, string>> {
  const texts = new Map<Example, string>();
  for (const example of examples) {
    for (const words of commandsIn(example)) {
      const text = await printed([COMMAND, ...words], folder, example.fails);
      texts.set(example, (texts.get(example) ?? "") + text);
    }
  }
  const blocks = programIn(examples);
  const program = blocks.map(({ code }) => code).join(`console.log(${JSON.stringify(BREAK)});\n`);
  await writeFile(join(folder, "example.mjs"), (await transform(program, { loader: "ts" })).code);
  const parts = (await printed(["example.mjs"], folder)).split(`${BREAK}\n`);
  blocks.forEach((block, place) => texts.set(block, parts[place]));
  return texts;
}

/** By each block's code. */
async function outputsOf(page: string, source: string): Promise<Record<string, Output>> {
  const examples = examplesIn(source);
  const folder = await mkdtemp(join(tmpdir(), "matgpr-"));
  try {
    furnish(folder, examples);
    const texts = await run(examples, folder);
    const drawn = (await readdir(folder)).filter((file) => file.endsWith(".svg"));
    const addressOf = (file: string): string => `/generated/${page.slice(0, -3)}/${file}`;
    for (const file of drawn) await cp(join(folder, file), join(PUBLIC, addressOf(file)));
    return Object.fromEntries(
      [...texts].map(([{ code }, text]) => [
        code,
        {
          text: text.trimEnd(),
          figures: drawn.filter((file) => code.includes(file)).map(addressOf),
        },
      ]),
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}

export async function writeOutputs(): Promise<void> {
  const studies = (await readdir(join(DOCS, "studies"))).map((file) => `studies/${file}`);
  const pages = [...(await readdir(DOCS)), ...studies].filter((file) => file.endsWith(".md"));
  const outputs: Record<string, Record<string, Output>> = {};
  await Promise.all(
    pages.map(async (page) => {
      const source = await readFile(join(DOCS, page), "utf8");
      if (showsOutputs(source)) outputs[page] = await outputsOf(page, source);
    }),
  );
  await writeFile(join(DOCS, ".vitepress/generated/outputs.json"), JSON.stringify(outputs));
}
