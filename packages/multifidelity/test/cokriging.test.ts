import { constantMean, gp, knownNoise, parseModel } from "@matgpr/gp-core";
import { rbf } from "@matgpr/kernels";
import { range, seededRandom } from "@matgpr/linalg";
import { inverse, Matrix } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { fidelityComponents, fidelityObservations, stackFidelities } from "../src/index.ts";
import { evenly, grid, gridError, high, levels, low, stacked } from "./forrester.ts";

const model = gp({ target: "y", fidelity: levels });

describe("three levels at points that are not nested", async () => {
  const { normal, uniform } = seededRandom(4);
  const names = ["coarse", "fine", "real"];
  const rows = range(45).map((i) => {
    const [x, level] = [uniform(), [0, 1, 0, 2, 0][i % 5]];
    const y = (1 + level) * Math.sin(8 * x) + level * x * x + 0.05 * normal();
    return { x, y, source: names[level], error: level === 2 ? 0.02 + 0.1 * uniform() : null };
  });
  const fitted = await gp({
    target: "y",
    fidelity: { column: "source", levels: names },
    kernel: rbf({ ard: true }),
    mean: constantMean({ fixed: 0 }),
    noise: { real: knownNoise("error") },
  }).fit(rows);
  const p = fitted.parameters;

  // Kennedy & O'Hagan (2000), by their recursion on the level.
  function covariance(x, a, z, b) {
    if (a !== b)
      return a > b ? p[`rho.${names[a]}`] * covariance(x, a - 1, z, b) : covariance(z, b, x, a);
    const own =
      p[`rbf.variance.${names[a]}`] *
      Math.exp(-(((x - z) / p[`rbf.lengthscale.x.${names[a]}`]) ** 2) / 2);
    return a === 0 ? own : own + p[`rho.${names[a]}`] ** 2 * covariance(x, a - 1, z, a - 1);
  }
  const levelOf = (row) => names.indexOf(row.source);
  const K = new Matrix(
    rows.map((r) => rows.map((s) => covariance(r.x, levelOf(r), s.x, levelOf(s)))),
  ).add(Matrix.diag(rows.map((row) => (row.error ?? p[`noise.std.${row.source}`]) ** 2)));
  const crossOf = (x, level) =>
    Matrix.rowVector(rows.map((row) => covariance(x, level, row.x, levelOf(row))));
  const meanOf = (x, level) =>
    crossOf(x, level)
      .mmul(inverse(K))
      .dot(rows.map(({ y }) => y));
  const between = (x, a, b) =>
    covariance(x, a, x, b) - crossOf(x, a).mmul(inverse(K)).dot(crossOf(x, b));
  const x = [0.13, 0.5, 1.2];

  it.each([0, 1, 2])("agree with the dense formulas at level %i", async (level) => {
    const { mean, latentStd } = await fitted.predict({ x }, { fidelity: names[level] });
    x.forEach((at, row) => {
      expect(mean[row]).toBeCloseTo(meanOf(at, level), 6);
      expect(latentStd[row] ** 2).toBeCloseTo(between(at, level, level), 6);
    });
  });

  it("split into the level below and a discrepancy, as those formulas do", async () => {
    const { columns } = await fidelityComponents(fitted, { x });
    const rho = p["rho.real"];
    x.forEach((at, row) => {
      expect(columns.scaled_low_fidelity_pred[row]).toBeCloseTo(rho * meanOf(at, 1), 6);
      expect(columns.discrepancy_pred[row]).toBeCloseTo(meanOf(at, 2) - rho * meanOf(at, 1), 6);
      expect(columns.discrepancy_std[row] ** 2).toBeCloseTo(
        between(at, 2, 2) - 2 * rho * between(at, 1, 2) + rho * rho * between(at, 1, 1),
        6,
      );
    });
  });

  it("predict the same after saving", async () =>
    expect((await parseModel(JSON.stringify(fitted)).predict({ x })).upper).toEqual(
      (await fitted.predict({ x })).upper,
    ));
});

describe("Forrester's function", () => {
  it("is ten times better known from 11 cheap and 4 expensive points than from the 4", async () => {
    const dear = [0, 0.4, 0.6, 1];
    const fitted = await model.fit(stacked(evenly(11), dear));
    const alone = await model.alone().fit(stacked([], dear));
    expect(Math.abs(fitted.parameters.rho - 2)).toBeLessThan(0.2);
    expect(gridError(await fitted.predict({ x: grid }))).toBeLessThan(
      gridError(await alone.predict({ x: grid })) / 10,
    );
  });

  it("is recovered from 21 and 6", async () => {
    const fitted = await model.fit(stacked(evenly(21), evenly(6)));
    expect(Math.abs(fitted.parameters.rho - 2)).toBeLessThan(0.1);
    expect(gridError(await fitted.predict({ x: grid }))).toBeLessThan(0.3);
  });
});

describe("levels", () => {
  const rows = stacked(evenly(11), evenly(6));

  it("are never guessed from the order of the rows", () =>
    expect(() => gp({ target: "y", fidelity: { column: "source" } })).toThrow(
      /which fidelity .* is the target/,
    ));

  it("need no list if there are two and the target is named", async () => {
    const fitted = await gp({ target: "y", fidelity: { column: "source", target: "exp" } }).fit(
      rows,
    );
    expect(fitted.parameters).toEqual((await model.fit(rows)).parameters);
  });

  it("are named when unknown or nearly empty", async () => {
    await expect(model.fit(rows.with(2, { ...rows[2], source: "Exp" }))).rejects.toThrow(
      /"source", row 2: unknown level "Exp"/,
    );
    await expect(model.fit(rows.slice(5))).rejects.toThrow(
      /two rows with a value in "y" at fidelity "exp"/,
    );
  });

  it("are not taken as an input under another name", async () => {
    const { data } = await model.fit(
      rows.map((row) => ({ ...row, simulated: Number(row.source === "sim") })),
    );
    expect([data.inputs, data.leftOut[0].column]).toEqual([["x"], "simulated"]);
  });
});

describe("observations", () => {
  it("come from arrays, with ids and known noise", async () => {
    const rows = stacked(evenly(11), evenly(6));
    const {
      table,
      options,
      counts,
      levels: order,
    } = fidelityObservations(
      rows.map(({ x }) => [x]),
      rows.map(({ y }) => y),
      {
        fidelity: rows.map(({ source }) => source),
        target: "exp",
        ids: range(17),
        noiseVariance: rows.map(() => 0.04),
      },
    );
    expect([order, counts]).toEqual([["sim", "exp"], { sim: 11, exp: 6 }]);
    const fitted = await gp(options).fit(table);
    expect(fitted.data.inputs).toEqual(["feature_0"]);
    expect((await fitted.predict([[0.5]])).noiseStd[0]).toBeCloseTo(0.2, 9);
    expect(() =>
      fidelityObservations([[0], [1]], [1, 2], { fidelity: ["a"], target: "a" }),
    ).toThrow(/2 rows of inputs but 1 values of fidelity/);
  });

  it("come from a column for each level", async () => {
    const wide = evenly(21).map((x, i) => ({ x, sim: low(x), exp: i % 4 ? null : high(x) }));
    const { table, options, counts } = stackFidelities(wide, ["sim", "exp"]);
    expect(counts).toEqual({ sim: 21, exp: 6 });
    expect(gridError(await (await gp(options).fit(table)).predict({ x: grid }))).toBeLessThan(0.3);
  });
});
