import { gp } from "@matgpr/gp-core";
import { range, seededRandom } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { logImprovement } from "../src/acquisitions/tails.ts";
import { suggest } from "../src/index.ts";

const model = gp({ target: "y" });
const grid = (steps) => ({ x: range(steps + 1).map((i) => i / steps) });
const fitTo = ({ x }, f) => model.fit({ x, y: x.map(f) });
const pick = async (fitted, options) =>
  (await suggest(fitted, { goal: "maximize", ...options })).recommendations.array("x");
const span = (values) => Math.max(...values) - Math.min(...values);
const hill = (x) => -((x - 0.6) ** 2);

describe("repeats of x = 0, 0.25, 0.5, 0.75, 1 in a pool with 0.1, 0.1, 0.3", async () => {
  const fitted = await fitTo(grid(4), hill);
  const candidates = { x: [...grid(4).x, 0.1, 0.1, 0.3] };

  it("are left out, with a warning that the pool ran short", async () => {
    const { recommendations, warnings } = await suggest(fitted, { candidates, goal: "maximize" });
    expect(recommendations.array("x").sort()).toEqual([0.1, 0.3]);
    expect(warnings.join()).toMatch(/ran short: 2 of the 5.*5 measured/);
  });

  it("include pending rows, to within rounding", async () => {
    expect(await pick(fitted, { candidates, pending: [{ x: 0.1 + 0.2 }] })).toEqual([0.1]);
  });

  it("include rows that a spreadsheet has shortened, but no close neighbours", async () => {
    const near = async (x, pending) =>
      (await pick(fitted, { candidates: { x: [x, 0.9] }, pending: [{ x: pending }] })).length === 1;
    expect(await near(1 / 6, 0.166666667)).toBe(true);
    expect(await near(0.0000123456789, 1.23457e-5)).toBe(true);
    expect(await near(0.1234567, 0.123457)).toBe(false);
    expect(await near(1 / 6, 1 / 6 + 1e-7)).toBe(false);
    expect(await near(2_450_000_123, 2_450_000_000)).toBe(false);
  });

  it("can be asked for", async () =>
    expect(await pick(fitted, { candidates, allowRepeats: true })).toHaveLength(5));

  it("are named when they empty the pool", () =>
    expect(pick(fitted, { candidates: grid(4) })).rejects.toThrow(
      /nothing to suggest.*5 measured/,
    ));

  it("are not blamed when a constraint empties it", () =>
    expect(pick(fitted, { candidates, constraints: [{ column: "x", lower: 2 }] })).rejects.toThrow(
      /nothing to suggest.*8 against the constraint "x ≥ 2"/,
    ));

  it("do not include rows that only the model cannot tell apart", async () => {
    const onPhases = await model.fit({ x: [0, 1, 2], phase: ["a", "b", "a"], y: [1, 3, 2] });
    expect(
      await pick(onPhases, { candidates: { x: [1, 1, 1], phase: ["b", "c", "d"] } }),
    ).toHaveLength(2);
  });
});

describe("a batch on sin 12x", async () => {
  const fitted = await fitTo(grid(5), (x) => Math.sin(12 * x));
  const candidates = grid(1000);

  it("spreads out, unless the top scores are asked for", async () => {
    expect(span(await pick(fitted, { candidates }))).toBeGreaterThan(0.1);
    expect(span(await pick(fitted, { candidates, batch: "top" }))).toBeLessThan(0.01);
  });

  it("goes on from pending rows as from its own picks", async () => {
    const all = await pick(fitted, { candidates });
    expect(await pick(fitted, { candidates, pending: { x: all.slice(0, 2) }, count: 3 })).toEqual(
      all.slice(2),
    );
  });
});

it.each([0.1, 0])("spreads out when twenty targets are all %d", async (value) => {
  const flat = await fitTo({ x: range(20).map((i) => i / 19) }, () => value);
  const picks = await pick(flat, { candidates: grid(1000), count: 5 });
  expect(span(picks)).toBeGreaterThan(0.5);
  const sorted = [...picks].sort((a, b) => a - b);
  expect(Math.min(...sorted.slice(1).map((x, place) => x - sorted[place]))).toBeGreaterThan(0.02);
});

it("warns of a reference point that no pick is likely to beat", async () => {
  const models = [
    await fitTo(grid(4), hill),
    await gp({ target: "z" }).fit({ ...grid(4), z: grid(4).x }),
  ];
  const goal = { y: "maximize", z: "minimize" };
  const warnings = async (referencePoint) =>
    (await suggest(models, { candidates: grid(20), goal, referencePoint })).warnings;
  expect(await warnings({ y: 50 })).toEqual([expect.stringMatching(/reference point in "y"/)]);
  expect(await warnings({ y: -1, z: -50 })).toHaveLength(1);
  expect(await warnings({ y: -0.2, z: 0.9 })).toEqual([]);
});

it("picks what scoring the whole pool after every pick would", async () => {
  const { uniform } = seededRandom(2);
  const points = (count) => range(count).map(() => [uniform(), uniform(), uniform()]);
  const [train, candidates] = [points(25), points(3000)];
  const fitted = await gp().fit(
    train,
    train.map(([a, b, c]) => Math.sin(7 * a) + b * c + 0.2 * uniform()),
  );
  const pool = (await fitted.encode(candidates)).points;
  const expected = [];
  for (
    let { posterior } = fitted.fit;
    expected.length < 8;
    posterior = posterior.believe(pool.selectRows(expected.slice(-1)))
  ) {
    const [{ mean }] = await posterior.moments(posterior.measuredPoints);
    const [at] = await posterior.moments(pool);
    const best = Math.max(...mean);
    const scores = at.latentVariance
      .map(Math.sqrt)
      .map((std, row) => Math.log(std) + logImprovement((at.mean[row] - best) / std));
    expected.push(scores.indexOf(Math.max(...scores)));
  }
  expect((await suggest(fitted, { candidates, goal: "maximize", count: 8 })).indices).toEqual(
    expected,
  );
});

it("makes the same first pick on −(x − 0.6)² in any units and either direction, and reports in the user's", async () => {
  const firsts = [];
  for (const [factor, goal] of [
    [1, "maximize"],
    [1e-15, "maximize"],
    [-1, "minimize"],
  ]) {
    const fitted = await fitTo(grid(4), (x) => factor * hill(x));
    const first = (await suggest(fitted, { candidates: grid(100), goal })).recommendations.object(
      0,
    );
    const { mean, std } = await fitted.predict([first]);
    expect(first).toMatchObject({
      matgpr_rank: 1,
      matgpr_candidate_index: Math.round(100 * first.x),
      matgpr_predicted_mean: mean[0],
      matgpr_predicted_std: std[0],
    });
    firsts.push(first.x);
  }
  expect(new Set(firsts).size).toBe(1);
  expect(firsts[0]).toBeGreaterThanOrEqual(0.52);
  expect(firsts[0]).toBeLessThanOrEqual(0.7);
});

it.each([0.1, 0])("spreads out when every target is %d", async (value) => {
  const picks = (
    await pick(await fitTo({ x: grid(19).x.map((x) => x / 4) }, () => value), {
      candidates: grid(100),
    })
  ).sort();
  expect(span(picks)).toBeGreaterThan(0.5);
  expect(Math.min(...picks.slice(1).map((x, i) => x - picks[i]))).toBeGreaterThan(0.05);
});

it("matches the pool's columns by name, and points into it past rows with gaps", async () => {
  const fitted = await model.fit({ a: [0, 1, 2, 3], b: [1, 0, 3, 2], y: [0, 1, 3, 2] });
  const [a, b] = [
    [0.5, 2.2, 9],
    [0.5, 2.8, 1],
  ];
  const indices = async (candidates, missing) =>
    (await suggest(fitted, { candidates, goal: "maximize", missing })).indices;
  expect(await indices({ b, a })).toEqual(await indices({ a, b }));
  expect(await indices({ a: [null, ...a], b: [1, ...b] }, "drop")).toEqual(
    (await indices({ a, b })).map((row) => row + 1),
  );
  await expect(indices({ a })).rejects.toThrow(/no column "b"/);
  await expect(suggest(fitted, { candidates: { a, b } })).rejects.toThrow(/"goal"/);
});
