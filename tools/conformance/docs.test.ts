// Runs every example in the docs: a page's TypeScript as one type-checked program, and its matgpr commands in order.
// A block opened as ```ts needs:TABLE is a program of its own, which runs only where that published table is.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../apps/cli/test/run.ts";
import { ROOT, SHARED } from "../paths.ts";
import { compileArguments } from "./compile.ts";

const pages = execFileSync("git", ["ls-files", "*.md"], { cwd: ROOT, encoding: "utf8" })
  .trim()
  .split("\n");

describe.each(
  pages
    .map((page) => [page, readFileSync(join(ROOT, page), "utf8")])
    .filter(([, text]) => text.includes("```")),
)("%s", (_page, text) => {
  const { path, write, matgpr } = scratchFolder();
  symlinkSync(join(ROOT, "data"), join(path, "data"));
  mkdirSync(join(path, "node_modules"));
  symlinkSync(ROOT, join(path, "node_modules", "matgpr"));

  const blocks = [...text.matchAll(/^```(\w+) ?(\S*)\n(.*?)^```/gms)].map(
    ([, language, label, code]) =>
      label.startsWith("needs:")
        ? { table: label.slice("needs:".length), code }
        : { language, file: label, code },
  );
  const codeIn = (wanted) =>
    blocks.flatMap(({ language, code }) => (language === wanted ? code : [])).join("\n");
  for (const { file, code } of blocks) if (file) write(file, code);

  it.each(codeIn("sh").match(/(?<=^matgpr ).*/gm) ?? [])("matgpr %s", (line) => {
    const words = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
    const { status, stderr } = matgpr(...words);
    expect(status, stderr).toBe(0);
  });

  function compileAndRun(code) {
    write("example.mts", code.replace(/"@matgpr\/[\w-]+"/g, '"matgpr"'));
    for (const args of [compileArguments("example.mts"), ["example.mjs"]]) {
      const { status, stdout, stderr } = spawnSync(process.execPath, args, {
        cwd: path,
        encoding: "utf8",
      });
      expect(status, stdout + stderr).toBe(0);
    }
  }

  if (codeIn("ts")) it("has TypeScript that compiles and runs", () => compileAndRun(codeIn("ts")));

  for (const { table, code } of blocks.filter((block) => block.table)) {
    const published = join(SHARED, "data", table);
    it.skipIf(!existsSync(published))(`has an example that runs on ${table}`, () => {
      symlinkSync(published, join(path, table));
      compileAndRun(code);
    });
  }
});
