import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as library from "matgpr";
import { afterAll, expect, it } from "vitest";
import { ROOT } from "../paths.ts";
import { openBrowser } from "./page.ts";

const browser = await openBrowser();
afterAll(browser.close);

async function mainJob({ gp, loadModel, readTable, suggest }, csv) {
  const table = await readTable(new Blob([csv]));
  const fitted = await gp({ target: "compressive_strength" }).fit(table.slice(0, 600));
  const loaded = await loadModel(new Blob([JSON.stringify(fitted)]));
  const { mean } = await loaded.predict(table.slice(-3));
  return {
    mean: [...mean],
    indices: (await suggest(loaded, { candidates: table, goal: "maximize" })).indices,
  };
}

const csv = readFileSync(join(ROOT, "data", "concrete.csv"), "utf8");
const inNode = await mainJob(library, csv);

it.each([true, false])(
  "a page gets Node's results, with threads if it is isolated: %s",
  async (isolated) => {
    const { page, problems, run } = await browser.visit(isolated);
    const { mean, indices } = await run(mainJob, csv);
    // Engines may round Math.log and Math.exp differently.
    expect(mean).toEqual(inNode.mean.map((value) => expect.closeTo(value, 6)));
    expect(indices).toEqual(inNode.indices);
    expect(page.workers().length > 0).toBe(isolated);
    expect(problems).toEqual([]);
  },
);
