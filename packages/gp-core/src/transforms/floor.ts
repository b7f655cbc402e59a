// The link of a target with a pile of zeros: whatever would lie below 0 is 0.
import { normalCdf, normalLogDensity } from "../normal.ts";
import { type LinkMethods, type TargetTransform, transformOf } from "./standalone.ts";

const link = (): LinkMethods => ({
  domain: () => ({ lower: 0, upper: Infinity }),
  objection: (value) =>
    value < 0
      ? `the model was fitted on values of 0 or more, many of them 0, and got ${value}. Fit it again on all the rows.`
      : undefined,
  forward: (value) => value,
  slope: () => 1,
  inverse: (latent) => Math.max(0, latent),
  moments(mean, variance) {
    const std = Math.sqrt(variance);
    if (!(Math.abs(mean) < 30 * std))
      return mean > 0 ? { mean, variance } : { mean: 0, variance: 0 };
    const chance = normalCdf(mean / std);
    const first = mean * chance + std * Math.exp(normalLogDensity(mean / std));
    return { mean: first, variance: Math.max(0, first * (mean - first) + variance * chance) };
  },
});

export const floorTransform = (): TargetTransform =>
  transformOf({ kind: "floor", complete: (given) => given, link }, {});
