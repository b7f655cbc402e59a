// Validation of models that borrow from other targets or from cheaper sources.
import { constantMean, gp } from "@matgpr/gp-core";
import { range } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import {
  crossValidate,
  evaluateTrainTestSplit,
  learningCurve,
  regressionMetrics,
} from "../src/index.ts";
import { sine, wobble } from "./validation-data.ts";

describe("several targets", () => {
  const both = gp({ target: ["a", "b"] });
  const table = sine(30).map(({ x, y }, i) => ({
    x,
    a: y,
    b: i % 3 === 0 ? 5 - 100 * y + wobble(i + 40) : null,
  }));

  it("are each scored on their observed entries, beside the same target alone", async () => {
    const { rows, metrics, tasks, predictions, baseline, folds } = await crossValidate(both, table);
    const observed = predictions.objects().filter((row) => row.task === "b" && row.observed);
    expect([rows, predictions.numRows(), observed.length]).toEqual([30, 60, 10]);
    expect(tasks.objects()).toMatchObject([
      { task: "a", task_index: 0, n_observed: 30, ...metrics },
      {
        task: "b",
        n_samples: 30,
        n_missing: 20,
        ...regressionMetrics(
          observed.map((row) => row.y_true),
          observed.map((row) => row.y_pred),
        ),
      },
    ]);
    expect(folds.array("n_test")).toEqual(range(5).flatMap(() => [6, 2]));
    expect(tasks.get("RMSE", 1)).toBeLessThan(0.7 * baseline.tasks.get("RMSE", 1));
    expect((await crossValidate(both, table, { baseline: false })).baseline).toBeUndefined();
  });

  it("are all hidden in a held-out row, unless they may be used", async () => {
    const predictB = async (rows, useMeasured) => {
      const { predictions } = await evaluateTrainTestSplit(both, rows, { test: [15], useMeasured });
      return predictions.objects().find((row) => row.split === "test" && row.task === "b").y_pred;
    };
    const edited = table.with(15, { ...table[15], a: table[15].a + 0.5 });
    expect(await predictB(edited, false)).toBe(await predictB(table, false));
    expect(await predictB(edited, true)).toBeLessThan((await predictB(table, true)) - 1);
  });

  const sparse = table.map((row, i) => ({ ...row, b: i % 12 === 0 ? row.b : null }));
  it.each(range(4))(
    "keep two of a target's three values in every training set (seed %d)",
    async (seed) => {
      const options = { seed, baseline: false };
      const tables = [
        (await crossValidate(both, sparse, { ...options, folds: 3 })).folds,
        (await evaluateTrainTestSplit(both, sparse, { ...options, testSize: 0.7 })).folds,
        (await learningCurve(both, sparse, { ...options, sizes: [5], unit: "count", repeats: 2 }))
          .runs,
      ];
      for (const own of tables) expect(Math.min(...own.array("n_train"))).toBe(2);
    },
  );

  it("name a target that no folds can spare", () =>
    expect(crossValidate(both, sparse.slice(0, 20))).rejects.toThrow(
      /only one row to train on with a value in "b"/,
    ));
});

describe("levels of fidelity", () => {
  const high = (x) => (6 * x - 2) ** 2 * Math.sin(12 * x - 4);
  const table = [
    ...range(21).map((i) => ({ x: i / 20, level: "sim", y: high(i / 20) / 2 + i / 2 - 10 })),
    ...range(9).map((i) => ({ x: i / 8, level: "exp", y: high(i / 8) })),
  ];
  const model = gp({ target: "y", fidelity: { column: "level", target: "exp" } });

  it("hold out only expensive rows, and have the expensive rows alone for a baseline", async () => {
    const { predictions, folds, metrics, baseline } = await crossValidate(model, table, {
      folds: 3,
    });
    expect(predictions.array("sample_position")).toEqual(range(30).slice(21));
    expect(folds.objects()[0]).toMatchObject({
      n_train: 6,
      n_fit: 27,
      n_lower_fidelity: 21,
      low_fidelity: "sim",
      rho: expect.closeTo(2, 0),
    });
    const alone = await crossValidate(gp({ target: "y", features: ["x"] }), table.slice(21), {
      folds: 3,
    });
    expect(baseline.metrics).toEqual(alone.metrics);
    expect(metrics.RMSE).toBeLessThan(alone.metrics.RMSE / 4);
  });

  it("vary only the expensive rows along a curve", async () => {
    const { runs } = await learningCurve(model, table, {
      sizes: [4, 7],
      unit: "count",
      repeats: 1,
    });
    expect(runs.objects().map((run) => [run.model, run.n_train, run.n_fit])).toEqual([
      ["GP", 4, 25],
      ["GP", 7, 28],
      ["GP alone", 4, undefined],
      ["GP alone", 7, undefined],
    ]);
  });
});

it.each([
  ["go with their group", {}, 2],
  ["stay if they hold cheap values", { cheapColumn: () => "g" }, 3],
])("rows without a target that a part learns from %s", async (_, extra, kept) => {
  const table = range(15).map((i) => ({ g: i % 3, x: i, y: i < 12 ? wobble(i) : null }));
  const mean = { ...constantMean(), usesUnmeasured: () => true, ...extra };
  const { folds } = await crossValidate(gp({ target: "y", mean }), table, { groups: "g" });
  expect(folds.array("n_fit")).toEqual([8 + kept, 8 + kept, 8 + kept]);
});
