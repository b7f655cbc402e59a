// Builds the root package into dist: the library as tsc emits it, the command as one fast-starting bundle,
// and the workbench that the command serves.
// It needs no workspace links, so it also runs when npm installs the project from a git URL.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { build as buildPage } from "vite";
import { licences } from "./licences.ts";
import { ROOT } from "./paths.ts";

const DIST = join(ROOT, "dist");

function buildLibrary(): void {
  execFileSync(
    process.execPath,
    [join(ROOT, "node_modules/typescript/bin/tsc"), "--project", "src"],
    { cwd: ROOT, stdio: "inherit" },
  );
  // The packages travel inside this one, where the `imports` field of package.json finds them.
  for (const file of readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.[jt]s$/.test(name),
  )) {
    const path = join(DIST, file);
    writeFileSync(path, readFileSync(path, "utf8").replace(/(from |import\()"@matgpr\//g, '$1"#'));
  }
  // Folds run on a worker that knows the parts of every package.
  writeFileSync(
    join(DIST, "packages/analysis/src/validation/fold-worker.js"),
    'import "../../../../src/fold-worker.js";\n',
  );
}

/** Each command is bundled alone, so that it loads only the code that it runs. */
async function buildCommand(): Promise<void> {
  const folder = join(ROOT, "apps/cli/src/help");
  const help = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  const commands = new Set(help.join().match(/commands\/[\w-]+\.ts/g));
  const results = await Promise.all(
    [
      ...["main.ts", ...commands].map((file) => `apps/cli/src/${file}`),
      "packages/fingerprints/src/describe-worker.ts",
      "src/fold-worker.ts",
    ].map(bundle),
  );
  writeFileSync(join(DIST, "cli", "LICENSES.txt"), licences(results.flat()));
}

/** Returns the files that went in. */
async function bundle(entry: string): Promise<string[]> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outdir: "dist/cli",
    tsconfig: "tsconfig.json",
    // These find files of their own beside themselves, or are large and would go into several commands.
    external: [
      "@rdkit/rdkit",
      "@spglib/moyo-wasm",
      "openchemlib",
      "workerpool",
      "vega",
      "vega-lite",
    ],
    bundle: true,
    splitting: true,
    minifyWhitespace: true,
    minifySyntax: true,
    metafile: true,
    format: "esm",
    platform: "node",
    target: "node20",
    // Bundled CommonJS packages require Node's own modules.
    banner: {
      js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);',
    },
    plugins: [
      {
        name: "separate-commands",
        setup: (builder) =>
          builder.onResolve({ filter: /^\.\.\/commands\// }, ({ path }) => ({
            path: `./${basename(path, ".ts")}.js`,
            external: true,
          })),
      },
    ],
  });
  return Object.keys(metafile.inputs);
}

async function buildWorkbench(): Promise<void> {
  const root = join(ROOT, "apps/workbench");
  await buildPage({ root, logLevel: "warn", build: { outDir: join(DIST, "workbench") } });
}

rmSync(DIST, { recursive: true, force: true });
buildLibrary();
await buildCommand();
await buildWorkbench();
