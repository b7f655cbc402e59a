import {
  crossValidate,
  equation,
  gp,
  laplacian,
  matern,
  observedSlopes,
  parseModel,
  predictGradient,
  rbf,
} from "matgpr";
import { describe, expect, it } from "vitest";
import { e, grid, rmse } from "./constraint-data.ts";

const x = grid(6, 0, 1);
const wave = {
  x,
  y: x.map((v, i) => Math.sin(9 * v) + 0.01 * e(i)),
  dydx: x.map((v) => 9 * Math.cos(9 * v)),
};
const fine = grid(50, 0, 1);
const errorOf = (fitted) =>
  rmse(
    fitted,
    { x: fine },
    fine.map((v) => Math.sin(9 * v)),
  );
const measured = observedSlopes("x", { slope: "dydx", noiseStd: 0.05 });
const fit = (constraint, table = { x, y: wave.y }, more = {}) =>
  gp({ target: "y", constraints: [constraint], ...more }).fit(table);

describe("observed slopes", () => {
  it("from a column are neither an input nor needed to predict, and cut the error", async () => {
    const fitted = await fit(measured, wave);
    expect([fitted.data.inputs, fitted.rows, fitted.virtualObservations]).toEqual([["x"], 6, 6]);
    const plain = await gp({ target: "y", features: ["x"] }).fit(wave);
    expect(await errorOf(fitted)).toBeLessThan((await errorOf(plain)) / 5);
  });

  it("are the same from an equation, an expression, a function and a table", async () => {
    const expected = await errorOf(await fit(measured, wave));
    for (const options of [
      { equation: "sin(9 * x)" },
      { slope: "9 * cos(9 * x)" },
      { slope: (row) => 9 * Math.cos(9 * row.x) },
      { slope: "dydx", table: { x, dydx: wave.dydx } },
    ])
      expect(
        await errorOf(await fit(observedSlopes("x", { ...options, noiseStd: 0.05 }))),
      ).toBeCloseTo(expected, 6);
  });

  it("may have gaps, and count on rows without a target, in every fold", async () => {
    const table = {
      x: [...x, 0.3, 0.7],
      y: [...wave.y, null, null],
      dydx: [null, ...wave.dydx.slice(1), 9 * Math.cos(2.7), 9 * Math.cos(6.3)],
    };
    const counts = [];
    const counting = {
      ...measured,
      observe: async (context) => {
        const observations = await measured.observe(context);
        counts.push(observations.targets.length);
        return observations;
      },
    };
    expect((await fit(measured, table)).virtualObservations).toBe(7);
    await crossValidate(gp({ target: "y", constraints: [counting] }), table, { folds: 6 });
    expect(counts.toSorted()).toEqual([6, 6, 6, 6, 6, 7]);
  });

  it("do not depend on units", async () => {
    const scaled = {
      x: x.map((v) => 300 + 1e3 * v),
      y: wave.y.map((v) => 1e-9 * v),
      dydx: wave.dydx.map((v) => 1e-12 * v),
    };
    const other = await fit(observedSlopes("x", { slope: "dydx", noiseStd: 0.05e-12 }), scaled);
    const { mean } = await (await fit(measured, wave)).predict({ x: [0.33] });
    expect(1e9 * (await other.predict({ x: [630] })).mean[0]).toBeCloseTo(mean[0], 5);
  });

  it("are in the target's units under a transform, on rows with and without a target", async () => {
    const f = (v) => Math.exp(3 * v + 0.5 * Math.sin(6 * v));
    const slope = (v) => f(v) * (3 + 3 * Math.cos(6 * v));
    const all = [...x, 0.1, 0.5, 0.9];
    const table = { x: all, y: all.map((v, i) => (i < 6 ? f(v) : null)), dydx: all.map(slope) };
    const fitted = await fit(measured, table, { transform: "log" });
    const {
      x: { mean },
    } = await predictGradient(fitted, { x: [0.2, 0.9] });
    expect([mean[0] / slope(0.2), mean[1] / slope(0.9)]).toEqual([
      expect.closeTo(1, 1),
      expect.closeTo(1, 1),
    ]);
  });

  it("inform an equation's parameters", async () => {
    const table = { x: [1, 1.01, 1.02, 3], y: [2, 2.04, 2.08, null], dydx: [4, null, null, 12] };
    const fitted = await fit(measured, table, {
      mean: equation("a * x^n", { parameters: { a: 1, n: 1.5 } }),
    });
    expect(fitted.parameters.n).toBeCloseTo(2, 1);
  });

  it("can be known at one value of the column, whatever the others are", async () => {
    const table = { x, z: [0, 1, 2, 0, 1, 2], y: x.map((v, i) => Math.tanh(2 * v) + (i % 3)) };
    const fitted = await fit(observedSlopes("x", { slope: 0, at: 1.3, noiseStd: 1e-3 }), table);
    expect(fitted.virtualObservations).toBe(3);
    expect(
      (await predictGradient(fitted, { x: [1.3], z: [1] }, { columns: ["x"] })).x.mean[0],
    ).toBeCloseTo(0, 3);
  });

  it("need a smooth kernel, or a step", async () => {
    await expect(fit(measured, wave, { kernel: laplacian() })).rejects.toThrow(
      /"laplacian" is not smooth in "x"/,
    );
    const averaged = observedSlopes("x", {
      slope: 4,
      step: 0.1,
      table: { x: [0.45] },
      noiseStd: 1e-4,
    });
    const { mean } = await (await fit(averaged, undefined, { kernel: laplacian() })).predict({
      x: [0.45, 0.55],
    });
    expect(mean[1] - mean[0]).toBeCloseTo(0.4, 5);
  });

  it("are saved and loaded", async () => {
    const fitted = await fit(observedSlopes("x", { slope: "dydx", table: wave, noiseStd: 0.05 }));
    expect(await errorOf(parseModel(JSON.stringify(fitted)))).toBe(await errorOf(fitted));
    const damaged = JSON.parse(JSON.stringify(fitted));
    damaged.components[0].assumed.points[0][2] = 7;
    expect(() => parseModel(JSON.stringify(damaged))).toThrow(/damaged/);
  });

  it("refuse options that clash, and a column without any slope", async () => {
    expect(() => observedSlopes("x", { noiseStd: 1 })).toThrow(/either slope or equation/);
    expect(() => observedSlopes("x", { slope: 1 })).toThrow(/noiseStd/);
    await expect(fit(measured)).rejects.toThrow(/no column "dydx"/);
  });
});

describe("predictGradient", () => {
  const rows = grid(20, 0, 1).map((a, i) => ({ a, b: 100 * ((i * 0.37) % 1), kind: "pq"[i % 2] }));
  const table = rows.map((row, i) => ({
    ...row,
    y: Math.exp(Math.sin(3 * row.a) + row.b / 100 + 0.02 * e(i)),
  }));
  const at = { a: 0.43, b: 61, kind: "p" };
  const around = (column, h) => [-h, h].map((move) => ({ ...at, [column]: at[column] + move }));

  it.each([
    ["RBF", { kernel: rbf({ ard: true }) }],
    ["two kernels", { kernel: [matern(), rbf()] }],
    ["an equation", { kernel: matern(), mean: equation("c * exp(k * b)") }],
  ])("agrees with differences of the mean and the covariance under %s", async (_, options) => {
    const fitted = await gp({ target: "y", ...options }).fit(table);
    const gradient = await predictGradient(fitted, [at]);
    expect(Object.keys(gradient)).toEqual(["a", "b"]);
    for (const [column, h] of [
      ["a", 1e-3],
      ["b", 0.1],
    ]) {
      const { mean } = await fitted.predict(around(column, h));
      const [first, shared, , second] = (
        await fitted.covariance(around(column, h), { noise: false })
      ).data;
      const own = gradient[column];
      expect(own.step).toBe(0);
      expect((own.mean[0] * 2 * h) / (mean[1] - mean[0])).toBeCloseTo(1, 3);
      expect((own.std[0] * 2 * h) / Math.sqrt(first + second - 2 * shared)).toBeCloseTo(1, 2);
    }
  });

  it("agrees with joint samples under a transform", async () => {
    const fitted = await gp({ target: "y", kernel: matern(), transform: "log" }).fit(
      table.slice(0, 8),
    );
    const far = [0.899, 0.901].map((a) => ({ ...at, a }));
    const draws = await fitted.sample(far, { count: 40_000, noise: false });
    const slopes = Float64Array.from(
      draws.toRows(),
      ([before, after]) => (after - before) / 0.002,
    ).sort();
    const { a } = await predictGradient(fitted, [{ ...at, a: 0.9 }], {
      columns: ["a"],
      level: 0.8,
    });
    const mean = slopes.reduce((sum, slope) => sum + slope) / slopes.length;
    for (const [own, sampled] of [
      [a.mean[0], mean],
      [a.lower[0], slopes[4000]],
      [a.upper[0], slopes[36_000]],
    ])
      expect(Math.abs(own - sampled) / a.std[0]).toBeLessThan(0.04);
  });

  it("averages over a step where the kernel has kinks, staying within the data", async () => {
    const fitted = await gp({ target: "y", transform: "standardize" }).fit(table);
    const { a } = await predictGradient(fitted, [at, { ...at, a: 0 }]);
    const { mean } = await fitted.predict([
      ...around("a", 0.05),
      { ...at, a: 0 },
      { ...at, a: 0.1 },
    ]);
    expect(a.step).toBeCloseTo(0.1, 12);
    expect([...a.mean]).toEqual([
      expect.closeTo((mean[1] - mean[0]) / 0.1, 8),
      expect.closeTo((mean[3] - mean[2]) / 0.1, 8),
    ]);
    expect((await predictGradient(fitted, [at], { step: { b: 5 } })).b.step).toBe(5);
  });

  it("marks dropped rows, and refuses what is not a numeric input", async () => {
    const fitted = await gp({ target: "y" }).fit(table);
    const { a } = await predictGradient(fitted, [{ ...at, b: null }, at], { missing: "drop" });
    expect([...a.mean].map(Number.isNaN)).toEqual([true, false]);
    await expect(predictGradient(fitted, [at], { columns: ["kind"] })).rejects.toThrow(
      /not among.*"a", "b"/,
    );
    await expect(predictGradient(fitted, [at], { steps: 1 })).rejects.toThrow(/no option "steps"/);
  });
});
