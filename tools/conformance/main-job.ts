// The main job in a project that has installed matgpr: by the command, and by the typed library.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../paths.ts";
import { run } from "../release/workspace.ts";
import { compileArguments } from "./compile.ts";

const PROGRAM = `import { gp, matern, parityPlot, readTable, setThreads, suggest, toPng } from "matgpr";
setThreads(2);
const table = await readTable("freesolv.csv");
const fitted = await gp({ target: "expt" }).fit(table.slice(0, 60));
const next = await suggest(fitted, { candidates: table, goal: "minimize", count: 3 });
// @ts-expect-error There is no such smoothness.
const wrong = () => matern({ nu: 2 });
const picture = await toPng(parityPlot({ y_true: [1, 2], y_pred: [1, 2] }));
console.log(String(next.recommendations.numRows()), String.fromCharCode(...picture.slice(1, 4)));`;

export function expectMainJob(project: string): void {
  for (const table of ["concrete.csv", "concrete-candidates.csv", "freesolv.csv"])
    copyFileSync(join(ROOT, "data", table), join(project, table));
  const matgpr = (line: string): string =>
    run(project, join(project, "node_modules/.bin/matgpr"), ...line.split(" "));

  const fit = matgpr(
    "fit concrete.csv --target compressive_strength --out model.json --json --threads 2",
  );
  expect(JSON.parse(fit).rows).toBe(1030);
  const batch = matgpr(
    "suggest --model model.json --candidates concrete-candidates.csv --maximize compressive_strength --count 3",
  );
  expect(batch.trim().split("\n")).toHaveLength(1 + 3);

  // RDKit, Vega and the fonts are found, and no thread keeps the process alive.
  writeFileSync(join(project, "job.ts"), PROGRAM);
  run(project, process.execPath, ...compileArguments("job.ts"));
  expect(run(project, process.execPath, "job.js")).toBe("3 PNG\n");
}
