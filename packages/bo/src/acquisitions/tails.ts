// Expectations under a normal distribution, as logarithms that stay exact far into the tails.
import { eachNode, normalCdf, normalLogDensity } from "@matgpr/gp-core";
import erfcx from "@stdlib/math-base-special-erfcx";

const ROOT_HALF_PI = Math.sqrt(Math.PI / 2);

/**
 * ln E[max(0, z + ε)] for a standard normal ε, which is ln(φ(z) + z Φ(z)).
 * Below −1 that sum cancels and soon underflows, which would make all poor candidates tie; so there it is
 * written as φ(z) (1 − |z| √(π/2) erfcx(|z|/√2)), and in the far tail by that bracket's series.
 * @see Ament et al. (2023), "Unexpected improvements to expected improvement", eq. 9
 */
export function logImprovement(z: number): number {
  if (z > -1) return Math.log(Math.exp(normalLogDensity(z)) + z * normalCdf(z));
  if (z > -1e3) return normalLogDensity(z) + Math.log1p(z * ROOT_HALF_PI * erfcx(-z / Math.SQRT2));
  return normalLogDensity(z) - 2 * Math.log(-z) - 3 / (z * z);
}

const logCdf = (z: number): number =>
  z > -1
    ? Math.log1p(-normalCdf(-z))
    : normalLogDensity(z) + Math.log(ROOT_HALF_PI * erfcx(-z / Math.SQRT2));

/** A stretch of the latent scale. Either end can be infinite. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** ln P(from < z < to) */
export function logProbability({ from, to }: Span, mean: number, std: number): number {
  if (!(from < to)) return -Infinity;
  const [a, b] = [(from - mean) / std, (to - mean) / std];
  const isAbove = a + b > 0;
  const larger = logCdf(isAbove ? -a : b);
  return larger + Math.log(-Math.expm1(logCdf(isAbove ? -b : a) - larger));
}

/** A density is followed until it has fallen to e^(−FALL/2) of its highest value within the span. */
const FALL = 50;
const PANELS = 4;

/**
 * ln ∫ gain(z) N(z; mean, std²) dz over a span, for a smooth, positive gain that grows no faster than
 * exp(growth · z). Nodes are counted from where the density is highest, so that no tail underflows.
 */
export function logExpectation(
  gain: (z: number) => number,
  growth: number,
  { from, to }: Span,
  mean: number,
  std: number,
): number {
  const centre = Math.max(from, Math.min(to, mean));
  const peak = (centre - mean) / std;
  const drift = growth * std;
  const decay = Math.max(0, Math.abs(peak) - drift);
  const reach = Math.max(0, drift - Math.abs(peak)) + FALL / (Math.sqrt(decay ** 2 + FALL) + decay);
  const start = Math.max(-reach, (from - centre) / std);
  const end = Math.min(reach, (to - centre) / std);
  let sum = 0;
  eachNode(start, end, Math.min((end - start) / PANELS, PANELS / drift), (step, weight) => {
    sum += weight * gain(centre + std * step) * Math.exp(-step * (peak + step / 2));
  });
  // A gain that is lost in rounding leaves the density to rank by.
  return normalLogDensity(peak) + Math.log(Math.max(sum, Number.MIN_VALUE));
}
