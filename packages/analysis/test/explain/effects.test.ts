import { gp } from "@matgpr/gp-core";
import { laplacian, matern, rbf } from "@matgpr/kernels";
import { average, quantile, range } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import {
  findExtrapolation,
  partialDependence,
  permutationImportance,
  similarRows,
} from "../../src/explain/index.ts";
import { expectClose, rowsOf } from "./data.ts";

const truth = ([a, b], normal, row) => ({
  phase: row % 3 ? "fcc" : "bcc",
  y: 6 + 4 * a + b + (row % 3 ? 0 : 0.5) + 0.05 * normal(),
});
const training = rowsOf(60, 3, 1, truth);
const fitted = await gp({ target: "y" }).fit(training);

describe("permutation importance", () => {
  it("is √2 times the spread that a feature causes, on rows with a target", async () => {
    const table = [...rowsOf(900, 3, 2, truth), { x0: 0, x1: 0, x2: 0, phase: "fcc" }];
    const { importance, RMSE, rows } = await permutationImportance(fitted, { table });
    expect([rows, importance.array("feature")]).toEqual([900, ["x0", "x1", "phase", "x2"]]);
    const spreads = [4 / Math.sqrt(12), 1 / Math.sqrt(12), 0.5 * Math.sqrt(2 / 9), 0];
    expectClose(
      importance.array("importance"),
      spreads.map((spread) => Math.hypot(Math.SQRT2 * spread, RMSE) - RMSE),
      0.05,
    );
  });

  it("uses the training rows by default, and refuses a table without targets", async () => {
    const [own, given] = [
      await permutationImportance(fitted),
      await permutationImportance(fitted, { table: training }),
    ];
    expect(own.importance.objects()).toEqual(given.importance.objects());
    await expect(permutationImportance(fitted, { table: rowsOf(5, 3, 1) })).rejects.toThrow(
      /value of "y"/,
    );
  });
});

describe("partial dependence", () => {
  const background = training.slice(0, 15);
  const noisy = rowsOf(30, 3, 3, (x, normal, row) => ({
    ...truth(x, normal, row),
    y: Math.exp(2 * x[0] + Math.sin(9 * x[1]) + 0.1 * normal()),
  }));

  it("covers each number's range and names labels, commonest first", async () => {
    const rows = (await partialDependence(fitted, { steps: 3 })).objects();
    const x0 = training.map((row) => row.x0);
    expectClose([rows[0].value, rows[2].value], [Math.min(...x0), Math.max(...x0)], 1e-12);
    const [fcc, bcc] = rows.filter(({ feature }) => feature === "phase");
    expect([rows.length, fcc.value, bcc.value]).toEqual([11, "fcc", "bcc"]);
    expect(bcc.mean - fcc.mean).toBeCloseTo(0.5, 1);
    await expect(partialDependence(fitted, { features: ["x7"] })).rejects.toThrow(/no input "x7"/);
  });

  it.each([
    ["one kernel", { transform: "standardize" }, 0.03],
    ["two kernels", { kernel: [matern(), laplacian()] }, 0.03],
    ["a log transform", { transform: "log" }, 0.1],
  ])("has the band of the average of joint draws, with %s", async (_name, options, tolerance) => {
    const model = await gp({ target: "y", ...options }).fit(noisy);
    const [, { value, mean, lower, upper }] = (
      await partialDependence(model, { features: ["x0"], background, steps: 3, level: 0.8 })
    ).objects();
    const rows = background.map((row) => ({ ...row, x0: value }));
    const prediction = await model.predict(rows);
    expect(mean).toBeCloseTo(average(prediction.mean), 10);
    const draws = await model.sample(rows, { count: 20000, noise: false, seed: 5 });
    const averages = range(draws.rows).map((draw) => average(draws.row(draw)));
    expectClose(
      [lower, upper],
      [0.1, 0.9].map((share) => quantile(averages, share)),
      tolerance * (upper - lower),
    );
  });
});

it("finds similar rows by the kernel's own length scales", async () => {
  const model = await gp({
    target: "y",
    features: ["x0", "x1", "x2"],
    kernel: rbf({ ard: true }),
  }).fit(training);
  const lengths = Object.entries(model.parameters).flatMap(([name, value]) =>
    name.includes("lengthscale") ? value : [],
  );
  const [row] = rowsOf(1, 3, 7);
  const expected = training
    .map((other, position) => ({
      position,
      similarity: Math.exp(
        -lengths.reduce(
          (sum, length, j) => sum + ((row[`x${j}`] - other[`x${j}`]) / length) ** 2,
          0,
        ) / 2,
      ),
    }))
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, 4);
  const { neighbors } = await similarRows(model, [row], { count: 4 });
  expect(neighbors.array("training_position")).toEqual(expected.map(({ position }) => position));
  expect(neighbors.array("y_true")).toEqual(expected.map(({ position }) => training[position].y));
  expectClose(
    neighbors.array("similarity"),
    expected.map(({ similarity }) => similarity),
    1e-10,
  );
});

describe("extrapolation", () => {
  const reasonsOf = async (model, rows) =>
    (await findExtrapolation(model, rows)).samples.array("reason");

  it("names a range that is left and a label that is new", async () => {
    const [own, high, unseen] = await reasonsOf(fitted, [
      training[0],
      { ...training[0], x2: 1.5 },
      { ...training[0], phase: "hcp" },
    ]);
    expect(own).toBeNull();
    expect(high).toMatch(/^x2 is 1.5, outside the training range of 0\.0\d+ to 0\.9\d+/);
    expect(unseen).toMatch(/^phase is "hcp", which no training row has/);
  });

  it("sees a hole within every range, whether or not rows are repeated", async () => {
    const ring = range(40).map((step) => ({
      a: Math.cos(step),
      b: Math.sin(step),
      y: Math.sin(3 * step),
    }));
    for (const rows of [ring, [...ring, ...ring]]) {
      const model = await gp({ target: "y" }).fit(rows);
      const probes = [
        { a: 0, b: 0 },
        { a: Math.cos(0.5), b: Math.sin(0.5) },
      ];
      expect(await reasonsOf(model, probes)).toEqual(["far from every training row", null]);
    }
  });

  it("allows no margin beyond the levels of a design", async () => {
    const design = range(30).map((row) => ({
      T: 300 + 300 * (row % 3),
      y: (row % 3) + Math.sin(row) / 10,
    }));
    const reasons = await reasonsOf(await gp({ target: "y" }).fit(design), { T: [450, 900, 910] });
    expect(reasons).toEqual([null, null, "T is 910, outside the training range of 300 to 900"]);
  });

  it("seldom flags rows that are drawn like the training rows", async () => {
    const { samples } = await findExtrapolation(fitted, rowsOf(500, 3, 9, truth));
    expect(average(samples.array("is_extrapolation").map(Number))).toBeLessThan(0.05);
  });
});
