import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Frame, parseCsv } from "@matgpr/data";
import { gp } from "@matgpr/gp-core";
import { afterAll, describe, expect, it } from "vitest";
import {
  applyPolicies,
  hypervolume,
  initCampaign,
  openCampaign,
  sampleSpace,
} from "../src/node.ts";

const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
afterAll(() => rmSync(folder, { recursive: true }));

const columnOf = (table, name) => Array.from(Frame.from(table).column(name));

describe.each(["__proto__", "constructor", "=a.b[0]"])("the name %s", (name) => {
  it("can be an input, an ingredient, a term or held", () => {
    const range = { [name]: { lower: 0, upper: 9, step: 1 } };
    const valuesIn = (space) => columnOf(sampleSpace(space), name).sort();
    expect(valuesIn({ inputs: range, linear: [{ terms: { [name]: 1 }, upper: 2 }] })).toEqual([
      0, 1, 2,
    ]);
    expect(valuesIn({ inputs: range, hold: { [name]: 4 } })).toEqual([4]);
    const ingredients = { [name]: { lower: 0.5 }, water: {} };
    expect(valuesIn({ mixtures: [{ ingredients, step: 0.5 }] })).toEqual([0.5, 1]);
  });

  it("can have a goal, a reference and a scale", async () => {
    const table = { [name]: [1, 2], z: [2, 1] };
    const goal = { [name]: "maximize", z: "maximize" };
    expect(hypervolume(table, { goal, referencePoint: { [name]: -1, z: 0 } })).toBe(5);
    const trustRegion = { centers: { [name]: [0] }, radius: 9, featureScales: { [name]: 2 } };
    const screened = await applyPolicies(table, { trustRegion });
    expect(columnOf(screened, "matgpr_trust_region_distance")).toEqual([0.5, 1]);
  });

  it.each(["target", "input"])("can be a campaign's %s", async (role) => {
    const [x, y] = role === "input" ? [name, "y"] : ["x", name];
    const path = join(mkdtempSync(join(folder, "c")), "c.json");
    const space = { inputs: { [x]: [0, 1, 2, 3] } };
    await initCampaign({ path, space, model: gp({ target: y }), goal: "maximize", initial: 2 });
    const campaign = await openCampaign(path);
    await campaign.tell(parseCsv(`${x},${y}\n0,1\n3,5`));
    const { sheet, suggestion } = await campaign.ask({ count: 2 });
    expect([columnOf(sheet, x).sort(), suggestion.goal]).toEqual([[1, 2], { [y]: "maximize" }]);
    expect(columnOf((await campaign.status()).best, y)).toEqual([5]);
  });
});

it("keeps labels, notes and names from running as formulas in a sheet or the log", async () => {
  const labels = ["=1+1", "@a", "+x", "-x"];
  const path = join(folder, "guarded.json");
  const campaign = await initCampaign({
    path,
    id: "=id()",
    candidates: { "=kind": labels },
    model: gp({ target: "@y" }),
    goal: "maximize",
  });
  const asked = await campaign.ask({ count: 4 });
  await campaign.tell(asked.sheet.objects().map((row) => ({ ...row, "@y": -1.5, "+note": "=A1" })));
  for (const file of [
    asked.path,
    path.replace(".json", "-log.csv"),
    path.replace(".json", "-pool.csv"),
  ])
    expect(readFileSync(file, "utf8")).not.toMatch(/(^|,)"?([=+@]|-\D)/m);
  const { observations } = await (await openCampaign(path)).status();
  expect(columnOf(observations, "=kind").sort()).toEqual(labels.toSorted());
  expect(observations.object(0)).toMatchObject({ "@y": -1.5, "+note": "=A1" });
});
