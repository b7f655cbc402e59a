import { gp, parseModel } from "@matgpr/gp-core";
import { average, range, seededRandom } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import {
  fidelityComponents,
  lowFidelity,
  multifidelityParts,
  summarizeComponents,
} from "../src/index.ts";
import { evenly, grid, gridError, high, levels, low, rmse } from "./forrester.ts";

const model = gp({ target: "y", mean: lowFidelity("sim") });
const measured = evenly(6).map((x) => ({ x, sim: low(x), y: high(x) }));
const reloaded = (fitted) => parseModel(JSON.stringify(fitted), { parts: multifidelityParts() });

describe("with cheap values given", () => {
  it("learns rho together with the correction", async () => {
    const fitted = await model.fit(measured);
    expect(fitted.data.inputs).toEqual(["x"]);
    expect(Math.abs(fitted.parameters.rho - 2)).toBeLessThan(0.1);
    expect(gridError(await reloaded(fitted).predict({ x: grid, sim: grid.map(low) }))).toBeLessThan(
      0.3,
    );
  });

  it("names one that is missing, and never imputes it", async () => {
    const gap = measured.with(2, { ...measured[2], sim: null });
    for (const missing of ["error", "impute"])
      await expect(model.with({ missing }).fit(gap)).rejects.toThrow(
        /"sim", row 2: the cheap value is missing/,
      );
    expect((await model.with({ missing: "drop" }).fit(gap)).rows).toBe(5);
    await expect((await model.fit(measured)).predict({ x: [0.5] })).rejects.toThrow(
      /no column "sim"/,
    );
  });

  it("refuses constant ones", () =>
    expect(model.fit(measured.map((row) => ({ ...row, sim: 3 })))).rejects.toThrow(
      /rho cannot be estimated/,
    ));

  it("relates logarithms under a log transform", async () => {
    const rows = evenly(12).map((x, i) => ({
      x: Math.sin(i),
      sim: 10 ** (-8 * x),
      y: 3 * 10 ** (-12 * x),
    }));
    const { parameters } = await model.with({ transform: "log" }).fit(rows);
    expect([parameters.rho, parameters.intercept]).toEqual([
      expect.closeTo(1.5, 3),
      expect.closeTo(Math.log(3), 2),
    ]);
  });
});

describe("with rows that are cheap only", async () => {
  const cheap = evenly(14).map((x) => ({ x, sim: low(x), y: null }));
  const fitted = await model.fit([...measured, ...cheap]);
  const x = [0.3, 0.75, 1.4];

  it("supplies cheap values from a surrogate, and carries its uncertainty through", async () => {
    const inner = await (
      await gp({ target: "sim", features: ["x"] }).fit([...measured, ...cheap])
    ).predict({ x });
    const [supplied, given] = await Promise.all([
      fitted.predict({ x }),
      fitted.predict({ x, sim: inner.mean }),
    ]);
    x.forEach((_, row) => {
      expect(supplied.mean[row]).toBeCloseTo(given.mean[row], 2);
      expect(
        (supplied.std[row] ** 2 - given.std[row] ** 2) /
          (fitted.parameters.rho * inner.std[row]) ** 2,
      ).toBeCloseTo(1, 2);
    });
    expect([supplied.warnings.length, given.warnings.length]).toEqual([1, 0]);
    expect((await reloaded(fitted).predict({ x })).upper).toEqual(supplied.upper);
  });

  it("needs no cheap value at the expensive points", async () => {
    const apart = await model.fit([
      ...measured.map((row) => ({ ...row, sim: null })),
      ...evenly(30).map((at) => ({ x: at, sim: low(at) })),
    ]);
    expect(gridError(await apart.predict({ x: grid }))).toBeLessThan(0.3);
  });

  it("splits each prediction into parts that add up, and summarises them", async () => {
    const rows = { x, sim: [low(0.3), null, null], y: x.map(high) };
    const { table, columns } = await fidelityComponents(fitted, rows);
    const { mean, latentStd } = await fitted.predict(rows);
    table.objects().forEach((row, i) => {
      expect(row.rho * row.low_fidelity_pred + row.intercept + row.correction_pred).toBeCloseTo(
        mean[i],
        9,
      );
      expect(row.total_variance).toBeCloseTo(latentStd[i] ** 2, 9);
      expect(row.signed_error).toBeCloseTo(mean[i] - high(x[i]), 9);
    });
    expect([columns.low_fidelity_pred[0], columns.low_fidelity_variance_fraction[0]]).toEqual([
      low(0.3),
      0,
    ]);
    const groups = summarizeComponents(
      table.assign({ split: ["train", "test", "test"] }),
    ).objects();
    expect(groups.map(({ split, n_samples }) => [split, n_samples])).toEqual([
      ["train", 1],
      ["test", 2],
    ]);
    expect(groups[1].RMSE).toBeCloseTo(rmse(mean.slice(1), x.slice(1).map(high)), 9);
  });
});

describe("a source that is pure noise costs at most 5%", () => {
  const truth = ({ u, v }) => Math.sin(5 * u) + 2 * u * v;
  const withNoise = {
    "as cheap values": [model, (rows) => rows.slice(0, 20), {}],
    "as a cheap level": [
      gp({ target: "y", fidelity: levels, ignore: ["sim"] }),
      (rows) => [
        ...rows.slice(0, 20).map((row) => ({ ...row, source: "exp" })),
        ...rows.map((row) => ({ ...row, y: row.sim, source: "sim" })),
      ],
      {},
    ],
    "as a second task": [
      gp({ target: ["y", "sim"] }),
      (rows) => rows.map((row, i) => (i < 20 ? row : { ...row, y: null })),
      { target: "y" },
    ],
  };

  it.each(Object.keys(withNoise))("%s", async (name) => {
    const [own, arrange, choice] = withNoise[name];
    const errors = [[], []];
    for (const seed of range(20)) {
      const { normal, uniform } = seededRandom(seed);
      const rows = range(100)
        .map(() => ({ u: uniform(), v: uniform(), sim: normal() }))
        .map((row) => ({ ...row, y: truth(row) + 0.1 * normal() }));
      const test = rows.slice(20);
      const alone = await gp({ target: "y", ignore: ["sim"] }).fit(rows.slice(0, 20));
      errors[0].push(
        rmse((await (await own.fit(arrange(rows))).predict(test, choice)).mean, test.map(truth)),
      );
      errors[1].push(rmse((await alone.predict(test)).mean, test.map(truth)));
    }
    expect(average(errors[0]) / average(errors[1])).toBeLessThan(1.05);
  });
});
