// z = ln((y − lower + margin) / (upper − y + margin)): the logit, over an interval a little wider than the
// bounds, so that a value on a bound is like any other. Whatever would lie beyond a bound lies on it.
import { quantile, toDigits, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { Link } from "../engine/link.ts";
import { eachNode } from "../engine/quadrature.ts";
import { normalCdf, normalLogDensity } from "../normal.ts";
import { type LinkMethods, type TargetTransform, transformOf } from "./standalone.ts";

export interface BoundedTransformOptions {
  readonly lower: number;
  readonly upper: number;
  /** How far the logit reaches below `lower` and above `upper`, in the target's units. Learned by default. */
  readonly margins?: readonly [number, number];
}

const margin = z.number().check(z.positive());
const schema = z
  .strictObject({
    lower: z.number(),
    upper: z.number(),
    margins: z.optional(z.tuple([margin, margin])),
  })
  .check(z.refine(({ lower, upper }) => lower < upper, "lower must be less than upper"));

/** As shares of the range: the margin before any target is seen, and the widest that is learned. */
const UNFITTED_MARGIN = 1e-4;
const WIDEST_MARGIN = 0.25;
/** A margin is as wide as the strip along its bound that holds this share of the targets off the bound. */
const STRIP = 0.25;

/** For targets between two limits, such as fractions and efficiencies. */
export function boundedTransform(options: BoundedTransformOptions): TargetTransform {
  return transformOf<BoundedTransformOptions>(
    { kind: "bounded", complete: withMargins, link: logitLink },
    validate(schema, options, "The bounded transform"),
  );
}

function withMargins(
  given: BoundedTransformOptions,
  values: Float64Array,
): BoundedTransformOptions {
  const { lower, upper, margins } = given;
  const widest = WIDEST_MARGIN * (upper - lower);
  const marginAt = (bound: number): number => {
    const distances = values.map((value) => Math.abs(value - bound)).filter((gap) => gap > 0);
    return distances.length > 0 ? Math.min(widest, quantile(distances, STRIP)) : widest;
  };
  return { lower, upper, margins: margins ?? [marginAt(lower), marginAt(upper)] };
}

function logitLink({ lower, upper, margins }: BoundedTransformOptions): LinkMethods {
  const [below, above] = margins ?? [0, 0].fill(UNFITTED_MARGIN * (upper - lower));
  const width = upper - lower + below + above;
  const forward = (value: number): number =>
    Math.log((value - lower + below) / (upper - value + above));
  const [bottom, top] = [forward(lower), forward(upper)];
  const inverse = (latent: number): number => {
    if (latent <= bottom) return lower;
    if (latent >= top) return upper;
    return Math.max(lower, Math.min(upper, lower - below + width / (1 + Math.exp(-latent))));
  };
  return {
    domain: () => ({ lower, upper }),
    objection: (value) =>
      value >= lower && value <= upper
        ? undefined
        : `${value} lies ${value < lower ? `below the lower bound ${lower}` : `above the upper bound ${upper}`} of the transform. Correct it, or widen the bounds.`,
    forward,
    slope: (value) => 1 / (value - lower + below) + 1 / (upper - value + above),
    curvature: (value) => (2 * (value - lower + below)) / width - 1,
    inverse,
    moments: (mean, variance) => boundedMoments(inverse, bottom, top, mean, Math.sqrt(variance)),
    notes(values) {
      const onBound = values.filter((value) => value === lower || value === upper).length;
      if (onBound === 0) return [];
      const [from, to] = [below, above].map((own) => toDigits(own, 3));
      return [
        `The target lies on a bound in ${onBound} of ${values.length} rows, so the transform reaches ${from} below ${lower} and ${to} above ${upper}. Predictions stay within the bounds.`,
      ];
    },
  };
}

/** In standard deviations: how far the normal is followed, and the widest panel. */
const REACH = 6;
const PANEL = 4;

/**
 * The probability on each bound is exact, and the rest is integrated in panels that are narrow against both
 * the normal and the logistic curve. Gauss-Hermite nodes would step over the curve when the normal is wide.
 */
function boundedMoments(
  inverse: Link["inverse"],
  bottom: number,
  top: number,
  mean: number,
  std: number,
): ReturnType<Link["moments"]> {
  const centre = inverse(mean);
  if (std === 0) return { mean: centre, variance: 0 };
  const from = Math.max(-REACH, (bottom - mean) / std);
  const to = Math.min(REACH, (top - mean) / std);
  if (from >= to) return { mean: centre, variance: 0 };
  const sums = { first: 0, second: 0 };
  const add = (t: number, probability: number): void => {
    const distance = inverse(mean + std * t) - centre;
    sums.first += probability * distance;
    sums.second += probability * distance * distance;
  };
  add(from, normalCdf(from));
  add(to, normalCdf(-to));
  eachNode(from, to, PANEL / Math.max(1, std), (t, weight) =>
    add(t, weight * Math.exp(normalLogDensity(t))),
  );
  return { mean: centre + sums.first, variance: Math.max(0, sums.second - sums.first ** 2) };
}
