import { gp } from "@matgpr/gp-core";
import { range, total } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { ACQUISITION_NAMES, cartesianGrid, sampleSpace, suggest } from "../src/index.ts";

const unit = { lower: 0, upper: 1 };
const square = { inputs: { a: unit, b: unit } };
const measure = (space, count, law) =>
  sampleSpace(space, count, 1)
    .objects()
    .map((row) => ({ ...row, y: law(row) }));
const fitIn = (space, count, law) => gp({ target: "y" }).fit(measure(space, count, law));
const rowsOf = async (models, options) =>
  (await suggest(models, { goal: "maximize", ...options })).recommendations.objects();
/** The top of the predicted mean. */
const topOf = async (fitted, space, options) =>
  (
    await rowsOf(fitted, {
      space,
      count: 1,
      acquisition: "upper_confidence_bound",
      beta: 0,
      ...options,
    })
  )[0];
function expectNear(row, expected, within) {
  for (const [name, value] of Object.entries(expected))
    expect(Math.abs(row[name] - value), name).toBeLessThanOrEqual(within);
}

const waves = ({ a, b }) => Math.sin(7 * a) * Math.cos(5 * b) + a;
const runs = measure(square, 14, waves).map((row) => ({ ...row, z: row.b - row.a ** 2 }));
const [y, z] = await Promise.all(
  ["y", "z"].map((target) => gp({ target, features: ["a", "b"] }).fit(runs)),
);
const grid = cartesianGrid({ a: range(81).map((i) => i / 80), b: range(81).map((i) => i / 80) })
  .toTable()
  .select("a", "b");

describe("finds an optimum that is known in closed form", async () => {
  const cube = { inputs: { a: unit, b: unit, c: unit, d: unit } };
  const bowl = (centre) => (row) =>
    -total(Object.entries(centre).map(([name, own]) => (row[name] - own) ** 2));
  const fitted = await fitIn(cube, 120, bowl({ a: 0.7, b: 0.6, c: 0.3, d: -0.3 }));

  it("on a face", async () => {
    const row = await topOf(fitted, cube);
    expectNear(row, { a: 0.7, b: 0.6, c: 0.3 }, 0.02);
    expect(row.d).toBe(0);
  });

  it("in a corner", async () => {
    const sloped = await fitIn(cube, 30, ({ a, b, c, d }) => a - b + c - d);
    expect(await topOf(sloped, cube)).toMatchObject({ a: 1, b: 0, c: 1, d: 0 });
  });

  // The nearest point of a plane w · x = t is the centre less w (w · centre − t) / |w|².
  it.each(["upper", "equals"])("on a slanted plane, given as %s", async (side) => {
    const row = await topOf(fitted, { ...cube, linear: [{ terms: { a: 1, b: 2 }, [side]: 1.4 }] });
    expectNear(row, { a: 0.6, b: 0.4, c: 0.3, d: 0 }, 0.02);
    expect(row.a + 2 * row.b).toBeLessThan(1.4 + 1e-9);
  });

  it.each([
    [4, { a: 0.5, b: 0.4, c: 0.1, d: 0 }],
    [2, { a: 0.55, b: 0.45, c: 0, d: 0 }],
    [1, { a: 1, b: 0, c: 0, d: 0 }],
  ])("in a mixture of at most %i", async (maxIngredients, expected) => {
    const row = await topOf(fitted, {
      mixtures: [{ ingredients: ["a", "b", "c", "d"], maxIngredients }],
    });
    expectNear(row, expected, 0.02);
    expect(row.d).toBe(0);
  });

  it("with an input held, or kept in a narrow window", async () => {
    expect(await topOf(fitted, { ...cube, hold: { a: 0.123_45 } })).toMatchObject({
      a: 0.123_45,
      d: 0,
    });
    const constraints = [
      { column: "a", lower: 0.2, upper: 0.2005 },
      { column: "b", allowed: [0.1, 0.55, 7] },
    ];
    expect(await topOf(fitted, cube, { constraints })).toMatchObject({ a: 0.2005, b: 0.55, d: 0 });
  });

  it("among labels, integers and decades", async () => {
    const inputs = {
      solvent: ["water", "dmf", "thf"],
      layers: { lower: 1, upper: 9, step: 1 },
      dose: { lower: 0.1, upper: 10, log: true },
    };
    const law = ({ solvent, layers, dose }) =>
      (solvent === "dmf") - ((layers - 6) / 4) ** 2 + dose / 10;
    expect(await topOf(await fitIn({ inputs }, 60, law), { inputs })).toMatchObject({
      solvent: "dmf",
      layers: 6,
      dose: 10,
    });
  });
});

describe("scores at least as well as a fine grid, with its columns", () => {
  const single = ACQUISITION_NAMES.filter(
    (name) => !/hypervolume|window|thompson|reduction/.test(name),
  );
  it.each([
    ...single.map((acquisition) => [y, { acquisition }]),
    [y, { goal: { y: 0.5 } }],
    [y, { pending: [{ a: 1, b: 0 }], failed: [{ a: 0.2, b: 0 }] }],
    [y, { trustRegion: { centers: [{ a: 0.5, b: 0.5 }], radius: 0.03 } }],
    [[y, z], {}],
    [[y, z], { goal: { y: "maximize", z: { lower: 0.5 } } }],
  ])("%#", async (models, options) => {
    const [found] = await rowsOf(models, { space: square, count: 1, ...options });
    const [listed] = await rowsOf(models, { candidates: grid, count: 1, ...options });
    expect(Object.keys(found)).toEqual(Object.keys(listed));
    expect(found.matgpr_acquisition).toBeGreaterThan(listed.matgpr_acquisition - 1e-3);
  });

  it("for each pick of a batch, given the earlier ones", async () => {
    const batch = await rowsOf(y, { space: square, count: 4 });
    for (const [place, row] of batch.entries()) {
      const [listed] = await rowsOf(y, {
        candidates: grid,
        count: 1,
        pending: batch.slice(0, place),
      });
      expect(row.matgpr_batch_score).toBeGreaterThan(listed.matgpr_batch_score - 1e-3);
    }
  });
});

it.each([
  { acquisition: "thompson_sampling" },
  { goal: "explore" },
  { goal: { y: { lower: 0.4, upper: 0.6 } } },
  { batch: "top" },
  { batch: "diverse" },
])("gives distinct rows, the same each time, with %j", async (options) => {
  const rows = await rowsOf(y, { space: square, count: 3, ...options });
  expect(new Set(rows.map(({ a, b }) => `${a} ${b}`)).size).toBe(3);
  expect(await rowsOf(y, { space: square, count: 3, ...options })).toEqual(rows);
});

it("chooses the level of fidelity too", async () => {
  const rows = measure(square, 24, waves).map((row, place) => ({
    ...row,
    level: place % 4 ? "cheap" : "dear",
  }));
  const fitted = await gp({
    target: "y",
    fidelity: { column: "level", levels: ["cheap", "dear"] },
  }).fit(rows);
  const options = { count: 1, cost: { cheap: 1, dear: 50 } };
  const [found] = await rowsOf(fitted, { space: square, ...options });
  const [listed] = await rowsOf(fitted, { candidates: grid, ...options });
  expect(found.level).toBe(listed.level);
  expect(found.matgpr_acquisition).toBeGreaterThan(listed.matgpr_acquisition - 1e-3);
});

describe("repeats", () => {
  it("are not offered, even in the corner where the best row is", async () => {
    const corner = { a: 1, b: 1, y: 2 };
    const fitted = await gp({ target: "y" }).fit([
      ...measure(square, 12, ({ a, b }) => a + b),
      corner,
    ]);
    expect(await topOf(fitted, square, { allowRepeats: true })).toMatchObject({ a: 1, b: 1 });
    const row = await topOf(fitted, square);
    expect(row.a + row.b).toBeCloseTo(1.999, 9);
  });

  it("leave a small space short, and then empty", async () => {
    const space = { inputs: { a: [1, 2, 3], b: ["x", "y"] } };
    const all = sampleSpace(space).objects();
    const fitted = await gp({ target: "y" }).fit(
      all.slice(0, 4).map((row, place) => ({ ...row, y: place })),
    );
    const { recommendations, warnings } = await suggest(fitted, {
      space,
      goal: "maximize",
      pending: [all[4]],
    });
    expect(recommendations.objects()).toMatchObject([all[5]]);
    expect(warnings.at(-1)).toMatch(/space ran short: 1 of the 5.*4 measured/);
    await expect(rowsOf(fitted, { space, pending: all })).rejects.toThrow(
      /nothing to suggest from the space/,
    );
  });
});

describe("the columns of a space and a model", () => {
  it.each([
    [{ space: { inputs: { a: unit } } }, /needs "b", and the space has only "a"/],
    [{ space: { ...square, hold: { bb: 1 } } }, /"bb" is held, but is no input/],
    [{ space: square, candidates: grid }, /either candidates or a space/],
    [{ space: square, count: 401 }, /400 experiments at most/],
    [
      { space: square, constraints: [{ column: "a", lower: 2 }] },
      /"a ≥ 2", since a is from 0 to 1/,
    ],
  ])("must agree: %#", (options, message) => expect(rowsOf(y, options)).rejects.toThrow(message));

  it("may be completed by a hold, and may have one that the model lacks", async () => {
    const space = { inputs: { a: unit, c: unit }, hold: { b: 0.5 } };
    const { recommendations, warnings } = await suggest(y, { space, goal: "maximize", count: 2 });
    expect([...recommendations.array("b")]).toEqual([0.5, 0.5]);
    expect(warnings).toEqual([expect.stringMatching(/does not read "c"/)]);
  });
});
