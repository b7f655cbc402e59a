import { range, seededRandom } from "@matgpr/linalg";
import * as tf from "@tensorflow/tfjs";
import {
  categorical,
  crossValidate,
  equation,
  gp,
  logTransform,
  matern,
  parseModel,
  predictGradient,
} from "matgpr";
import { expect, it } from "vitest";
import { tensorMean, tensorParts } from "../src/index.ts";
import { forbidLeaks } from "./leaks.ts";

forbidLeaks();

const random = seededRandom(1);
const table = range(40).map(() => {
  const [t, z] = [4 * random.uniform(), random.uniform()];
  return {
    t,
    z,
    y: 5 * Math.exp(-0.7 * t) * (1 + 0.03 * Math.sin(5 * z) + 0.01 * random.normal()),
  };
});
const fresh = { t: [0, 0.5, 3, 6], z: [0.1, 0.5, 0.9, 0.3] };
const near = (values, digits) => Array.from(values, (value) => expect.closeTo(value, digits));
const model = (mean, options) => gp({ target: "y", kernel: matern(), mean, ...options });

function decay(options) {
  const variables = {
    A: tf.tidy(() => tf.variable(tf.scalar(1))),
    k: tf.tidy(() => tf.variable(tf.scalar(0.1))),
  };
  const compute = (t) => tf.mul(variables.A, tf.exp(tf.neg(tf.mul(variables.k, t))));
  return {
    ...variables,
    mean: tensorMean({ name: "decay", inputs: ["t"], variables, compute, ...options }),
  };
}

it.each([{}, { transform: logTransform() }])(
  "learns and predicts what the same equation does in float64: %j",
  async (options) => {
    const fitted = await model(decay().mean, options).fit(table);
    const [A, k] = fitted.estimates;
    expect([A.value, k.value]).toEqual([expect.closeTo(5, 0.3), expect.closeTo(0.7, 1)]);
    const parameters = { A: { prior: "flat" }, k: { prior: "flat" } };
    const reference = await model(equation("A * exp(-k * t)", { parameters }), options).fit(table);
    reference.estimates.forEach(({ value, standardError }, p) => {
      expect(Math.abs(fitted.estimates[p].value - value)).toBeLessThan(0.5 * standardError);
      expect(fitted.estimates[p].standardError / standardError).toBeCloseTo(1, 0.5);
    });
    expect([...(await fitted.predict(fresh)).mean]).toEqual(
      near((await reference.predict(fresh)).mean, 1.5),
    );
  },
);

it("leaves the variables alone until asked", async () => {
  const { A, mean } = decay();
  const fitted = await model(mean).fit(table);
  const before = (await fitted.predict(fresh)).mean;
  expect(A.arraySync()).toBe(1);
  mean.assignLearned(fitted);
  expect(A.arraySync()).toBe(Math.fround(fitted.parameters.A));
  expect((await fitted.predict(fresh)).mean).toEqual(before);
  const other = await model().fit(table);
  expect(() => mean.assignLearned(other)).toThrow(/not fitted with the mean "decay"/);
});

it("keeps to bounds and priors", async () => {
  const parameters = { k: { upper: 0.5 }, A: { prior: { median: 4, spread: 1e-4 } } };
  const fitted = await model(decay({ parameters }).mean).fit(table);
  expect([fitted.parameters.A, fitted.parameters.k]).toEqual([expect.closeTo(4, 3), 0.5]);
});

it("gives slopes that float32 does not spoil", async () => {
  const { mean } = decay({ parameters: { A: { fixed: 5 }, k: { fixed: 0.7 } } });
  const exact = {
    t: range(12).map((i) => i / 3),
    y: range(12).map((i) => 5 * Math.exp((-0.7 * i) / 3)),
  };
  const { t } = await predictGradient(await model(mean).fit(exact), fresh);
  expect([...t.mean]).toEqual(
    near(
      fresh.t.map((own) => -3.5 * Math.exp(-0.7 * own)),
      2.7,
    ),
  );
});

it("learns a layer's weights, on a featurizer's columns", async () => {
  const layer = tf.layers.dense({ units: 1, useBias: false, kernelInitializer: "zeros" });
  tf.tidy(() => void layer.apply(tf.zeros([1, 3])));
  const mean = tensorMean({
    name: "line",
    inputs: ["t", categorical("lab")],
    variables: layer.trainableWeights.map((weight) => weight.read()),
    compute: (x) => layer.apply(x),
  });
  const rows = table.map(({ t }, row) => ({
    t,
    lab: "ab"[row % 2],
    y: 2 * t + [1, -3][row % 2] + 0.01 * random.normal(),
  }));
  mean.assignLearned(await model(mean).fit(rows));
  expect([...layer.getWeights()[0].dataSync()]).toEqual(near([2, 1, -3], 1));
});

it("is validated, conditioned, saved and loaded like any other", async () => {
  const own = model(decay().mean, { transform: logTransform() });
  expect((await crossValidate(own, table, { folds: 2 })).metrics.R2).toBeGreaterThan(0.99);
  const fitted = await (await own.fit(table.slice(5))).condition(table.slice(0, 5));
  const text = JSON.stringify(fitted);
  const loaded = parseModel(text, { parts: tensorParts(decay().mean) });
  expect([...(await loaded.predict(fresh)).std]).toEqual(
    near((await fitted.predict(fresh)).std, 9),
  );
  expect(() => parseModel(text, { parts: tensorParts() })).toThrow(/function "decay"/);
  expect(() => parseModel(text, { parts: tensorParts(decay({ variables: {} }).mean) })).toThrow(
    /held 2 numbers/,
  );
});

it.each([
  [{ compute: (t) => tf.sum(t) }, /shape \[2\] or \[2, 1\]/],
  [{ compute: (t) => tf.exp(t) }, /must use every variable/],
  [
    { variables: {}, compute: (t) => tf.log(tf.sub(t, 2)) },
    /row \d+: the mean "decay" has no finite value/,
  ],
  [{ variables: { A: 1 } }, /tf.variable/],
  [{ parameters: { B: 1 } }, /no variable "B"/],
])("refuses a faulty mean: %#", async (options, message) => {
  await expect(async () => model(decay(options).mean).fit(table)).rejects.toThrow(message);
});
