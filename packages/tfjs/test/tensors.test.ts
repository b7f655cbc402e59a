import { Matrix } from "@matgpr/linalg";
import * as tf from "@tensorflow/tfjs";
import { gp } from "matgpr";
import { expect, it } from "vitest";
import { predictTensors, tableToTensor, tensorToTable } from "../src/index.ts";
import { forbidLeaks } from "./leaks.ts";

forbidLeaks();

const table = { a: [0, 1, 2, 3, 4], b: [2, 0, 3, 1, 5], y: [1, 1.5, 4, 3.5, 7] };

it("turns tables into tensors and back, by name and with gaps", async () => {
  const tensor = tableToTensor(
    [
      { a: 1, b: "2.5" },
      { a: null, b: 4 },
    ],
    ["b", "a"],
  );
  expect(tensor.arraySync()).toEqual([
    [2.5, 1],
    [4, Number.NaN],
  ]);
  expect(await tensorToTable(tensor, ["b", "a"])).toEqual({
    b: Float64Array.of(2.5, 4),
    a: Float64Array.of(1, Number.NaN),
  });
  expect(Object.keys(await tensorToTable(tensor))).toEqual(["feature_0", "feature_1"]);
  tensor.dispose();
  expect(tf.tidy(() => tableToTensor(Matrix.fromRows([[1, 2, 3]])).arraySync())).toEqual([
    [1, 2, 3],
  ]);
});

it("predicts for a tensor what it predicts for the table", async () => {
  const fitted = await gp({ target: "y" }).fit(table);
  const expected = await fitted.predict(table, { level: 0.5 });
  for (const columns of [undefined, ["b", "a"]]) {
    const inputs = tableToTensor(table, columns ?? ["a", "b"]);
    const tensors = await predictTensors(fitted, inputs, { columns, level: 0.5 });
    for (const name of ["mean", "std", "latentStd", "lower", "upper"])
      expect(tensors[name].dataSync()).toEqual(Float32Array.from(expected[name]));
    tf.dispose([inputs, tensors]);
  }
});

it.each([
  [() => tf.zeros([2, 2, 2]), undefined, /got one of shape \[2, 2, 2\]/],
  [() => tf.zeros([2, 2]), ["a"], /has 2 columns/],
  [() => tf.zeros([2, 2]), ["a", "a"], /name of its own/],
  [() => tf.tensor(["a"]), undefined, /dtype is string/],
  [() => [[1]], undefined, /Expected a tensor/],
])("refuses what is no table: %#", async (make, names, message) => {
  const tensor = make();
  await expect(tensorToTable(tensor, names)).rejects.toThrow(message);
  tf.dispose(tensor);
});
