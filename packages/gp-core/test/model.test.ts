import { categorical, toTable } from "@matgpr/data";
import { laplacian, matern, rbf } from "@matgpr/kernels";
import { average, Matrix, memoryUsage, range, standardDeviation, toMlMatrix } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { gp, knownNoise, modelFromJson } from "../src/index.ts";
import { expectClose, midpoints, sine, wobble } from "./data.ts";

const model = gp({ target: "y" });
const fitted = await model.fit(sine);

describe("tables", () => {
  const asRows = sine.x.map((x) => [x]);

  it.each([
    ["row objects", () => model.fit(sine.x.map((x, i) => ({ x, y: sine.y[i] })))],
    [
      "an arquero table",
      () => model.fit(toTable({ x: [5, ...sine.x], y: [5, ...sine.y] }).filter("d.x < 2")),
    ],
    ["arrays", () => gp().fit(asRows, sine.y)],
    ["a matrix", () => gp().fit(Matrix.fromRows(asRows), Float64Array.from(sine.y))],
    ["an ml-matrix", () => gp().fit(toMlMatrix(Matrix.fromRows(asRows)), sine.y)],
  ])("may be %s", async (_name, fit) =>
    expect((await fit()).logMarginalLikelihood).toBe(fitted.logMarginalLikelihood),
  );

  it("may hold categories, and an unseen one widens the error bar", async () => {
    const rows = range(40).map((i) => ({
      x: i / 39,
      phase: i % 2 ? "fcc" : "bcc",
      y: i / 39 + 2 * (i % 2) + 0.02 * wobble(i),
    }));
    const { mean, std, warnings } = await (await model.fit(rows)).predict({
      x: [0.5, 0.5, 0.5],
      phase: ["bcc", "fcc", "hcp"],
    });
    expectClose(mean.slice(0, 2), [0.5, 2.5], 0.03);
    expect(std[2]).toBeGreaterThan(5 * std[0]);
    expect(warnings.join()).toMatch(/"hcp"/);
  });
});

describe("gaps", () => {
  const table = {
    x: sine.x.with(2, null),
    kind: sine.x.map((_, i) => (i === 5 ? "" : i % 3 ? "a" : "b")),
    y: sine.y.with(7, null),
  };
  const counts = {
    inputRows: 20,
    rowsWithMissingFeatures: 2,
    rowsWithMissingTarget: 1,
    featureMissingCounts: { x: 1, kind: 1 },
  };

  it("are dropped and counted", async () => {
    const dropping = await model.with({ missing: "drop" }).fit(table);
    expect(dropping.data.missing).toMatchObject({
      ...counts,
      outputRows: 17,
      droppedRows: 3,
      imputedFeatures: [],
    });
    const { mean, missing } = await dropping.predict({ x: [null, 0.5], kind: ["a", "a"] });
    expect([...mean]).toEqual([
      Number.NaN,
      (await dropping.predict([{ x: 0.5, kind: "a" }])).mean[0],
    ]);
    expect(missing).toMatchObject({ stage: "predict", droppedRows: 1 });
  });

  it("are imputed from the training rows", async () => {
    const imputing = await model.with({ missing: "impute" }).fit(table);
    expect(imputing.data.missing).toMatchObject({
      ...counts,
      outputRows: 19,
      imputedFeatures: ["x", "kind"],
      imputationStrategy: "median",
    });
    const { mean } = await imputing.predict({ x: [null, 10.5 / 19, 1e6], kind: [null, "a", "b"] });
    expect(mean[0]).toBeCloseTo(mean[1], 12);
  });

  it("can be counted before predicting", async () => {
    expect(await fitted.summarizeMissing({ x: [null, 1] })).toMatchObject({
      policy: "error",
      featureMissingCounts: { x: 1 },
    });
  });

  it("cannot fill a column with no values", () =>
    expect(
      gp({ target: "y", features: ["x", "b"], missing: "impute" }).fit({
        ...sine,
        b: sine.x.map(() => null),
      }),
    ).rejects.toThrow(/"b" has no values/));
});

describe("a prediction", () => {
  it("has intervals at any level, with and without noise", async () => {
    const textbook = await gp({ target: "y", kernel: matern() }).fit(sine);
    const prediction = await textbook.predict({ x: midpoints });
    const { mean, std, latentStd, upper } = prediction;
    expectClose(
      upper,
      mean.map((value, i) => value + 1.959963984540054 * std[i]),
      1e-12,
    );
    expectClose(
      prediction.interval(0.5, { noise: false }).lower,
      mean.map((value, i) => value - 0.6744897501960817 * latentStd[i]),
      1e-12,
    );
    expectClose(
      std,
      latentStd.map((value) => Math.hypot(value, textbook.parameters["noise.std"])),
      1e-12,
    );
    await expect(fitted.predict({ x: [0] }, { level: 95 })).rejects.toThrow(/level.*got 95/);
  });

  it("takes a row's own known noise, or else the pooled one", async () => {
    const known = await model
      .with({ noise: knownNoise("error") })
      .fit({ ...sine, error: sine.x.map((_, i) => (i % 2 ? 0.01 : 0.07)) });
    const noiseOf = ({ std, latentStd }) =>
      std.map((value, i) => Math.sqrt(value ** 2 - latentStd[i] ** 2));
    expect(known.data.inputs).toEqual(["x"]);
    expectClose(noiseOf(await known.predict({ x: [0.5, 0.5], error: [2, null] })), [2, 0.05], 1e-9);
    expectClose(noiseOf(await known.predict({ x: [0.5] })), [0.05], 1e-9);
  });

  it("of an empty table is empty", async () =>
    expect((await fitted.predict({ x: [] })).mean).toHaveLength(0));
});

it("predicts a wide pool in chunks as it does a few of its rows", async () => {
  const names = range(300).map((index) => `c${index}`);
  const tableOf = (rows) =>
    Object.fromEntries(
      names.map((name, index) => [name, Float64Array.from(rows, (row) => wobble(row + 7 * index))]),
    );
  const wide = await gp({ kernel: rbf(), missing: "drop" }).fit(tableOf(range(20)), sine.y);
  const pool = tableOf(range(30_000));
  pool.c5[29_000] = Number.NaN;
  const [all, few] = [await wide.predict(pool), await wide.predict(tableOf([3, 29_999]))];
  expect([all.mean[3], all.mean[29_000], all.mean[29_999]]).toEqual([
    few.mean[0],
    Number.NaN,
    few.mean[1],
  ]);
  expect(all.missing).toMatchObject({ inputRows: 30_000, droppedRows: 1 });
});

it("averages several kernels as a mixture", async () => {
  const at = { x: [1.3, 1.5] };
  const [mixture, ...parts] = await Promise.all(
    [[rbf(), laplacian()], rbf(), laplacian()].map((kernel) => model.with({ kernel }).fit(sine)),
  );
  const [mixed, first, second] = await Promise.all(
    [mixture, ...parts].map((one) => one.predict(at)),
  );
  expectClose(
    mixed.mean,
    first.mean.map((mean, i) => (mean + second.mean[i]) / 2),
    1e-12,
  );
  expect(Math.exp(mixed.logDensity([0, 0])[0])).toBeCloseTo(
    (Math.exp(first.logDensity([0, 0])[0]) + Math.exp(second.logDensity([0, 0])[0])) / 2,
    12,
  );
  expect((await mixture.covariance(at)).get(1, 1)).toBeCloseTo(mixed.std[1] ** 2, 12);

  const draws = (await mixture.sample(at, { count: 40_000 })).column(0);
  expectClose([average(draws), standardDeviation(draws)], [mixed.mean[0], mixed.std[0]], 0.015);
  expect(draws.filter((draw) => draw < mixed.quantile(0.1)[0]).length / draws.length).toBeCloseTo(
    0.1,
    2,
  );
});

it("samples smooth paths on a fine grid", async () => {
  const smooth = await model.with({ kernel: rbf() }).fit(sine);
  const path = (await smooth.sample({ x: range(300).map((i) => i / 299) }, { noise: false })).row(
    0,
  );
  expect(Math.max(...path.slice(1).map((value, i) => Math.abs(value - path[i])))).toBeLessThan(
    0.03,
  );
});

it("conditions on new rows without a refit", async () => {
  const updated = await fitted.condition({ x: [2, 3], y: [4, null] });
  expect([fitted.rows, updated.rows, updated.data.missing.rowsWithMissingTarget]).toEqual([
    20, 21, 1,
  ]);
  expect(updated.parameters["noise.std"]).toBe(fitted.parameters["noise.std"]);
  expectClose((await updated.predict({ x: [2] })).mean, [4], 0.05);
  expect(updated.leaveOneOut().mean[20]).toBeCloseTo((await fitted.predict({ x: [2] })).mean[0], 9);
});

it("is described by its JSON", async () => {
  const described = gp({
    target: "y",
    features: ["x", categorical("k")],
    kernel: rbf({ lengthscale: { fixed: 2 } }),
  });
  const table = { ...sine, k: sine.x.map((_, i) => i % 2) };
  expect(
    (await modelFromJson(JSON.parse(JSON.stringify(described))).fit(table)).parameters,
  ).toEqual((await described.fit(table)).parameters);
});

it.each([
  [() => fitted.predict(sine, { levle: 0.5 }), /no option "levle"/],
  [() => model.fit(sine, { restarts: 5 }), /no option "restarts"/],
  [() => model.fit({ ...sine, y: sine.y.map((y) => y * 1e-200) }), /below 1e-100/],
  [
    async () => (await model.fit({ k: ["a", "b"], y: [1, 2] })).condition([{ k: "c", y: 9 }]),
    /"k", row 0.*not fitted with this label/,
  ],
  [() => gp({ traget: "y" }), /traget/],
  [() => gp({ kernel: "matern" }), /"kernel": expected a kernel/],
  [() => gp({ target: "y", features: ["x", "y"] }).fit(sine), /"y" is the target/],
  [() => gp({ target: "y", features: ["x", "x"] }).fit(sine), /used twice: "x"/],
  [() => model.fit({ y: sine.y, id: sine.x }), /no column to predict "y" from. "id" is an id/],
  [() => model.fit({ x: [1, 1], y: [1, 2] }), /same inputs/],
  [() => model.fit(Promise.resolve(sine)), /await readTable/],
  [() => gp().fit([[1], [2]], [1]), /2 rows of inputs but 1 targets/],
  [
    () => model.with({ noise: knownNoise("e") }).fit({ ...sine, e: sine.x.with(1, -1) }),
    /"e", row 1.*got -1/,
  ],
  [
    () => model.with({ inducingPoints: false }).fit({ x: range(10_001), y: range(10_001) }),
    /10000 rows at most.* 3 GB. Allow inducing points/,
  ],
])("refuses bad input (%#)", (attempt, message) =>
  expect(async () => attempt()).rejects.toThrow(message),
);

it("gives back all the core's memory, after a failure too", async () => {
  const before = memoryUsage();
  for (let round = 0; round < 50; round++) await (await model.fit(sine)).predict(sine);
  const onProgress = ({ fraction }) => fraction > 0 && expect.fail("stop");
  await expect(model.fit(sine, { onProgress })).rejects.toThrow("stop");
  expect(memoryUsage()).toEqual(before);
});
