import { gp } from "@matgpr/gp-core";
import { range, seededRandom } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { firstBatch, suggest } from "../src/index.ts";

const random = seededRandom(1);
const grid = random.shuffle(
  range(588).map((id) => ({
    id,
    T: 300 + 50 * (id % 14),
    c: (Math.floor(id / 14) % 14) / 13,
    solvent: ["a", "b", "c"][Math.floor(id / 196)],
  })),
);
const measured = grid.slice(0, 18).map((row) => ({
  ...row,
  y: Math.sin(row.T / 150) + row.c * (row.solvent === "a" ? 1 : 0.3) + 0.05 * random.normal(),
  z: row.c ** 2 + row.T / 900 + 0.05 * random.normal(),
}));

const asIs = (value) => value;
const reversed = (row) => Object.fromEntries(Object.entries(row).reverse());
const inKelvin = (y) => 1000 * y + 273;
const converted = ({ T, c, y, z, ...rest }) => ({
  ...rest,
  T: 1.8 * T - 459.67,
  c: 100 * c,
  ...(y !== undefined && { y: inKelvin(y), z: 1e-6 * z }),
});

/** The same problem, with its tables and its values of y written another way. */
async function posed(rewrite, unit = asIs) {
  const table = rewrite(measured);
  const models = [
    await gp({ target: "y", ignore: ["z"] }).fit(table),
    await gp({ target: "z", ignore: ["y"] }).fit(table),
  ];
  const [failed, pending, candidates] = [[18, 21], [21, 24], [24]].map((ends) =>
    rewrite(grid.slice(...ends)),
  );
  return { models, table, failed, pending, candidates, unit };
}

const best = { y: "maximize" };
const REQUESTS = {
  "one objective": () => ({ goal: best }),
  "two objectives": () => ({ goal: { y: "maximize", z: "minimize" } }),
  "a value": ({ unit, pending }) => ({ goal: { y: unit(0.8) }, pending }),
  "a window": ({ unit }) => ({ goal: { y: { lower: unit(0.5), upper: unit(1) } } }),
  "a limit": ({ unit }) => ({ goal: { z: "minimize", y: { lower: unit(0.5) } } }),
  exploring: () => ({ goal: { y: "explore" } }),
  "a diverse batch": () => ({ goal: best, batch: "diverse" }),
  "Thompson sampling": () => ({ goal: best, acquisition: "thompson_sampling" }),
  "a confidence bound": () => ({ goal: best, acquisition: "upper_confidence_bound" }),
  "failed and pending rows": ({ failed, pending }) => ({ goal: best, failed, pending }),
};
const idsOf = async (batch) => (await batch).recommendations.array("id");

describe("picks are the same with other rows first, other columns first, and other units", async () => {
  const forms = [
    await posed(asIs),
    await posed((rows) => rows.toReversed()),
    await posed((rows) => rows.map(reversed)),
    await posed((rows) => rows.map(converted), inKelvin),
  ];
  async function expectAlike(choose) {
    const [first, ...others] = await Promise.all(forms.map((form) => idsOf(choose(form))));
    expect(others).toEqual([first, first, first]);
  }

  it.each(Object.entries(REQUESTS))("for %s", (_name, request) =>
    expectAlike((form) =>
      suggest(form.models, { ...request(form), candidates: form.candidates, count: 3 }),
    ),
  );

  it("for a first batch", async () => {
    await expectAlike(({ candidates }) => firstBatch({ candidates }));
    await expectAlike(({ candidates, table }) => firstBatch({ candidates, measured: table }));
  });

  it("in a space whose inputs are stated in another order", async () => {
    const inputs = {
      T: { lower: 300, upper: 950 },
      c: { lower: 0, upper: 1 },
      solvent: ["a", "b"],
    };
    const search = (space) => suggest(forms[0].models, { space, goal: best, count: 1 });
    for (const choose of [(space) => firstBatch({ space }), search]) {
      const [a, b] = [await choose({ inputs }), await choose({ inputs: reversed(inputs) })];
      expect(b.recommendations.objects()).toEqual(a.recommendations.objects());
      expect(b.recommendations.columnNames().join()).toContain("solvent,c,T");
    }
  });
});
