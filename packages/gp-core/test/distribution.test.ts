import { revive } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { Distribution, logTransform } from "../src/index.ts";
import { transformRevivers } from "../src/transforms/named.ts";
import cases from "./fixtures/distributions.json" with { type: "json" };

const repeated = (mixture, rows, link) =>
  new Distribution(
    mixture.map(([weight, mean, std]) => ({
      weight,
      mean: new Float64Array(rows).fill(mean),
      latentVariance: new Float64Array(rows).fill(0.25 * std * std),
      noiseVariance: new Float64Array(rows).fill(0.75 * std * std),
    })),
    link,
  );

describe.each(cases)("$name $mixture", ({ transform, mixture, values, mean, std, cdf, crps }) => {
  const link = transform && revive(transform, transformRevivers, "transform").learn([]);
  const distribution = repeated(mixture, values.length, link ?? undefined);

  it("has SciPy's moments", () => {
    expect(distribution.mean[0] / mean).toBeCloseTo(1, 4);
    expect(distribution.std[0] / std).toBeCloseTo(1, 4);
  });

  it("has SciPy's probabilities and CRPS", () => {
    distribution.cdf(values).forEach((own, row) => expect(own).toBeCloseTo(cdf[row], 10));
    distribution.crps(values).forEach((own, row) => expect(own / crps[row]).toBeCloseTo(1, 4));
  });
});

it("scores values outside the domain, and passes gaps on", () => {
  const distribution = repeated([[1, 0, 1]], 3, logTransform().learn([]));
  expect([...distribution.cdf([-1, 0, Number.NaN])]).toEqual([0, 0, Number.NaN]);
  const [below, atZero, gap] = distribution.crps([-1, 0, Number.NaN]);
  expect(below - atZero).toBeCloseTo(1, 6);
  expect(gap).toBeNaN();
});

it("scores a certain prediction by its error", () => {
  expect(repeated([[1, 2, 0]], 1).crps([5])[0]).toBe(3);
  expect(repeated([[1, 0, 0]], 1, logTransform().learn([])).crps([5])[0]).toBe(4);
});
