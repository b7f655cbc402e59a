import { afterAll, describe, expect, it } from "vitest";
import { openWithTensorFlow } from "./tensorflow.ts";

const browser = await openWithTensorFlow();
afterAll(browser.close);

async function screenPool(library, { backend, noise, kernels }) {
  const { gp, LatentPosterior, range, seededRandom, suggest, sum } = library;
  const { tf, tensorScreen } = await globalThis.tensorflow(backend);
  const { uniform, normal } = seededRandom(1);
  const sample = (rows) =>
    range(rows).map(() => {
      const [a, b, c] = range(3).map(uniform);
      return { a, b, c, y: Math.sin(5 * a) + b * c + noise * normal() };
    });
  const kernel = kernels && sum(...kernels.map((name) => library[name]()));
  const fitted = await gp({ target: "y", kernel }).fit(sample(60));
  const request = { candidates: sample(2000), goal: "maximize", count: 100, batch: "top" };
  const exact = await suggest(fitted, request);

  const { moments } = LatentPosterior.prototype;
  let inFloat64 = 0;
  LatentPosterior.prototype.moments = function (points) {
    inFloat64 += points.rows / fitted.fit.posterior.components.length;
    return moments.call(this, points);
  };
  const screened = await suggest(fitted, { ...request, screen: tensorScreen() });
  LatentPosterior.prototype.moments = moments;
  const { numTensors, numBytesInGPU } = tf.memory();
  return {
    exact: exact.indices,
    screened: screened.indices,
    inFloat64,
    left: { numTensors, numBytesInGPU },
  };
}

async function fitParts({ gp, matern, range }, backend) {
  const { tf, predictTensors, tensorFeatures, tensorMean } = await globalThis.tensorflow(backend);
  const rate = tf.tidy(() => tf.variable(tf.scalar(0.3)));
  const mean = tensorMean({
    name: "decay",
    inputs: ["t"],
    variables: { rate },
    compute: (t) => tf.exp(tf.neg(tf.mul(rate, t))),
  });
  const root = tensorFeatures({ name: "root", inputs: ["t"], compute: (t) => tf.sqrt(t) });
  const table = range(20).map((row) => ({
    t: row / 4,
    y: Math.exp(-row / 8) + 1e-3 * Math.sin(9 * row),
  }));
  const fitted = await gp({ target: "y", features: [root], kernel: matern(), mean }).fit(table);
  const predicted = await predictTensors(fitted, { t: range(200).map((row) => row / 100) });
  const atOne = (await predicted.mean.data())[100];
  tf.dispose([predicted, rate]);
  return { rate: fitted.parameters.rate, atOne, left: tf.memory().numTensors };
}

describe.each(["webgl", "webgpu"])("on %s", async (backend) => {
  const { run } = await browser.visit();

  it.each([
    { noise: 0.1, mostInFloat64: 1000 },
    { noise: 0.2, kernels: ["rbf", "tanimoto", "minMax", "linear", "white"], mostInFloat64: 1000 },
    { noise: 0, kernels: ["rbf"], mostInFloat64: 3000 },
  ])(
    "a screen gives float64's best 100 with noise of $noise",
    async ({ mostInFloat64, ...data }) => {
      const { exact, screened, inFloat64, left } = await run(screenPool, { backend, ...data });
      expect(screened).toHaveLength(100);
      expect(screened).toEqual(exact);
      expect(inFloat64).toBeLessThan(mostInFloat64);
      expect(left).toEqual({ numTensors: 0, numBytesInGPU: 0 });
    },
  );

  it("a mean is learned beside an extractor", async () => {
    expect(await run(fitParts, backend)).toEqual({
      rate: expect.closeTo(0.5, 2),
      atOne: expect.closeTo(Math.exp(-0.5), 2),
      left: 0,
    });
  });
});
