import { seededRandom } from "@matgpr/linalg";
import {
  composition,
  decreasing,
  equation,
  gp,
  increasing,
  knownLimit,
  laplacian,
  matern,
  parseModel,
  rbf,
} from "matgpr";
import { describe, expect, it } from "vitest";
import { deepestFall, e, grid, rmse, spanOf } from "./constraint-data.ts";

const ramp = (v) => Math.min(1, Math.max(0, (v - 0.3) / 0.3));
const x = grid(30, 0, 1);
const noisy = { x, y: x.map((v, i) => 1 + ramp(v) + 0.1 * e(i)) };
const fine = { x: grid(1500, 0, 1) };
const fit = (constraints, more = {}, table = noisy) =>
  gp({ target: "y", constraints, ...more }).fit(table);
const fallOf = async (fitted, table = fine, length, options) =>
  deepestFall((await fitted.predict(table, options)).mean, length);
const ALLOWED = 1e-3 * spanOf(noisy.y);

describe("data that obey a trend", () => {
  const line = { x: grid(10, 0, 9), y: grid(10, 0, 18).map((y, i) => y + 0.1 * e(i)) };
  it.each([{ minimumSlope: 0 }, { minimumSlope: 0, step: 2 }])(
    "are not flattened, with %o",
    async (options) => {
      const fitted = await fit([increasing("x", options)], {}, line);
      expect(await rmse(fitted, { x: grid(91, 0, 9) }, grid(91, 0, 18))).toBeLessThan(0.15);
      expect(Math.abs((await fitted.predict({ x: [9] })).mean[0] - 18)).toBeLessThan(0.3);
      expect([fitted.virtualObservations, fitted.warnings]).toEqual([0, []]);
    },
  );
});

describe("a trend", () => {
  it.each([
    ["the default kernel", {}],
    ["RBF", { kernel: rbf() }],
    ["a Laplacian kernel", { kernel: laplacian() }],
    ["two kernels", { kernel: [matern(), matern({ nu: 0.5 })] }],
    ["a log transform", { transform: "log" }],
    ["an equation that falls", { mean: equation("a + b * x + c * x^2 + d * x^3") }],
  ])("holds under %s", async (_, options) => {
    const [plain, fitted] = [await fit([], options), await fit([increasing("x")], options)];
    expect(await fallOf(plain)).toBeGreaterThan(5 * ALLOWED);
    expect(await fallOf(fitted)).toBeLessThan(ALLOWED);
    expect([fitted.rows, fitted.warnings]).toEqual([30, []]);
  });

  it("predicts a noisy ramp better", async () => {
    const truth = fine.x.map((v) => 1 + ramp(v));
    expect(await rmse(await fit([increasing("x")]), fine, truth)).toBeLessThan(
      await rmse(await fit([]), fine, truth),
    );
  });

  it("decreases as its mirror image increases, in any units", async () => {
    const mirror = { x: x.map((v) => 300 + 1e3 * v), y: noisy.y.map((y) => -1e-12 * y) };
    const { mean } = await (await fit([decreasing("x")], {}, mirror)).predict({
      x: fine.x.map((v) => 300 + 1e3 * v),
    });
    expect(
      await rmse(
        await fit([increasing("x")]),
        fine,
        [...mean].map((y) => -1e12 * y),
      ),
    ).toBeLessThan(1e-3);
  });

  it.each([undefined, "log"])("keeps a minimum slope under the transform %s", async (transform) => {
    const { mean } = await (
      await fit([increasing("x", { minimumSlope: 0.2 })], { transform })
    ).predict(fine);
    expect(deepestFall(mean.map((y, i) => y - 0.2 * fine.x[i]))).toBeLessThan(ALLOWED);
  });

  it("holds beyond the data if told to, and out to a known limit", async () => {
    const wide = { x: grid(1500, -1, 3) };
    expect(await fallOf(await fit([increasing("x")]), wide)).toBeGreaterThan(0.1);
    expect(await fallOf(await fit([increasing("x", { from: -1, to: 3 })]), wide)).toBeLessThan(
      ALLOWED,
    );
    const limited = await fit([increasing("x"), knownLimit("x", { at: 3, value: 2.1 })]);
    expect(await fallOf(limited, { x: grid(1500, 0, 3) })).toBeLessThan(ALLOWED);
  });

  it("can rise in one range and fall in another", async () => {
    const hill = { x, y: x.map((v, i) => Math.min(ramp(2 * v), ramp(2 - 2 * v)) + 0.1 * e(i)) };
    const fitted = await fit(
      [increasing("x", { to: 0.5 }), decreasing("x", { from: 0.5 })],
      {},
      hill,
    );
    for (const end of [0, 1])
      expect(await fallOf(fitted, { x: grid(500, end, 0.5) })).toBeLessThan(ALLOWED);
    expect(fitted.warnings).toEqual([]);
  });

  it("allows wiggles shorter than its step, or smaller than its noise", async () => {
    const wavy = { x, y: x.map((v) => v + 0.1 * Math.sin(30 * v)) };
    expect((await fit([increasing("x", { step: 0.25 })], {}, wavy)).virtualObservations).toBe(0);
    const fall = await fallOf(await fit([increasing("x", { noiseStd: 0.05 })], {}, wavy));
    expect(fall).toBeGreaterThan(0.01);
    expect(fall).toBeLessThan(0.052);
  });

  it("holds against data that contradict it, with a warning", async () => {
    const fitted = await fit([decreasing("x")]);
    expect(deepestFall((await fitted.predict(fine)).mean.toReversed())).toBeLessThan(ALLOWED);
    expect(fitted.warnings).toEqual([
      expect.stringMatching(/data contradict.*"y" decreases with "x"/),
    ]);
  });

  it("warns if it cannot be made to hold", async () => {
    const fitted = await fit(
      [increasing("x")],
      { features: ["z"], mean: equation("2 - x") },
      { ...noisy, z: x.map((_, i) => i % 3) },
    );
    expect(fitted.warnings.join()).toMatch(/"x" could not be made to hold/);
  });

  it("survives saving, and lets later rows raise a plateau", async () => {
    const fitted = await fit([increasing("x")]);
    expect((await parseModel(JSON.stringify(fitted)).predict(fine)).mean).toEqual(
      (await fitted.predict(fine)).mean,
    );
    const riseOf = async (before) => {
      const after = await before.condition({ x: grid(10, 0.95, 1), y: new Array(10).fill(2.4) });
      return (await after.predict({ x: [1] })).mean[0] - (await before.predict({ x: [1] })).mean[0];
    };
    expect(await riseOf(fitted)).toBeGreaterThan(0.7 * (await riseOf(await fit([]))));
  });

  it("refuses a column that is not a numeric input, an empty range and a negative slope", async () => {
    await expect(fit([increasing("y")])).rejects.toThrow(/"y" is not among/);
    await expect(fit([increasing("x", { from: 2 })])).rejects.toThrow(/from 2 to 1/);
    expect(() => decreasing("x", { minimumSlope: -1 })).toThrow(/minimumSlope/);
  });
});

describe("trends among other inputs", () => {
  const { uniform, normal } = seededRandom(1);
  const formulas = ["Fe", "FeNi", "FeNi3", "Ni", "FeCr"];
  const draw = (i) => ({
    x: uniform(),
    z: uniform(),
    route: "ab"[i % 2],
    formula: formulas[i % 5],
  });
  const rows = grid(40, 0, 39)
    .map(draw)
    .map((row, i) => {
      const y = ramp(row.x) - ramp(row.z) + 0.3 * (i % 2) + 0.2 * (i % 5);
      return {
        ...row,
        y: y + 0.1 * normal(),
        w: 3 * y + 0.3 * normal(),
        level: i % 3 ? "cheap" : "dear",
      };
    });
  const within = (column, share) =>
    Math.min(...rows.map((row) => row[column])) + share * spanOf(rows.map((row) => row[column]));
  const lines = (column, from, to) =>
    grid(60, 0, 59)
      .map(draw)
      .flatMap((row) =>
        grid(50, from, to).map((share) => ({
          ...row,
          x: within("x", row.x),
          z: within("z", row.z),
          [column]: within(column, share),
        })),
      );
  const features = ["x", "z", "route", composition("formula")];

  it("hold together, for every label and material", async () => {
    const fitted = await fit([increasing("x"), decreasing("z")], { features }, rows);
    const allowed = 1e-3 * spanOf(rows.map(({ y }) => y));
    expect(await fallOf(await fit([], { features }, rows), lines("x", 0, 1), 50)).toBeGreaterThan(
      allowed,
    );
    expect(await fallOf(fitted, lines("x", 0, 1), 50)).toBeLessThan(allowed);
    expect(await fallOf(fitted, lines("z", 1, 0), 50)).toBeLessThan(allowed);
  });

  it("hold for one of several targets, and at the target fidelity", async () => {
    const allowed = 1e-3 * spanOf(rows.map(({ w }) => w));
    const tasks = await fit(
      [increasing("x", { target: "w" })],
      { target: ["y", "w"], features: ["x", "z"] },
      rows,
    );
    expect(await fallOf(tasks, lines("x", 0, 1), 50, { target: "w" })).toBeLessThan(allowed);
    const fidelity = { column: "level", levels: ["cheap", "dear"] };
    const levels = await fit(
      [increasing("x")],
      { target: "w", features: ["x", "z"], fidelity },
      rows,
    );
    expect(await fallOf(levels, lines("x", 0, 1), 50)).toBeLessThan(allowed);
  });
});
