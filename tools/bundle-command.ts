// The command as bundles that start fast: one for each subcommand, so that it loads only the code that it runs.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { licences } from "./licences.ts";
import { ROOT } from "./paths.ts";

export async function buildCommand(outdir: string): Promise<void> {
  const folder = join(ROOT, "apps/cli/src/help");
  const help = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  const commands = new Set(help.join().match(/commands\/[\w-]+\.ts/g));
  const entries = [
    ...["main.ts", ...commands].map((file) => `apps/cli/src/${file}`),
    "packages/fingerprints/src/describe-worker.ts",
    "src/fold-worker.ts",
  ];
  const inputs = await Promise.all([
    ...entries.map((entry) => bundle({ ...AS_PROGRAM, entryPoints: [entry], outdir })),
    bundle({
      stdin: { contents: 'export { ColumnTable } from "arquero";', resolveDir: ROOT },
      outfile: join(outdir, "arquero.cjs"),
    }),
  ]);
  writeFileSync(join(outdir, "LICENSES.txt"), licences(inputs.flat()));
}

/** Returns the files that went in. */
async function bundle(options: BuildOptions): Promise<string[]> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    tsconfig: "tsconfig.json",
    bundle: true,
    minifyWhitespace: true,
    minifySyntax: true,
    platform: "node",
    target: "node20",
    ...options,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

const separateCommands: Plugin = {
  name: "separate-commands",
  setup: (builder) =>
    builder.onResolve({ filter: /^\.\.\/commands\// }, ({ path }) => ({
      path: `./${basename(path, ".ts")}.js`,
      external: true,
    })),
};

/** Arquero is a third of a command's code, and many runs make no table of its kind. So the first one loads it. */
const lazyArquero: Plugin = {
  name: "lazy-arquero",
  setup(builder) {
    builder.onResolve({ filter: /^arquero$/ }, ({ path }) => ({ path, namespace: "lazy" }));
    builder.onLoad({ filter: /^/, namespace: "lazy" }, () => ({
      contents: `export function ColumnTable(...given) {
        return new (requireFrom(import.meta.url)("./arquero.cjs").ColumnTable)(...given);
      }`,
    }));
  },
};

const AS_PROGRAM: BuildOptions = {
  // These find files of their own beside themselves, or are large and would go into several commands.
  external: ["@rdkit/rdkit", "@spglib/moyo-wasm", "openchemlib", "workerpool", "vega", "vega-lite"],
  splitting: true,
  format: "esm",
  // Bundled CommonJS packages require Node's own modules.
  banner: {
    js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);',
  },
  plugins: [separateCommands, lazyArquero],
};
