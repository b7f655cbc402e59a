// Real errors have heavier tails than a normal's. So a few rows in every twenty are taken to scatter more than
// the rest, at the same variance overall: Tukey's (1960) contaminated normal.
import { total } from "@matgpr/linalg";
import { normalLogDensity } from "../normal.ts";
import type { WeightedNormal } from "./crps.ts";

const WIDE_SHARE = 0.15;

/** A distribution of mean 0 and variance 1, whose wide part has `ratio` times the deviation of its narrow one. */
export function withTails(ratio: number): WeightedNormal[] {
  if (ratio === 1) return [{ weight: 1, mean: 0, std: 1 }];
  const narrow = 1 / Math.sqrt(1 - WIDE_SHARE + WIDE_SHARE * ratio ** 2);
  return [
    { weight: 1 - WIDE_SHARE, mean: 0, std: narrow },
    { weight: WIDE_SHARE, mean: 0, std: ratio * narrow },
  ];
}

const RATIOS = [1, 1.5, 2, 2.5, 3, 4];
/** What real tables show. A few residuals cannot overrule it. */
const USUAL = { ratio: 2.5, spread: 0.4 };

/** The most probable ratio, given residuals in units of their predicted deviations. */
export function tailsOf(residuals: Float64Array): number {
  const scores = RATIOS.map((ratio) => {
    const parts = withTails(ratio);
    const logDensity = (residual: number): number => {
      let density = Number.MIN_VALUE;
      for (const { weight, std } of parts)
        density += (weight / std) * Math.exp(normalLogDensity(residual / std));
      return Math.log(density);
    };
    return (
      total(residuals.map(logDensity)) - (Math.log(ratio / USUAL.ratio) / USUAL.spread) ** 2 / 2
    );
  });
  return RATIOS[scores.indexOf(Math.max(...scores))];
}
