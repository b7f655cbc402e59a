import { logAddExp, normalCdf, normalLogDensity, type WeightedMoments } from "@matgpr/gp-core";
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

/** For each row, ln E[max(0, sign · true value − best)]; `bests` holds one for each component. */
export function logExpectedImprovement(
  components: readonly WeightedMoments[],
  sign: number,
  bests: readonly number[],
): Float64Array {
  const scores = new Float64Array(components[0].mean.length).fill(-Infinity);
  components.forEach(({ weight, mean, latentVariance }, index) => {
    for (let row = 0; row < scores.length; row++) {
      const std = Math.sqrt(latentVariance[row]);
      const gain = sign * mean[row] - bests[index];
      const own =
        std > 0
          ? Math.log(weight * std) + logImprovement(gain / std)
          : Math.log(weight * Math.max(0, gain));
      scores[row] = logAddExp(scores[row], own);
    }
  });
  return scores;
}
