// Learning curves, comparisons and searches.
import { constantMean, gp, physicsResidual } from "@matgpr/gp-core";
import { linear, matern, tanimoto } from "@matgpr/kernels";
import { average, range, standardDeviation } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import {
  compareModels,
  crossValidate,
  gridSearch,
  learningCurve,
  withoutPhysics,
} from "../src/index.ts";
import { grouped, material, model, positions, sine, wobble } from "./validation-data.ts";

const rows = sine(40);
const straight = model.with({ kernel: linear() });

describe("a learning curve", () => {
  it("draws each size from the rest of one test set, the same for every model", async () => {
    const table = rows.map((row, i) => ({ ...row, z: i % 8 === 0 ? null : wobble(i) }));
    const models = {
      narrow: model.with({ features: ["x"] }),
      wide: model.with({ missing: "drop" }),
    };
    const options = { sizes: [30, 100], repeats: 2, scoreTraining: true, storePredictions: true };
    const { runs, summary, predictions, warnings } = await learningCurve(models, table, options);
    const used = (wanted) =>
      positions(predictions, (row) =>
        Object.entries(wanted).every(([name, value]) => row[name] === value),
      );

    expect(runs.objects()[0]).toMatchObject({
      repeat: 1,
      n_train: 9,
      n_test: 7,
      train_size: 9 / 28,
      requested_train_size: 30,
    });
    expect(used({ model: "narrow" })).toEqual(used({ model: "wide" }));
    expect(used({}).filter((row) => row % 8 === 0)).toEqual([]);
    expect(warnings).toContainEqual(expect.stringMatching(/35 remain of 40/));
    const testOf = (repeat, size) =>
      used({ model: "wide", split: "test", repeat, requested_train_size: size });
    expect(testOf(1, 30)).toEqual(testOf(1, 100));
    expect(testOf(1, 30)).not.toEqual(testOf(2, 30));
    expect(
      used({ split: "train", repeat: 1 }).filter((row) => testOf(1, 30).includes(row)),
    ).toEqual([]);
    expect(summary.array("n_train")).toEqual([9, 28, 9, 28]);
    expect(summary.get("test_RMSE_mean", 1)).toBeCloseTo(
      (runs.get("test_RMSE", 1) + runs.get("test_RMSE", 3)) / 2,
      12,
    );
  });

  it("holds out whole groups, and adds whole groups", async () => {
    const options = {
      groups: "g",
      sizes: [0.25],
      unit: "fraction",
      repeats: 1,
      scoreTraining: true,
      storePredictions: true,
    };
    const { predictions } = await learningCurve(model, grouped, options);
    const groups = positions(predictions, Boolean).map((row) => grouped[row].g);
    expect([groups.length, new Set(groups).size]).toEqual([40, 8]);
  });

  it("says which size was too small, and counts what its fits warn of", async () => {
    const options = { groups: "g", sizes: [5], unit: "count", repeats: 3 };
    await expect(learningCurve(model, grouped, options)).rejects.toMatchObject({
      message: expect.stringMatching(
        /^In a fit to 5 of the rows: Every training row has the same inputs/,
      ),
      code: "too-few-rows",
    });
    const { warnings } = await learningCurve(model.with({ maxIterations: 1 }), rows, {
      sizes: [100],
      repeats: 3,
    });
    expect(warnings).toEqual([expect.stringMatching(/^In 3 of 3 fits: The search/)]);
  });

  it("recognizes a column once for all its models", async () => {
    let asked = 0;
    const recognize = async (_, column) => (
      asked++, { ...material("x"), reads: () => [column, "x"] }
    );
    const one = gp({ target: "y", features: ["name"], recognize });
    await learningCurve(
      { one, other: one.with({ kernel: linear() }) },
      rows.map((row) => ({ ...row, name: "a" })),
      { sizes: [50], repeats: 1 },
    );
    expect(asked).toBe(1);
  });

  it.each([
    [model, { sizes: [150] }, /percent above 0, up to 100; got 150/],
    [model, { sizes: [33], unit: "count" }, /32 are left for training; got 33/],
    [model, { sizes: [] }, /1 to 200 training sizes/],
    [model, { unit: "rows" }, /not "rows"/],
    [{}, {}, /no model to score/],
    [{ model, other: gp({ target: "x" }) }, {}, /share no target/],
  ])("refuses bad input (%#)", (models, options, message) =>
    expect(learningCurve(models, rows, options)).rejects.toThrow(message),
  );
});

describe("a comparison", () => {
  it("widens the interval of the paired differences as Nadeau and Bengio do", async () => {
    const { differences, ranking } = await compareModels({ straight, model }, rows, { repeats: 2 });
    const [a, b] = await Promise.all(
      [straight, model].map((one) => crossValidate(one, rows, { repeats: 2 })),
    );
    const paired = range(10).map(
      (fold) => b.folds.get("test_RMSE", fold) - a.folds.get("test_RMSE", fold),
    );
    // scipy.stats.t.ppf(0.975, 9)
    const margin = 2.262157162798205 * standardDeviation(paired, 1) * Math.sqrt(1 / 10 + 8 / 32);
    expect(differences.objects()[0]).toMatchObject({
      model: "model",
      reference: "straight",
      metric: "RMSE",
      lower: expect.closeTo(average(paired) - margin, 10),
      upper: expect.closeTo(average(paired) + margin, 10),
      better: "model",
    });
    expect(ranking.array("model")).toEqual(["model", "straight"]);
  });

  it("finds no better one among equals", async () => {
    const { differences } = await compareModels({ model, again: model }, rows, { repeats: 1 });
    expect(differences.array("better")).toEqual([null, null, null, null]);
  });

  it("needs more than one split", () =>
    expect(compareModels({ model, straight }, rows, { testSize: 0.2, repeats: 1 })).rejects.toThrow(
      /more repeats/,
    ));
});

describe("a grid search", () => {
  it("ranks every combination, and leaves out those that cannot be fitted", async () => {
    const grid = {
      kernel: ["linear", matern(), tanimoto()],
      mean: { free: constantMean(), far: constantMean({ fixed: 50 }) },
    };
    const table = rows.map(({ x, y }) => ({ x: x - 0.5, y }));
    const { ranking, best, warnings } = await gridSearch(model, table, { grid });
    expect(ranking.array("kernel")).toEqual(["matern", "matern", "linear", "linear"]);
    expect(ranking.array("test_RMSE_mean")).toEqual(
      ranking.array("test_RMSE_mean").toSorted((a, b) => a - b),
    );
    expect((await crossValidate(best, table)).summary.get("test_RMSE_mean", 0)).toBe(
      ranking.get("test_RMSE_mean", 0),
    );
    expect(warnings).toContainEqual(
      expect.stringMatching(/"kernel tanimoto, mean far" is left out/),
    );
  });

  it("tries the model's own kernel and five common ones by default", async () => {
    const { ranking } = await gridSearch(model, sine(12), { folds: 2 });
    expect(ranking.array("kernel").toSorted()).toEqual([
      "ard_matern",
      "ard_rbf",
      "default",
      "matern",
      "matern32",
      "rbf",
    ]);
  });

  it.each([
    [{ kernel: matern() }, /list of values for "kernel"/],
    [{ kernel: [] }, /1 to 1000 combinations/],
    [{ kernal: ["rbf"] }, /kernal/],
  ])("refuses a bad grid (%#)", (grid, message) =>
    expect(gridSearch(model, rows, { grid })).rejects.toThrow(message),
  );
});

it("takes the physics out of a model, with the column that held it", async () => {
  const table = rows.map((row) => ({ ...row, theory: Math.sin(6 * row.x) }));
  const { metrics, data } = await crossValidate(
    withoutPhysics(model.with({ transform: physicsResidual("theory") })),
    table,
  );
  expect(data.inputs).toEqual(["x"]);
  expect(metrics.RMSE).toBeCloseTo((await crossValidate(model, rows)).metrics.RMSE, 6);
  expect(withoutPhysics(model)).toBeUndefined();
});
