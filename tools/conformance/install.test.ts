// What a new user gets from npm install git+file://…, as of the last commit.
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, it } from "vitest";
import { scratchFolder } from "../../apps/cli/test/run.ts";
import { ROOT } from "../paths.ts";
import { compileArguments } from "./compile.ts";

const { path, write } = scratchFolder();
const run = (command, ...args) =>
  execFileSync(command, args, { cwd: path, encoding: "utf8", stdio: "pipe" });

beforeAll(() => {
  write("package.json", '{ "type": "module" }');
  copyFileSync(join(ROOT, "data", "concrete.csv"), join(path, "concrete.csv"));
  run("npm", "install", "--no-audit", `git+${pathToFileURL(ROOT)}`);
});

it("gives a command", () => {
  const printed = run(
    "npx",
    "--no",
    "matgpr",
    "fit",
    "concrete.csv",
    "--target",
    "compressive_strength",
    "--out",
    "model.json",
    "--json",
  );
  expect(JSON.parse(printed).rows).toBe(1030);
});

it("gives a typed library, whose threads let the process end", () => {
  write(
    "example.ts",
    `import { gp, matern, readTable, suggest } from "matgpr";
    const table = await readTable("concrete.csv");
    const fitted = await gp({ target: "compressive_strength", kernel: matern({ ard: true }) }).fit(table.slice(0, 500));
    const next = await suggest(fitted, { candidates: table, goal: "maximize", count: 3 });
    // @ts-expect-error There is no such smoothness.
    const wrong = () => matern({ nu: 2 });
    console.log(String(next.recommendations.numRows()));`,
  );
  run(process.execPath, ...compileArguments("example.ts"));
  expect(run(process.execPath, "example.js")).toBe("3\n");
});
