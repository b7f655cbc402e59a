import { range } from "@matgpr/linalg";
import { expect, it } from "vitest";
import { crossValidate } from "../src/index.ts";
import { grouped, model, wobble } from "./validation-data.ts";

const rows = range(10).map((i) => ({ x: i / 9, y: Math.sin(i / 3) + 0.05 * wobble(i) }));

it("shows that shuffled folds flatter twenty groups of five", async () => {
  const table = grouped;
  expect((await crossValidate(model.with({ ignore: ["g"] }), table)).metrics.R2).toBeGreaterThan(
    0.9,
  );

  const { metrics, predictions, data } = await crossValidate(model, table, { groups: "g" });
  expect(metrics.R2).toBeLessThan(0.3);
  expect(data.inputs).toEqual(["x"]);
  expect(predictions.array("sample_position")).toEqual(range(100));
  expect(
    new Set(predictions.array("fold").map((fold, row) => `${table[row].g} in ${fold}`)).size,
  ).toBe(20);
});

it("predicts each fold from the other rows alone, gaps and scaling included", async () => {
  const imputing = model.with({ missing: "impute" });
  const table = [{ x: 5, y: null }, ...rows.with(2, { x: null, y: 0.6 })];
  const scored = (await crossValidate(imputing, table, { folds: 3 })).predictions.objects();
  expect(scored.map((row) => row.sample_position)).toEqual(range(11).slice(1));
  for (const fold of [1, 2, 3]) {
    const side = (held) => scored.filter((row) => (row.fold === fold) === held);
    const inputs = (held) => side(held).map((row) => table[row.sample_position]);
    const { mean, std } = await (await imputing.fit(inputs(false))).predict(inputs(true));
    expect(side(true).map((row) => [row.y_pred, row.y_std])).toEqual(
      Array.from(mean, (value, i) => [value, std[i]]),
    );
  }
});

it("pools ten folds of one row, though no fold has an R2", async () => {
  const { metrics, folds } = await crossValidate(model, rows, { folds: 10 });
  expect(folds.array("test_R2")).toEqual(rows.map(() => Number.NaN));
  expect(metrics.R2).toBeGreaterThan(0.5);
  expect(metrics.RMSE).toBeCloseTo(Math.hypot(...folds.array("test_RMSE")) / Math.sqrt(10), 12);
});

it.each([
  [rows, { folds: 11 }, /more folds \(11\) than rows \(10\)/],
  [rows, { folds: 1 }, /at least 2/],
  [rows.slice(0, 2), {}, /one row to train on/],
  [rows, { groups: "batch" }, /no column "batch"/],
  [rows.with(4, { x: Number.NaN, y: 1 }), {}, /"x", row 4/],
  [rows.with(6, { x: 1, y: Infinity }), {}, /"y", row 6/],
])("refuses bad input (%#)", (table, options, message) =>
  expect(crossValidate(model, table, options)).rejects.toThrow(message),
);

it("keeps exact copies of a row in one fold", async () => {
  const folds = (await crossValidate(model, [...rows, ...rows])).predictions.array("fold");
  expect(folds.slice(10)).toEqual(folds.slice(0, 10));
});

it("wants a model that is not fitted yet", async () => {
  await expect(crossValidate(await model.fit(rows), rows)).rejects.toThrow(/not fitted yet/);
});
