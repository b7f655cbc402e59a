import { gp, knownNoise, parseModel } from "@matgpr/gp-core";
import { laplacian, linear, matern } from "@matgpr/kernels";
import { average, range } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { shapValues } from "../../src/explain/index.ts";
import { expectClose, rowsOf, sumsOf } from "./data.ts";

describe("on eight features", async () => {
  const target = (x, normal) => ({
    y: 5 * Math.sin(3 * x[0] * x[1] * x[2]) + x[3] + 0.05 * normal(),
  });
  const fitted = await gp({ target: "y" }).fit(rowsOf(60, 8, 1, target));
  const [table, background] = [rowsOf(2, 8, 2), rowsOf(5, 8, 3)];
  const names = Object.keys(table[0]);
  const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));
  const enumerated = [];
  for (const row of table) {
    const worths = [];
    for (const mask of range(256)) {
      const own = Object.fromEntries(
        names.flatMap((name, j) => (mask & (1 << j) ? [[name, row[name]]] : [])),
      );
      worths.push(
        average((await fitted.predict(background.map((other) => ({ ...other, ...own })))).mean),
      );
    }
    for (const j of range(8)) {
      const terms = range(256)
        .filter((mask) => !(mask & (1 << j)))
        .map((mask) => {
          const size = mask.toString(2).replaceAll("0", "").length;
          return (
            ((worths[mask | (1 << j)] - worths[mask]) * factorial(size) * factorial(7 - size)) /
            factorial(8)
          );
        });
      enumerated.push(terms.reduce((a, b) => a + b));
    }
  }

  it("equals the definition, computed through predict", async () => {
    const { values, exact, importance } = await shapValues(fitted, { table, background });
    expect(exact).toBe(true);
    expectClose(values.array("shap_value"), enumerated, 1e-10);
    expect(values.objects()[9]).toMatchObject({
      sample_position: 1,
      feature: "x1",
      feature_value: table[1].x1,
    });
    const first = importance.objects().find(({ feature }) => feature === "x0");
    expect(first.mean_abs_shap).toBeCloseTo(
      (Math.abs(enumerated[0]) + Math.abs(enumerated[8])) / 2,
      10,
    );
  });

  it("approaches it when sampled, adds up, and follows the seed", async () => {
    const sampled = (options) =>
      shapValues(fitted, { table, background, exactUpTo: 0, ...options });
    const [few, again, other, many] = await Promise.all(
      [{}, {}, { seed: 1 }, { permutations: 20000 }].map(sampled),
    );
    expect(few.exact).toBe(false);
    expectClose(sumsOf(few), (await fitted.predict(table)).mean, 1e-10);
    expectClose(many.values.array("shap_value"), enumerated, 0.005);
    expect(again.values.objects()).toEqual(few.values.objects());
    expect(other.values.objects()).not.toEqual(few.values.objects());
  });

  it("gives a row that is its own background nothing", async () => {
    const { values } = await shapValues(fitted, { table: [table[0]], background: [table[0]] });
    expect([...values.array("shap_value")]).toEqual(new Array(8).fill(0));
  });

  it("credits the user's groups, and refuses unclear ones", async () => {
    const explain = (groups) => shapValues(fitted, { table, background, groups });
    const { values, importance } = await explain({ three: ["x0", "x1", "x2"] });
    expect(importance.numRows()).toBe(6);
    expect(values.objects()[0]).toMatchObject({ feature: "three", feature_value: null });
    await expect(explain({ a: ["x9"] })).rejects.toThrow(/no input "x9"/);
    await expect(explain({ a: ["x0"], b: ["x0"] })).rejects.toThrow(/two groups/);
    await expect(explain({ x1: ["x0"] })).rejects.toThrow(/both a group and an input/);
  });

  it("keeps positions when rows are dropped, and refuses bad input", async () => {
    const gappy = [{ ...table[0], x3: null }, table[1]];
    const { samples, missing } = await shapValues(fitted, {
      table: gappy,
      background,
      missing: "drop",
    });
    expect([samples.array("sample_position"), missing.droppedRows]).toEqual([[1], 1]);
    await expect(shapValues(fitted, { table: gappy })).rejects.toThrow(/"x3", row 0/);
    await expect(shapValues(fitted, { table: [] })).rejects.toThrow(/no row/);
    await expect(shapValues(fitted, { rows: table })).rejects.toThrow(/rows/);
    await expect(shapValues(fitted, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
  });
});

it("is slope × (value − mean) for a linear model of 30 features", async () => {
  const line = (x) => x.reduce((sum, value, j) => sum + (j - 9) * value, 0);
  const fitted = await gp({ target: "y", kernel: linear() }).fit(
    rowsOf(90, 30, 1, (x) => ({ y: line(x) })),
  );
  const [table, background] = [rowsOf(1, 30, 2), rowsOf(7, 30, 3)];
  const { values } = await shapValues(fitted, { table, background });
  const expected = range(30).map(
    (j) => (j - 9) * (table[0][`x${j}`] - average(background.map((row) => row[`x${j}`]))),
  );
  expectClose(values.array("shap_value"), expected, 0.01);
});

const mixed = rowsOf(45, 2, 4, ([a, b], normal, row) => ({
  phase: ["fcc", "bcc", "hcp"][row % 3],
  error: 0.05 + 0.3 * b,
  source: row % 4 ? "dft" : "lab",
  y: Math.exp(a + b * (row % 3) + 0.1 * normal()),
  z: row % 5 ? a - b : null,
}));
const features = ["x0", "x1", "phase"];

it.each([
  ["a category", {}, {}],
  ["two kernels", { kernel: [matern(), laplacian()] }, {}],
  ["a standardised target", { transform: "standardize" }, {}],
  ["a log transform and known noise", { transform: "log", noise: knownNoise("error") }, {}],
  ["two targets", { target: ["y", "z"] }, { target: "z" }],
  [
    "two fidelities",
    { fidelity: { column: "source", levels: ["dft", "lab"] } },
    { fidelity: "dft" },
  ],
])("adds up to the prediction of a saved model with %s", async (_name, options, choice) => {
  const fitted = parseModel(
    JSON.stringify(await gp({ target: "y", features, ...options }).fit(mixed)),
  );
  const shap = await shapValues(fitted, { ...choice, maxRows: 6 });
  const rows = shap.samples.array("sample_position").map((position) => mixed[position]);
  expectClose(sumsOf(shap), (await fitted.predict(rows, choice)).mean, 1e-9);
  expect(
    shap.values
      .objects()
      .slice(0, 4)
      .map((row) => [row.feature, row.feature_value]),
  ).toEqual([...features.map((name) => [name, rows[0][name]]), ["x0", rows[1].x0]]);
});
