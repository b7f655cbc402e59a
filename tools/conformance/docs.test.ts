// Runs every example in the docs: a page's matgpr commands in order, and its TypeScript as one type-checked program.
// A page that shows its outputs is only type-checked here, since the site's build runs it.
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../apps/cli/test/run.ts";
import { commandsIn, examplesIn, furnish, programIn, showsOutputs } from "../examples.ts";
import { ROOT, SHARED } from "../paths.ts";
import { compileArguments } from "./compile.ts";

const pages = execFileSync("git", ["ls-files", "*.md"], { cwd: ROOT, encoding: "utf8" })
  .trim()
  .split("\n")
  .map((page) => [page, readFileSync(join(ROOT, page), "utf8")])
  .map(([page, text]) => [page, examplesIn(text), !showsOutputs(text)])
  .filter(([, examples, runsHere]) =>
    examples.some((one) => one.language === "ts" || (runsHere && commandsIn(one)[0])),
  );

/** The one package that the root does not hold. */
function installTfjs(folder) {
  execSync("npx nx run @matgpr/tfjs:build", { cwd: ROOT });
  const [tfjs, modules] = [join(ROOT, "packages/tfjs"), join(folder, "node_modules")];
  mkdirSync(join(modules, "@matgpr"));
  symlinkSync(tfjs, join(modules, "@matgpr/tfjs"));
  symlinkSync(join(tfjs, "node_modules/@tensorflow"), join(modules, "@tensorflow"));
}

/** The root package's own copy of a package, which spares building each. */
function copyInRoot(_specifier, name) {
  const entries = ["node", "index"].map((entry) => `dist/packages/${name}/src/${entry}.js`);
  return `./node_modules/matgpr/${entries.find((entry) => existsSync(join(ROOT, entry)))}`;
}

describe.each(pages)("%s", (_page, examples, runsHere) => {
  const { path, write, matgpr } = scratchFolder();
  furnish(path, examples);

  for (const example of runsHere ? examples : []) {
    for (const words of commandsIn(example)) {
      it(`matgpr ${words.join(" ")}`, () => {
        const { status, stderr } = matgpr(...words);
        expect(status, stderr).toBe(example.fails ? 2 : 0);
      });
    }
  }

  function compileAndRun(code) {
    if (code.includes('"@matgpr/tfjs"')) installTfjs(path);
    write("example.mts", code.replace(/(?<=")@matgpr\/(?!tfjs)([\w-]+)(?=")/g, copyInRoot));
    for (const args of [compileArguments("example.mts"), ...(runsHere ? [["example.mjs"]] : [])]) {
      const { status, stdout, stderr } = spawnSync(process.execPath, args, {
        cwd: path,
        encoding: "utf8",
      });
      expect(status, stdout + stderr).toBe(0);
    }
  }

  const program = programIn(examples).map(({ code }) => code);
  if (program.length > 0)
    it("has TypeScript that compiles and runs", () => compileAndRun(program.join("\n")));

  for (const { table, code } of examples.filter((example) => example.table)) {
    const published = join(SHARED, "data", table);
    it.skipIf(!existsSync(published))(`has an example that runs on ${table}`, () => {
      symlinkSync(published, join(path, table));
      compileAndRun(code);
    });
  }
});
