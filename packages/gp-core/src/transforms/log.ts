// z = ln(y + offset), whose inverse is log-normal.
import { median, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { Link } from "../engine/link.ts";
import { normalCdf } from "../normal.ts";
import { type LinkMethods, notFitted, type TargetTransform, transformOf } from "./standalone.ts";

export interface LogTransformOptions {
  /** Added to the target first, in its units. */
  readonly offset?: number;
  /** The target can be 0 but no less. Unless an offset is given, it is the median of the positive targets. */
  readonly nonnegative?: boolean;
}

const schema = z
  .strictObject({ offset: z.optional(z.number()), nonnegative: z.optional(z.boolean()) })
  .check(
    z.refine(
      ({ offset = 1, nonnegative }) => !nonnegative || offset > 0,
      "a target that can be 0 needs an offset above 0; leave it out to have one learned",
    ),
  );

/** For targets that are positive and vary by factors. */
export function logTransform(options: LogTransformOptions = {}): TargetTransform {
  return transformOf<LogTransformOptions>(
    {
      kind: "log",
      complete(given, values) {
        if (!given.nonnegative || given.offset !== undefined) return given;
        const positive = values.filter((value) => value > 0);
        return { ...given, offset: positive.length > 0 ? median(positive) : 1 };
      },
      link({ offset, nonnegative }) {
        if (!nonnegative) return logLink(offset ?? 0);
        if (offset === undefined) throw notFitted("The log transform's offset");
        return flooredLink(offset);
      },
    },
    validate(schema, options, "The log transform"),
  );
}

function logLink(offset: number): LinkMethods {
  const lower = 0 - offset;
  return {
    domain: () => ({ lower, upper: Infinity }),
    objection: (value) =>
      value > lower
        ? undefined
        : `a log transform needs values above ${lower}, got ${value}. Correct it, or choose the transform "${value === 0 ? "nonnegative" : "standardize"}".`,
    forward: (value) => Math.log(value + offset),
    slope: (value) => 1 / (value + offset),
    curvature: () => -1,
    inverse: (latent) => Math.exp(latent) - offset,
    moments(mean, variance) {
      const shifted = Math.exp(mean + variance / 2);
      return { mean: shifted - offset, variance: shifted * shifted * Math.expm1(variance) };
    },
  };
}

/** Past this many deviations from 0, the share of a distribution that lies below it is lost in rounding. */
const CLEAR_OF_ZERO = 8;

/** Whatever would lie below 0 is 0, so a prediction can give that value a probability of its own. */
function flooredLink(offset: number): LinkMethods {
  const plain = logLink(offset);
  const zero = Math.log(offset);
  const inverse = (latent: number): number => Math.max(0, offset * Math.expm1(latent - zero));
  return {
    ...plain,
    domain: () => ({ lower: 0, upper: Infinity }),
    objection: (value) =>
      value >= 0
        ? undefined
        : `this log transform needs values of 0 or more, got ${value}. Correct it, or choose the transform "standardize".`,
    inverse,
    moments(mean, variance): ReturnType<Link["moments"]> {
      if (variance === 0) return { mean: inverse(mean), variance };
      const std = Math.sqrt(variance);
      const d = (mean - zero) / std;
      if (d > CLEAR_OF_ZERO) return plain.moments(mean, variance);
      // E[exp(kz); z > zero] = exp(k·mean + k²·variance / 2) Φ(d + k·std)
      const unfloored = Math.exp(mean + variance / 2);
      const first = unfloored * normalCdf(d + std);
      const second = unfloored * unfloored * Math.exp(variance) * normalCdf(d + 2 * std);
      const own = Math.max(0, first - offset * normalCdf(d));
      return { mean: own, variance: Math.max(0, second - offset * (first + own) - own * own) };
    },
    notes(values) {
      const zeros = values.filter((value) => value === 0).length;
      if (zeros === 0) return [];
      return [
        `The target is exactly 0 in ${zeros} of ${values.length} rows, so ${Number(offset.toPrecision(3))} is added to it before its logarithm is taken.`,
      ];
    },
  };
}
