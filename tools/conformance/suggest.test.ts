// Choosing the fidelity, on a published table with a cheap and an expensive simulation of every material.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { range, seededRandom, total } from "@matgpr/linalg";
import { gp, readTable, suggest } from "matgpr";
import { expect, it } from "vitest";
import { SHARED } from "../paths.ts";

const path = join(SHARED, "data", "cof-xe-kr.csv");
const COST = { henry_y: 0.065, gcmc_y: 1 };
const BUDGET = 60;

/** What it costs to measure the best material expensively, from three random ones. */
async function costOfBest(table, levels, seed) {
  const materials = table.objects();
  const candidates = table.select(table.columnNames().slice(1, -2)).objects();
  const best = Math.max(...materials.map(({ gcmc_y }) => gcmc_y));
  const run = (index, level) => ({ ...candidates[index], level, y: materials[index][level] });
  const starts = seededRandom(seed).shuffle(range(materials.length)).slice(0, 3);
  const rows = starts.flatMap((index) => levels.map((level) => run(index, level)));
  const spent = () => total(rows.map(({ level }) => COST[level]));
  const chooses = levels.length > 1;
  const model = gp({
    target: "y",
    ...(chooses ? { fidelity: { column: "level", levels } } : { ignore: ["level"] }),
  });
  let fitted = await model.fit(rows);
  for (let fittedOn = rows.length; spent() < BUDGET && !rows.some(({ y }) => y === best); ) {
    const options = { candidates, goal: "maximize", count: 1, cost: chooses ? COST : undefined };
    const { indices, recommendations } = await suggest(fitted, options);
    const level = chooses ? recommendations.get("level", 0) : levels[0];
    rows.push(run(indices[0], level));
    const refits = level === "gcmc_y" || rows.length >= 1.2 * fittedOn;
    if (refits) fittedOn = rows.length;
    fitted = await (refits ? model.fit(rows) : fitted.condition(rows.slice(-1)));
  }
  return spent();
}

it.skipIf(!existsSync(path))(
  "choosing the level finds the best COF at under half the cost",
  async () => {
    const table = await readTable(path);
    const costs = { both: [], expensive: [] };
    for (const seed of range(4)) {
      costs.both.push(await costOfBest(table, Object.keys(COST), seed));
      costs.expensive.push(await costOfBest(table, ["gcmc_y"], seed));
    }
    expect(total(costs.both), JSON.stringify(costs)).toBeLessThan(total(costs.expensive) / 2);
  },
);
