import { parseCsv } from "@matgpr/data";
import { firstBatch, formatCsv, gp, sampleSpace, suggest } from "matgpr";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "./run.ts";

const { matgpr, write } = scratchFolder();
const FLAGS = "--vary t=60:120:5 --vary dose=0.001:0.1:log --vary base=KOH,Et3N";
const inputs = {
  t: { lower: 60, upper: 120, step: 5 },
  dose: { lower: 0.001, upper: 0.1, log: true },
  base: ["KOH", "Et3N"],
};
const runs = sampleSpace({ inputs }, 10)
  .objects()
  .map((row) => ({ ...row, y: row.t + 99 * row.dose }));
write("runs.csv", formatCsv(runs));
write("one.csv", formatCsv(runs.slice(0, 1)));
write("space.json", JSON.stringify({ inputs }));

function expectTable({ status, stdout, stderr }, { recommendations }) {
  expect(status, stderr).toBe(0);
  expect(stdout).toBe(formatCsv(recommendations));
}

describe("gives the library's table", () => {
  it.each([FLAGS, "--space space.json"])("for suggest %s", async (words) => {
    const space = {
      inputs,
      hold: { base: "KOH" },
      linear: [{ terms: { t: 1, dose: 500 }, upper: 130 }],
    };
    expectTable(
      matgpr(
        `suggest runs.csv --maximize y --count 2 ${words} --hold base=KOH --linear`,
        "t - 10 <= 120 - 5e2*dose",
      ),
      await suggest(await gp({ target: "y" }).fit(runs), { space, goal: "maximize", count: 2 }),
    );
  });

  it("for a first batch beside earlier runs", async () => {
    expectTable(
      matgpr(`first-batch runs.csv ${FLAGS} --seed 3`),
      await firstBatch({ space: { inputs }, measured: runs, seed: 3 }),
    );
  });

  it("for a mixture of elements", async () => {
    const ingredients = { Al: { lower: 0, upper: 20 }, Co: {}, Ni: {} };
    const mixtures = [{ ingredients, total: 100, step: 5, maxIngredients: 2, formula: "formula" }];
    expectTable(
      matgpr(
        "first-batch --mix-elements Al,Co,Ni=100 --mix-step 5 --max-ingredients 2 --vary Al=0:20",
      ),
      await firstBatch({ space: { mixtures } }),
    );
  });
});

it("searches a mixture of elements with a model of formulas", async () => {
  const mixtures = [{ ingredients: ["Al", "Co", "Ni"], formula: "formula" }];
  const alloys = sampleSpace({ mixtures }, 20).objects();
  write(
    "alloys.csv",
    formatCsv(alloys.map(({ formula, Al, Ni }) => ({ formula, y: 2 * Al + Ni }))),
  );
  const { stdout } = matgpr(
    "suggest alloys.csv --maximize y --count 1 --mix-elements Al,Co,Ni --vary Al=0:0.95 --vary Co=0.05:1",
  );
  expect((await parseCsv(stdout)).get("formula", 0)).toBe("Al0.95Co0.05");
});

it.each([
  ["smiles", ["CCO", "CCCO", "CCCCO", "OCC", "c1ccccc1", "Cc1ccccc1", "CCc1ccccc1"], /1/],
  ["formula", ["NaCl", "KCl", "KBr", "ClNa", "FeNi", "FeCo", "CoNi"], /Fe|Co/],
])(
  "takes one of each family from a pool's %s, with other cells as they were",
  async (column, cells, family) => {
    write("pool.csv", `${column},lot\n${cells.map((cell) => `${cell},1.10`).join("\n")}`);
    const { stdout } = matgpr("first-batch --candidates pool.csv --ignore lot --count 2");
    const picks = (await parseCsv(stdout)).array(column);
    expect(picks.map((pick) => family.test(pick)).sort()).toEqual([false, true]);
    expect(stdout).toContain(",1.10");
  },
);

it.each([
  [`suggest --maximize y ${FLAGS}`, /matgpr first-batch/],
  [`suggest one.csv --maximize y ${FLAGS}`, /matgpr first-batch/],
  ["suggest runs.csv --maximize y", /--candidates, or a space/],
  ["suggest runs.csv --maximize y --vary t=0:1", /needs "dose", "base"/],
  ["first-batch --vary a=0,5:1,5", /LOW:HIGH/],
  ["first-batch --vary a=0:1 --vary a=1:2", /given twice/],
  ["first-batch --vary a=0:1 --linear a*a<=1", /two sums/],
  ["first-batch --vary a=0:1 --linear a>=2", /meets "a>=2", where a is from 0 to 1/],
  ["first-batch --vary a=0:1 --max-ingredients 2", /need --mix/],
  ["first-batch --space space.json --out space.json", /space.json/],
])("refuses %s", (words, message) => {
  const { status, stderr } = matgpr(words);
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
});

it.each(["suggest runs.csv --maximize y", "first-batch runs.csv"])(
  "%s refuses a --where that the space would go against",
  (words) => {
    const narrowed = `${words} ${FLAGS} --where base=KOH`;
    expect(matgpr(narrowed).stderr).toContain("Add --hold base=KOH");
    expect(matgpr(`${narrowed} --hold base=KOH`).status).toBe(0);
  },
);
