import { range } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { gp, knownNoise } from "../src/index.ts";
import { expectClose, midpoints, sine, sineError } from "./data.ts";

const model = gp({ target: "y" });
const fitted = await model.fit(sine);
const plain = await fitted.predict({ x: midpoints });

describe("units and offsets do not matter", () => {
  it.each([
    ["as given", (x) => x],
    ["×1e4", (x) => x * 1e4],
    ["×1e-9", (x) => x * 1e-9],
    ["+1e9", (x) => x + 1e9],
  ])("sine data with x %s", async (_name, change) => {
    const { mean } = await (await model.fit({ x: sine.x.map(change), y: sine.y })).predict({
      x: midpoints.map(change),
    });
    expect(sineError(mean)).toBeLessThan(0.04);
    expectClose(mean, plain.mean, 1e-3);
  });

  it.each([
    [1e-15, 0],
    [1, 1e9],
  ])("sine data with y×%d + %d", async (factor, offset) => {
    const { mean, std } = await (
      await model.fit({ x: sine.x, y: sine.y.map((y) => y * factor + offset) })
    ).predict({ x: midpoints });
    expectClose(
      mean.map((y) => (y - offset) / factor),
      plain.mean,
      1e-3,
    );
    expectClose(
      std.map((y) => y / factor),
      plain.std,
      1e-3,
    );
  });

  it.each([1, 1000])("known noise of 5 on an outlier, ×%d", async (factor) => {
    const table = {
      x: sine.x,
      y: sine.y.map((y, i) => factor * (y + (i === 10 ? 1 : 0))),
      error: sine.y.map((_, i) => factor * (i === 10 ? 5 : 0.05)),
    };
    const { mean } = await (await model.with({ noise: knownNoise("error") }).fit(table)).predict({
      x: midpoints,
    });
    expect(sineError(mean.map((y) => y / factor))).toBeLessThan(0.04);
  });
});

it("matches columns a, b by name, and names b when it is absent", async () => {
  const b = sine.x.map((x) => Math.cos(9 * x));
  const onBoth = await model.fit({ a: sine.x, b, y: sine.y });
  expect(await onBoth.predict({ b, a: sine.x })).toEqual(await onBoth.predict({ a: sine.x, b }));
  await expect(onBoth.predict({ a: sine.x })).rejects.toThrow(/no column "b"/);
});

it("takes replicates at x = 0, 1, 2 as noise", async () => {
  const rows = range(12).map((i) => ({ x: i >> 2, y: [1, 3, 2][i >> 2] + (i % 2 ? -0.5 : 0.5) }));
  const { mean, std } = await (await model.fit(rows)).predict([{ x: 1 }]);
  expectClose(mean, [2.9], 0.15);
  expectClose(std, [0.65], 0.15);
});

describe("a column of 7s", async () => {
  const withSevens = await model.fit({ ...sine, c: sine.x.map(() => 7) });

  it("changes nothing, and can be left out later", async () => {
    for (const table of [{ x: midpoints, c: midpoints.map(() => 7) }, { x: midpoints }]) {
      const { mean, std, warnings } = await withSevens.predict(table);
      expectClose([...mean, ...std], [...plain.mean, ...plain.std], 1e-3);
      expect(warnings).toEqual([]);
    }
  });

  it("says nothing of 8, where the prior's variance is added", async () => {
    const { mean, latentStd, warnings } = await withSevens.predict({ x: [0.5, 0.5], c: [7, 8] });
    const { "matern.variance": smooth, "laplacian.variance": rough } = withSevens.parameters;
    const prior = withSevens.fit.records[0].widening * (smooth + rough);
    expectClose([mean[1], latentStd[1] ** 2], [mean[0], latentStd[0] ** 2 + prior], 1e-10);
    expect(warnings.join()).toMatch(/"c" never varied/);
  });

  it("lets later rows at 8 differ from those at 7", async () => {
    const updated = await withSevens.condition({
      x: sine.x,
      c: sine.x.map(() => 8),
      y: sine.y.map((y) => y + 2),
    });
    expectClose(
      (await updated.predict({ x: [0.5, 0.5], c: [7, 8] })).mean,
      [Math.sin(3), Math.sin(3) + 2],
      0.1,
    );
  });
});

it("does not take a table pasted twice as proof that there is no noise", async () => {
  const twice = await model.fit({ x: [...sine.x, ...sine.x], y: [...sine.y, ...sine.y] });
  expect(twice.parameters["noise.std"]).toBeCloseTo(fitted.parameters["noise.std"], 6);
  expect(twice.warnings.join()).toMatch(/20 rows repeat another exactly/);
});

it.each(["x", "y"])("points at a -999 in %s", async (column) => {
  expect(fitted.warnings).toEqual([]);
  const { warnings } = await model.fit({ ...sine, [column]: sine[column].with(6, -999) });
  expect(warnings.join()).toContain(`"${column}", row 6: -999 lies so far`);
});

describe("very little to learn from", () => {
  it("refuses one row", () =>
    expect(model.fit([{ x: 0, y: 1 }])).rejects.toThrow(/at least two rows/));

  it("predicts twenty targets of 0.1, with a warning", async () => {
    const flat = await model.fit({ x: sine.x, y: sine.x.map(() => 0.1) });
    const { mean, std } = await flat.predict({ x: midpoints });
    expectClose(
      mean,
      midpoints.map(() => 0.1),
      1e-12,
    );
    expect(std.every((value) => value > 0 && value < Infinity)).toBe(true);
    expect(flat.warnings.join()).toMatch(/Every value of "y" is 0.1/);
  });

  it("predicts between (0, 1) and (1, 2)", async () => {
    const { mean, std } = await (await model.fit({ x: [0, 1], y: [1, 2] })).predict({ x: [0.5] });
    expectClose(mean, [1.5], 0.05);
    expect(std[0] > 0 && std[0] < Infinity).toBe(true);
  });

  it("copes with repeated rows that are said to have no noise", async () => {
    const exact = await model
      .with({ noise: knownNoise("error") })
      .fit({ x: [0, 0, 1, 1, 2, 2], y: [1, 1, 3, 3, 2, 2], error: [0, 0, 0, 0, 0, 0] });
    expectClose((await exact.predict({ x: [0, 1, 2] })).mean, [1, 3, 2], 1e-4);
  });
});

describe.each([
  ["fit", (table, missing) => model.with({ missing }).fit(table)],
  ["fit with separate targets", ({ x, y }, missing) => model.with({ missing }).fit({ x }, y)],
  [
    "condition",
    async (table, missing) => (await model.with({ missing }).fit(sine)).condition(table),
  ],
])("%s", (_name, learn) => {
  it("names the row and column of a NaN", () =>
    expect(learn({ ...sine, x: sine.x.with(3, Number.NaN) }, "error")).rejects.toMatchObject({
      message: expect.stringMatching(/"x", row 3/),
      row: 3,
      column: "x",
    }));

  it.each(["x", "y"])("refuses Infinity in %s, even when imputing", (column) =>
    expect(learn({ ...sine, [column]: sine[column].with(4, Infinity) }, "impute")).rejects.toThrow(
      `"${column}", row 4: Infinity`,
    ),
  );
});

it("predicts 0.5 alike alone and in a batch, and is unsure at 100", async () => {
  const alone = await fitted.predict({ x: [0.5] });
  const batch = await fitted.predict({ x: [...midpoints, 0.5, 100] });
  expectClose([batch.mean[19], batch.std[19]], [alone.mean[0], alone.std[0]], 1e-10);
  expectClose(alone.std, [0.07], 0.03);
  expect(batch.std[20]).toBeGreaterThan(5 * alone.std[0]);
  expect(batch.std[20]).toBeLessThan(Infinity);
});

it("uses time although it counts the rows, and leaves ID out", async () => {
  const counter = range(20).map((i) => i + 1);
  const { data } = await model.fit({ time: counter, ID: counter, y: sine.y });
  expect(data.inputs).toEqual(["time"]);
  expect(data.leftOut).toEqual([{ column: "ID", reason: "an id or row number" }]);
});
