// Expected gains against closed forms and plain sums, from the centre to far in the tails.
import {
  boundedTransform,
  logTransform,
  normalCdf,
  normalLogDensity,
  standardizeTransform,
} from "@matgpr/gp-core";
import { average, range, seededRandom, standardDeviation } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { decompose, logGainOver } from "../src/acquisitions/region.ts";
import { logImprovement, logProbability } from "../src/acquisitions/tails.ts";
import { Utility } from "../src/acquisitions/utility.ts";
import improvements from "./fixtures/improvement.json" with { type: "json" };

it.each(improvements)("log improvement at z = %d is right to 1e-12", (z, expected) => {
  expect(Math.abs(logImprovement(z) / expected - 1)).toBeLessThan(1e-12);
});

it("gives the probability of a window in either tail", () => {
  expect(Math.exp(logProbability({ from: -1, to: 2 }, 0, 1))).toBeCloseTo(
    normalCdf(2) - normalCdf(-1),
    14,
  );
  // Mills' ratio: Φ(−z) = φ(z)/z · (1 − 1/z² + …)
  const expected = normalLogDensity(200) - Math.log(200) - 1 / 200 ** 2;
  expect(logProbability({ from: 200, to: 300 }, 0, 1)).toBeCloseTo(expected, 7);
  expect(logProbability({ from: -Infinity, to: -200 }, 0, 1)).toBeCloseTo(expected, 7);
});

const values = Float64Array.of(0.1, 0.3, 0.5, 0.9);
const links = {
  none: undefined,
  standardize: standardizeTransform().learn(values),
  log: logTransform().learn(values),
  nonnegative: logTransform({ nonnegative: true }).learn(values),
  bounded: boundedTransform({ lower: 0, upper: 1 }).learn(values),
};

/** ln E[max(0, u − level)] by the midpoint rule, scaled by its largest term. */
function summed(utility, level, mean, std) {
  const step = 0.003;
  const logs = new Float64Array(30_000).map((_, node) => {
    const z = -45 + (node + 0.5) * step;
    return Math.log(Math.max(0, utility.ofLatent(mean + std * z) - level)) + normalLogDensity(z);
  });
  const peak = logs.reduce((most, own) => Math.max(most, own));
  return peak + Math.log(step * logs.reduce((sum, own) => sum + Math.exp(own - peak), 0));
}

describe.each(Object.entries(links))("under the transform %s", (_, link) => {
  const latent = (value) => link?.forward(value) ?? value;
  const aims = [
    [Infinity, 0.6],
    [Infinity, -1],
    [-Infinity, -0.4],
    [0.5, -0.1],
    [0.5, -0.7],
  ];

  it.each(aims)("aiming at %d over a utility of %d is in the target's units", (aim, level) => {
    const utility = new Utility(aim, link);
    for (const [median, std] of [
      [0.5, 0.3],
      [0.2, 3],
      [0.05, 0.12],
      [0.95, 0.1],
    ]) {
      const own = utility.logExcess(level)(latent(median), std);
      expect(own).toBeCloseTo(summed(utility, level, latent(median), std), 3);
    }
  });

  it("keeps hopeless candidates in order", () => {
    for (const [aim, level] of [
      [Infinity, 0.8],
      [0.85, -0.05],
    ]) {
      const logExcess = new Utility(aim, link).logExcess(level);
      const scores = range(12).map((power) => logExcess(latent(0.2), 10 ** -power));
      expect(scores.every(Number.isFinite)).toBe(true);
      expect(scores).toEqual([...new Set(scores)].sort((a, b) => b - a));
    }
  });
});

it("matches the closed form for a log-normal target to 1e-7", () => {
  for (const [mean, std, best] of [
    [0, 1, 2],
    [3, 0.2, 1],
    [0, 5, 10],
    [-2, 0.3, 4],
  ]) {
    const d = (mean - Math.log(best)) / std;
    const expected = Math.exp(mean + std ** 2 / 2) * normalCdf(d + std) - best * normalCdf(d);
    expect(new Utility(Infinity, links.log).logExcess(best)(mean, std)).toBeCloseTo(
      Math.log(expected),
      7,
    );
  }
});

it("gives a very narrow tent its area times the density", () => {
  for (const width of [1e-2, 1e-3, 1e-4, 1e-9])
    expect(new Utility(0).logExcess(-width)(1, 1)).toBeCloseTo(
      2 * Math.log(width) + normalLogDensity(1),
      6,
    );
});

describe("hypervolume improvement", () => {
  const { uniform, normal } = seededRandom(4);
  const utilities = [new Utility(Infinity, links.log), new Utility(-Infinity), new Utility(0.5)];
  const known = range(8).map(() => [2 * uniform(), -uniform(), -0.5 * uniform()]);
  const reference = [0.2, -1.5, -0.8];
  const gain = logGainOver(known, reference, utilities);

  it("is the mean gain of samples, under mixed aims and transforms", () => {
    const [means, stds] = [Float64Array.of(0.2, 0.3, 0.4), Float64Array.of(0.3, 0.3, 0.2)];
    const before = decompose(known, reference).volume;
    const gains = range(10_000).map(() => {
      const point = utilities.map((utility, m) => utility.ofLatent(means[m] + stds[m] * normal()));
      return decompose([...known, point], reference).volume - before;
    });
    const error = standardDeviation(gains) / Math.sqrt(gains.length);
    expect(Math.abs(Math.exp(gain(means, stds)) - average(gains))).toBeLessThan(3 * error);
  });

  it("keeps dominated candidates in order", () => {
    const scores = range(8).map((power) =>
      gain(Float64Array.of(-1, 1.2, 1.2), new Float64Array(3).fill(10 ** -power)),
    );
    expect(scores.every(Number.isFinite)).toBe(true);
    expect(scores).toEqual([...new Set(scores)].sort((a, b) => b - a));
  });
});
