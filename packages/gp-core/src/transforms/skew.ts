// The warp that the default model tries on a skewed target: a logarithm, measured from a little beyond the
// crowded end of the data. Outside the data it goes on straight, so that no value is impossible and no tail explodes.
import { median, quantile, standardDeviation, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { normalCdf, normalLogDensity } from "../normal.ts";
import { type LinkMethods, type TargetTransform, transformOf } from "./standalone.ts";

export interface SkewOptions {
  /** Where the logarithm would be −∞. */
  readonly origin: number;
  /** The ends of the curved part, the one nearer the origin first. */
  readonly near: number;
  readonly far: number;
  /** Where value and latent value agree, in size and in slope. So parameters keep the target's units. */
  readonly centre: number;
}

const schema = z
  .strictObject({ origin: z.number(), near: z.number(), far: z.number(), centre: z.number() })
  .check(
    z.refine(
      ({ origin, near, far, centre }) =>
        (near - origin) / (centre - origin) > 0 && (far - near) / (near - origin) > 0,
      "expected origin, near and far in order, and the centre on their side",
    ),
  );

export const skewTransform = (options: SkewOptions): TargetTransform =>
  transformOf(
    { kind: "skew", complete: (given) => given, link: skewLink },
    validate(schema, options, "The skew transform"),
  );

/** At a `strength` of 1 the origin is as close as it gets; closer, the likelihood would favour it for no good reason. Below 0 the long tail is the low one. */
export function skewFor(values: Float64Array, strength: number): TargetTransform {
  const side = Math.sign(strength);
  const [near, far] = [1 - side, 1 + side].map((end) => quantile(values, end / 2));
  const centre = median(values);
  const closest = Math.max(Math.abs(centre - near), standardDeviation(values) / 10) / 2;
  const origin = near - (side * 3 * closest) / (4 ** Math.abs(strength) - 1);
  return skewTransform({ origin, near, far, centre });
}

/** Over so short a stretch of t the curve is straight, and sums over its pieces would cancel. */
const STRAIGHT = 1e-4;

/** With x = (y − origin) / unit and t = ln x between the ends, the latent value is centre + unit · t. */
function skewLink({ origin, near, far, centre }: SkewOptions): LinkMethods {
  const unit = centre - origin;
  const [low, high] = [near, far].map((end) => (end - origin) / unit);
  const [from, to] = [low, high].map(Math.log);
  const held = (value: number): number => Math.max(low, Math.min(high, (value - origin) / unit));
  const inverse = (latent: number): number => {
    const t = (latent - centre) / unit;
    const knee = Math.max(from, Math.min(to, t));
    return origin + unit * Math.exp(knee) * (1 + t - knee);
  };
  return {
    domain: () => ({ lower: -Infinity, upper: Infinity }),
    objection: () => undefined,
    forward: (value) =>
      centre + unit * (Math.log(held(value)) - 1) + (value - origin) / held(value),
    slope: (value) => 1 / held(value),
    curvature: (value) => (held(value) > low && held(value) < high ? -1 / unit : 0),
    inverse,
    excess(level, side, mean, std) {
      const [m, s] = [(mean - centre) / unit, std / Math.abs(unit)];
      if (s < STRAIGHT) return 0;
      const x = (level - origin) / unit;
      const edge = (Math.log(held(level)) - 1 + x / held(level) - m) / s;
      const isUpwards = side * unit > 0;
      const ends = [-Infinity, (from - m) / s, (to - m) / s, Infinity].map((end) =>
        isUpwards ? Math.max(edge, end) : Math.min(edge, end),
      );
      const straight = (a: number, b: number, knee: number): number =>
        (Math.exp(knee) * (1 + m - knee) - x) * between(a, b) +
        s * (Math.exp(knee + normalLogDensity(a)) - Math.exp(knee + normalLogDensity(b)));
      const curved = (a: number, b: number): number =>
        Math.exp(m + (s * s) / 2 + Math.log(between(a - s, b - s))) - x * between(a, b);
      const [start, first, second, end] = ends;
      const sum =
        (start < first ? straight(start, first, from) : 0) +
        (first < second ? curved(first, second) : 0) +
        (second < end ? straight(second, end, to) : 0);
      return side * unit * sum;
    },
    moments(mean, variance) {
      const [m, s] = [(mean - centre) / unit, Math.sqrt(variance) / Math.abs(unit)];
      if (s < STRAIGHT)
        return { mean: inverse(mean), variance: variance * held(inverse(mean)) ** 2 };
      const [a, b] = [(from - m) / s, (to - m) / s];
      const [below, above] = [straightTail(-a, -s), straightTail(b, s)];
      const [first, second] = [1, 2].map(
        (k) =>
          low ** k * below[k - 1] +
          Math.exp(k * m + (k * s) ** 2 / 2 + Math.log(between(a - k * s, b - k * s))) +
          high ** k * above[k - 1],
      );
      return { mean: origin + unit * first, variance: unit ** 2 * (second - first * first) };
    },
  };
}

/** Φ(b) − Φ(a), from whichever tail keeps its digits. */
const between = (a: number, b: number): number =>
  a > 0 ? normalCdf(-a) - normalCdf(-b) : normalCdf(b) - normalCdf(a);

/** E[xᵏ; ε > edge] for k = 1 and 2, where x = 1 + slope · (ε − edge) and ε is standard normal. */
function straightTail(edge: number, slope: number): [number, number] {
  const chance = normalCdf(-edge);
  const excess = Math.exp(normalLogDensity(edge)) - edge * chance;
  const squared = chance - edge * excess;
  return [chance + slope * excess, chance + 2 * slope * excess + slope * slope * squared];
}
