// Builds the root package into dist: the library as tsc emits it, the command as one fast-starting bundle,
// and the workbench that the command serves.
// It needs no workspace links, so it also runs when npm installs the project from a git URL.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build as buildPage } from "vite";
import { buildCommand } from "./bundle-command.ts";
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

async function buildWorkbench(): Promise<void> {
  const root = join(ROOT, "apps/workbench");
  await buildPage({ root, logLevel: "warn", build: { outDir: join(DIST, "workbench") } });
}

rmSync(DIST, { recursive: true, force: true });
buildLibrary();
await buildCommand(join(DIST, "cli"));
await buildWorkbench();
