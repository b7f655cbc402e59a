import { gp } from "@matgpr/gp-core";
import { average, range, standardDeviation } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { crossValidate, evaluateTrainTestSplit, regressionMetrics } from "../src/index.ts";
import { grouped, material, model, positions, sine, wobble } from "./validation-data.ts";

const rows = sine(30).map((row, i) => ({ name: `0${i}`, ...row }));
const side = ({ predictions }, wanted) => positions(predictions, ({ split }) => split === wanted);

describe("one split", () => {
  it("scores both sides of given rows as a fit by hand does, and keeps their names", async () => {
    const test = [3, 11, 20, 28];
    const result = await evaluateTrainTestSplit(model, rows, { test, id: "name", name: "mine" });
    const sides = {
      train: rows.filter((_, i) => !test.includes(i)),
      test: test.map((i) => rows[i]),
    };
    const fitted = await model.with({ features: ["x"] }).fit(sides.train);
    for (const [split, own] of Object.entries(sides)) {
      const expected = regressionMetrics(
        own.map(({ y }) => y),
        (await fitted.predict(own)).mean,
      );
      expect(result.tasks.objects()).toContainEqual(
        expect.objectContaining({ model: "mine", split, n_samples: own.length, ...expected }),
      );
      expect(result.folds.get(`${split}_RMSE`, 0)).toBe(expected.RMSE);
    }
    expect(result.predictions.array("sample_label")).toEqual(rows.map(({ name }) => name));
    expect([result.rows, result.data.inputs]).toEqual([4, ["x"]]);
  });

  it("keeps each group on one side", async () => {
    const result = await evaluateTrainTestSplit(model, grouped, { groups: "g", testSize: 0.3 });
    const [train, test] = ["train", "test"].map(
      (name) => new Set(side(result, name).map((row) => grouped[row].g)),
    );
    expect([train.size, test.size, new Set([...train, ...test]).size]).toEqual([14, 6, 20]);
  });

  it.each([
    ["highest", [8, 9, 18, 19]],
    ["lowest", [0, 1, 10, 11]],
  ])("holds out the %s settings with their replicates", async (best, held) => {
    const table = range(20).map((i) => ({
      x: i % 10,
      y: (i % 10) + (i === 17 ? 1.5 : 0.01 * wobble(i)),
    }));
    expect(side(await evaluateTrainTestSplit(model, table, { best }), "test")).toEqual(held);
  });

  it.each([
    [{ train: [0, 1, 2, 5], test: [5, 6] }, /Row 5 is in both train and test.*overlap/],
    [{ test: [100] }, /no row 100/],
    [{ test: [] }, /None of the test rows/],
    [{ test: [7], groups: "g" }, /"g", row 7: this group is in both/],
    [{ test: [7], testSize: 0.5 }, /test and testSize do not go together/],
    [{ testSize: 20 }, /between 0 and 1/],
    [{ best: "top" }, /"highest" or "lowest"/],
    [{ folds: 3 }, /no option "folds"/],
    [{ id: "label" }, /no column "label"/],
  ])("refuses %j", (options, message) =>
    expect(evaluateTrainTestSplit(model, grouped, options)).rejects.toThrow(message),
  );
});

describe("folds", () => {
  it("repeats with other folds, the first of which are those of no repeat", async () => {
    const [once, thrice] = [
      await crossValidate(model, sine(20)),
      await crossValidate(model, sine(20), { repeats: 3 }),
    ];
    const folds = thrice.predictions.array("fold");
    expect(folds.slice(0, 20)).toEqual(once.predictions.array("fold"));
    expect(folds.slice(20, 40)).not.toEqual(folds.slice(0, 20));
    expect(thrice.predictions.array("sample_position")).toEqual(range(60).map((i) => i % 20));
    const scores = thrice.folds.array("test_MAE");
    expect(thrice.summary.objects()).toMatchObject([
      {
        test_MAE_mean: expect.closeTo(average(scores), 12),
        test_MAE_std: expect.closeTo(standardDeviation(scores, 1), 12),
        test_MAE_min: Math.min(...scores),
        test_MAE_max: Math.max(...scores),
        test_MAE_count: 15,
      },
    ]);
  });

  it("leaves out one row, or one group, at a time", async () => {
    expect(
      (await crossValidate(model, sine(8), { leaveOneOut: true })).predictions.array("fold"),
    ).toEqual(range(9).slice(1));
    const { folds } = await crossValidate(model, grouped.slice(0, 20), {
      leaveOneOut: true,
      groups: "g",
    });
    expect(folds.array("n_test")).toEqual([5, 5, 5, 5]);
  });

  it("finds clusters whatever the units of their columns", async () => {
    const table = range(24).map((i) => ({
      a: 1e-9 * (Number(i % 3 === 1) + 0.02 * wobble(i)),
      b: 1e6 * (Number(i % 3 === 2) + 0.02 * wobble(i + 50)),
      y: wobble(i + 9),
    }));
    const { predictions } = await crossValidate(model, table, { clusters: true, folds: 3 });
    expect(predictions.array("fold")).toEqual(range(24).map((i) => (i % 3) + 1));
  });

  it("sets a tenth aside, which no fold sees", async () => {
    const options = { testSize: 0.1, folds: 9 };
    const result = await crossValidate(model, sine(30), options);
    const aside = side(result.test, "test");
    expect([aside.length, result.rows, result.folds.get("n_train", 0)]).toEqual([3, 27, 24]);
    expect(side(result.test, "train")).toEqual(side(result, "test"));
    const edited = await crossValidate(model, sine(30).with(aside[0], { x: 9, y: 9 }), options);
    expect(edited.metrics).toEqual(result.metrics);
  });

  it("changes no other prediction of a fold when one of its rows is edited", async () => {
    const before = (await crossValidate(model, sine(15))).predictions.objects();
    const after = (
      await crossValidate(model, sine(15).with(4, { x: 100, y: -50 }))
    ).predictions.objects();
    const others = (all) => all.filter(({ fold }, row) => fold === before[4].fold && row !== 4);
    expect(others(after)).toHaveLength(2);
    expect(others(after)).toEqual(others(before));
  });

  it("pools the distributions of folds that each learned their own transform", async () => {
    const table = sine(18, 0.3).map(({ x, y }) => ({ x, y: Math.max(0, Math.exp(2 * y) - 0.3) }));
    const logged = gp({ target: "y", transform: "band_gap_ev" });
    const { metrics, predictions, calibration } = await crossValidate(logged, table, { folds: 3 });
    const sums = { NLPD: 0, CRPS: 0, half: 0 };
    for (const fold of [1, 2, 3]) {
      const [train, test] = [false, true].map((held) =>
        positions(predictions, (row) => (row.fold === fold) === held).map((row) => table[row]),
      );
      const own = await (await logged.fit(train)).predict(test);
      const measured = test.map(({ y }) => y);
      const { lower, upper } = own.interval(0.5);
      sums.NLPD -= average(own.logDensity(measured)) / 3;
      sums.CRPS += average(own.crps(measured)) / 3;
      sums.half += measured.filter((y, i) => lower[i] <= y && y <= upper[i]).length;
    }
    expect(metrics.NLPD).toBeCloseTo(sums.NLPD, 10);
    expect(metrics.CRPS).toBeCloseTo(sums.CRPS, 10);
    expect(calibration.objects()[8]).toMatchObject({
      expected_coverage: 0.5,
      observed_coverage: sums.half / 18,
    });
  });

  it("adds the columns of a function of the fit", async () => {
    const columns = (fitted, held) => ({ twice: held.column("x").map((x) => 2 * x + fitted.rows) });
    const { predictions } = await crossValidate(model, sine(10), { columns });
    expect(predictions.array("twice")).toEqual(sine(10).map(({ x }) => 2 * x + 8));
  });

  it.each([
    [{ leaveOneOut: true, folds: 3 }, /do not go together/],
    [{ repeats: 0 }, /at least 1/],
    [{ repeats: 1e9 }, /1000 repeats at most/],
    [{ level: 95 }, /level.*95/],
  ])("refuses %j", (options, message) =>
    expect(crossValidate(model, sine(10), options)).rejects.toThrow(message),
  );
});

describe("unseen materials", () => {
  const table = range(60).map((i) => ({
    host: String(i % 12).padStart(i % 5, "0"),
    guest: String(Math.floor(i / 12)),
    y: wobble(i % 12) + 0.05 * Math.floor(i / 12) + 0.01 * wobble(i),
  }));
  const pair = model.with({ features: [material("host"), material("guest")] });

  it("are scored for each column in turn, however a material is written", async () => {
    const { metrics, unseen } = await crossValidate(pair, table, { unseen: true });
    expect(unseen).toMatchObject([
      { kind: "toy", column: "host", groups: 12, rows: 60 },
      { column: "guest", groups: 5 },
    ]);
    expect(unseen[0].metrics).toEqual(
      (await crossValidate(pair, table, { groups: "host" })).metrics,
    );
    expect(Math.min(metrics.R2, unseen[1].metrics.R2)).toBeGreaterThan(0.9);
    expect(unseen[0].metrics.R2).toBeLessThan(0.3);
  });

  it("are not scored again where the folds hold them out already", async () => {
    const { unseen } = await crossValidate(pair, table, { unseen: true, groups: "host" });
    expect(unseen.map(({ column }) => column)).toEqual(["guest"]);
    expect(
      (await crossValidate(model, [...sine(10), ...sine(10)], { unseen: true })).unseen,
    ).toEqual([]);
  });

  it("are replicated settings in a table without materials", async () => {
    const { unseen } = await crossValidate(model.with({ features: ["x"] }), grouped, {
      unseen: true,
    });
    expect(unseen).toMatchObject([{ kind: "settings", groups: 20, seenShare: 1 }]);
    expect(unseen[0].metrics.R2).toBeLessThan(0.3);
  });

  it("cost a warning, not the result, where they are too few to learn from", async () => {
    const two = table.filter(({ guest }) => guest < 2);
    const { unseen, warnings } = await crossValidate(
      model.with({ features: [material("guest")] }),
      two,
      { unseen: true },
    );
    expect(unseen).toEqual([]);
    expect(warnings).toContainEqual(
      expect.stringMatching(/no score for unseen materials in "guest"/),
    );
  });
});
