import {
  constant,
  laplacian,
  linear,
  matern,
  product,
  rbf,
  scaled,
  sum,
  white,
} from "@matgpr/kernels";
import { expect, it } from "vitest";
import { constantMean, gp, knownNoise, learnedNoise } from "../src/index.ts";
import { expectClose } from "./data.ts";
import fixture from "./fixtures/regression.json" with { type: "json" };

const fixed = (value) => ({ fixed: value });
const isotropic = { lengthscale: fixed(7) };
const ard = { ard: true, lengthscales: { a: fixed(1.3), b: fixed(25), c: fixed(0.2) } };
const four = (kernel) => scaled(kernel, { variance: fixed(4) });
const noise = learnedNoise({ std: fixed(0.3) });

const models = {
  rbf: { kernel: four(rbf(isotropic)) },
  "rbf ard": { kernel: four(rbf(ard)), scaleInputs: true },
  ...Object.fromEntries(
    [0.5, 1.5, 2.5].flatMap((nu) => [
      [`matern ${nu}`, { kernel: four(matern({ nu, ...isotropic })) }],
      [`matern ${nu} ard`, { kernel: four(matern({ nu, ...ard })), scaleInputs: true }],
    ]),
  ),
  laplacian: { kernel: four(laplacian(isotropic)) },
  nested: {
    kernel: sum(
      product(scaled(linear(), { variance: fixed(1e-4) }), rbf(isotropic)),
      constant({ variance: fixed(2) }),
      white({ variance: fixed(0.5) }),
    ),
  },
  "known noise": { kernel: four(rbf(ard)), noise: knownNoise("error") },
  "known and learned noise": { kernel: four(rbf(ard)), noise: [knownNoise("error"), noise] },
};

const rows = (points) => points.map(([a, b, c]) => ({ a, b, c }));
const train = rows(fixture.x).map((row, i) => ({
  ...row,
  y: fixture.y[i],
  error: fixture.stds[i],
}));
const ratios = (actual, expected) => Array.from(actual, (value, i) => value / expected[i]);

it.each(Object.entries(fixture.results))(
  "%s agrees with scikit-learn to 1e-8",
  async (name, expected) => {
    const options = {
      target: "y",
      features: ["a", "b", "c"],
      mean: constantMean({ fixed: 0 }),
      noise,
      scaleInputs: false,
    };
    const fitted = await gp({ ...options, ...models[name] }).fit(train);
    const { mean, latentStd } = await fitted.predict(rows(fixture.new));
    expect(Math.abs(fitted.logMarginalLikelihood / expected.likelihood - 1)).toBeLessThan(1e-8);
    expectClose(ratios(mean, expected.mean), [1, 1, 1, 1, 1], 1e-8);
    expectClose(ratios(latentStd, expected.std), [1, 1, 1, 1, 1], 1e-8);
    expectClose(
      (await fitted.covariance(rows(fixture.new), { noise: false })).data,
      expected.covariance.flat(),
      1e-10,
    );
  },
);
