// z = ln(y + offset), whose inverse is log-normal.
import { median, quantile, toDigits, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { Link } from "../engine/link.ts";
import { normalCdf } from "../normal.ts";
import { type LinkMethods, notFitted, type TargetTransform, transformOf } from "./standalone.ts";

export interface LogTransformOptions {
  /** Added to the target first, in its units. */
  readonly offset?: number;
  /** The target can be 0 but no less. Unless an offset is given, it is the median of the positive targets. */
  readonly nonnegative?: boolean;
  /** The largest value that is known to occur; by default the largest target. */
  readonly largest?: number;
}

const schema = z
  .strictObject({
    offset: z.optional(z.number()),
    nonnegative: z.optional(z.boolean()),
    largest: z.optional(z.number()),
  })
  .check(
    z.refine(
      ({ offset = 1, nonnegative }) => !nonnegative || offset > 0,
      "a target that can be 0 needs an offset above 0; leave it out to have one learned",
    ),
  );

/** For targets that are positive and vary by factors. */
export function logTransform(options: LogTransformOptions = {}): TargetTransform {
  return transformOf(
    { kind: "log", complete, link: logLink },
    validate(schema, options, "The log transform"),
  );
}

function complete(given: LogTransformOptions, values: Float64Array): LogTransformOptions {
  if (values.length === 0) return given;
  const positive = values.filter((value) => value > 0);
  const typical = positive.length > 0 ? median(positive) : 1;
  const { offset = given.nonnegative ? typical : undefined, largest = quantile(values, 1) } = given;
  return { ...given, offset, largest };
}

/**
 * Far from the data z can be uncertain by many decades, and a log-normal mean then comes from a tail that
 * lies beyond any interval. So moments count no value as more than this many times the largest known
 * value, or the prediction's median if that is larger.
 */
const CEILING = 100;

function logLink(options: LogTransformOptions): LinkMethods {
  const { nonnegative, offset = 0, largest = Infinity } = options;
  if (nonnegative && offset === 0) throw notFitted("The log transform's offset");
  const lower = nonnegative ? 0 : 0 - offset;
  // Whatever would lie below 0 is 0, so a prediction can give that value a probability of its own.
  const floor = Math.log(lower + offset);
  const top = Math.log(Math.max(0, largest + offset));
  const inverse = (latent: number): number =>
    nonnegative ? Math.max(0, offset * Math.expm1(latent - floor)) : Math.exp(latent) - offset;
  return {
    domain: () => ({ lower, upper: Infinity }),
    objection(value) {
      if (value > lower || (nonnegative && value === 0)) return undefined;
      const wanted = nonnegative ? "of 0 or more" : `above ${lower}`;
      return `a log transform needs values ${wanted}, got ${value}. Correct it, or choose the transform "${value === 0 ? "nonnegative" : "standardize"}".`;
    },
    forward: (value) => Math.log(value + offset),
    slope: (value) => 1 / (value + offset),
    curvature: () => -1,
    inverse,
    moments(mean, variance) {
      if (variance === 0) return { mean: inverse(mean), variance };
      const own = logNormalMoments(
        mean,
        variance,
        floor,
        Math.max(top, mean, floor) + Math.log(CEILING),
      );
      return { mean: Math.max(lower, own.mean - offset), variance: own.variance };
    },
    notes(values) {
      const zeros = values.filter((value) => value === 0).length;
      if (zeros === 0 || !nonnegative) return [];
      return [
        `The target is exactly 0 in ${zeros} of ${values.length} rows, so ${toDigits(offset, 3)} is added to it before its logarithm is taken.`,
      ];
    },
  };
}

/** Past this many deviations, a normal's tail is lost in rounding. */
const NEGLIGIBLE = 8;

/** Of exp z, for a normal z that is held between a floor and a ceiling. */
function logNormalMoments(
  mean: number,
  variance: number,
  floor: number,
  ceiling: number,
): ReturnType<Link["moments"]> {
  const std = Math.sqrt(variance);
  const [a, b] = [(floor - mean) / std, (ceiling - mean) / std];
  if (a < -NEGLIGIBLE && b - 2 * std > NEGLIGIBLE) {
    const own = Math.exp(mean + variance / 2);
    return { mean: own, variance: own * own * Math.expm1(variance) };
  }
  const onEdge = (k: number, edge: number, share: number): number =>
    share > 0 ? share * Math.exp(k * edge) : 0;
  // E[exp kz; between them] = exp(k·mean + k²·variance / 2) (Φ(b − k·std) − Φ(a − k·std))
  const [first, second] = [1, 2].map(
    (k) =>
      Math.exp(
        k * mean +
          (k * k * variance) / 2 +
          Math.log(normalCdf(b - k * std) - normalCdf(a - k * std)),
      ) +
      onEdge(k, floor, normalCdf(a)) +
      onEdge(k, ceiling, normalCdf(-b)),
  );
  return { mean: first, variance: Math.max(0, second - first * first) };
}
