import { range } from "@matgpr/linalg";
import * as tf from "@tensorflow/tfjs";
import { categorical, crossValidate, gp, matern, parseModel, suggest } from "matgpr";
import { expect, it } from "vitest";
import { tensorFeatures, tensorParts } from "../src/index.ts";
import { forbidLeaks } from "./leaks.ts";

forbidLeaks();

const table = range(20).map((row) => ({
  a: row / 4,
  lab: "pq"[row % 2],
  y: Math.sin(row / 4) + (row % 2),
}));
const extractor = (gain = 2) =>
  tensorFeatures({
    name: "net",
    inputs: ["a", categorical("lab")],
    compute: (x) =>
      tf.relu(
        tf.matMul(x, [
          [gain, 0],
          [0, 1],
          [0, 3],
        ]),
      ),
  });
const model = (features, options) => gp({ target: "y", features, kernel: matern(), ...options });
const byHand = (rows) => rows.map(({ a, lab, y }) => ({ u: 2 * a, v: lab === "p" ? 1 : 3, y }));

it("gives the model of the same features computed by hand, over several batches", async () => {
  const pool = range(5000).map((row) => ({ a: row / 1024, lab: "pq"[row % 2] }));
  const fitted = await model([extractor()]).fit(table);
  const reference = await model(["u", "v"]).fit(byHand(table));
  expect((await fitted.predict(pool)).mean).toEqual((await reference.predict(byHand(pool))).mean);
});

it("is validated, saved and loaded, and notices other weights", async () => {
  const own = model([extractor()]);
  expect((await crossValidate(own, table, { folds: 4 })).metrics.R2).toBeGreaterThan(0.95);
  const fitted = await own.fit(table);
  const load = (part) => parseModel(JSON.stringify(fitted), { parts: tensorParts(part) });
  expect((await load(extractor()).predict(table)).mean).toEqual((await fitted.predict(table)).mean);
  await expect(load(extractor(2.5)).predict(table)).rejects.toThrow(/no longer gives the features/);
});

it("keeps gaps as gaps, and experiments with equal features apart", async () => {
  const fitted = await model([extractor()]).fit(table);
  await expect(fitted.predict({ a: [1, null], lab: ["p", "p"] })).rejects.toThrow(/"a"/);
  const candidates = { a: [0, -1], lab: ["p", "p"] };
  expect((await suggest(fitted, { candidates, goal: "maximize" })).indices).toEqual([1]);
});

it.each([
  [(x) => tf.log(x), /gives no finite features/],
  [(x) => tf.sum(x), /must return a tensor of shape \[1, features\]/],
])("refuses a faulty extractor: %#", async (compute, message) => {
  await expect(
    model([tensorFeatures({ name: "net", inputs: ["a"], compute })]).fit(table),
  ).rejects.toThrow(message);
});
