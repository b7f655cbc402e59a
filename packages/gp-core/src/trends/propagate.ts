// Expectation propagation for z ~ N(m, C) given that each zᵢ, blurred by a noise, is positive. Each of those
// factors is replaced by a Gaussian site, until every marginal has the moments that its own true factor gives.
// See Rasmussen & Williams (2006), section 3.6, and Riihimäki & Vehtari (2010), "Gaussian processes with
// monotonicity information". All sites move at once, so that a sweep is one factorisation.
import { blocks, type Matrix, withWorkspace } from "@matgpr/linalg";
import erfcx from "@stdlib/math-base-special-erfcx";
import { factorWithJitter } from "../engine/covariance.ts";

/** A factor exp(−precision z² / 2 + shift z): an observation of shift / precision. */
export interface Site {
  readonly precision: number;
  readonly shift: number;
}

/** It says nothing, next to a prior variance of 1. */
export const BLANK_SITE: Site = { precision: 1e-6, shift: 0 };

const MOST_SWEEPS = 20;
/** Sites that move together would overshoot with whole steps. */
const DAMPING = 0.6;
const TOLERANCE = 0.1;

/** Its variances are 1. */
interface Prior {
  readonly mean: Float64Array;
  readonly covariance: Matrix;
}

interface Cavity {
  readonly mean: number;
  readonly variance: number;
}

/** The sites, and the mean of z given them. `blurs` are the noises' variances. */
export function propagate(
  prior: Prior,
  blurs: Float64Array,
  start: readonly Site[],
): { sites: readonly Site[]; means: number[] } {
  for (let sites = start, sweep = 0; ; sweep++) {
    const means: number[] = [];
    let change = 0;
    const next = cavities(prior, sites).map((cavity, i) => {
      const { precision, shift } = sites[i];
      const wanted = match(cavity, blurs[i]);
      const [more, further] = [wanted.precision - precision, wanted.shift - shift];
      const whole = 1 / cavity.variance + precision;
      means[i] = (cavity.mean / cavity.variance + shift) / whole;
      // How far the marginal's precision and mean would move, each on its own scale.
      change = Math.max(
        change,
        Math.abs(more) / whole,
        Math.abs(further - more * means[i]) / Math.sqrt(whole),
      );
      return { precision: precision + DAMPING * more, shift: shift + DAMPING * further };
    });
    if (change < TOLERANCE || sweep === MOST_SWEEPS) return { sites, means };
    sites = next;
  }
}

/** Each z given all the sites but its own, which is leaving one observation out: eq. 5.12. */
function cavities({ mean, covariance }: Prior, sites: readonly Site[]): Cavity[] {
  return withWorkspace((workspace) => {
    const matrix = workspace.block(sites.length, sites.length);
    factorWithJitter(matrix, 0, () => {
      const { data } = matrix.set(covariance);
      sites.forEach(({ precision }, i) => (data[matrix.diagonalAt(i)] += 1 / precision));
    });
    const alpha = workspace.vector(
      sites.map(({ precision, shift }, i) => shift / precision - mean[i]),
    );
    blocks.solveRows(matrix, alpha);
    blocks.solveRowsTransposed(matrix, alpha);
    blocks.invertFromFactor(matrix);
    return sites.map(({ precision, shift }, i) => {
      const variance = 1 / matrix.data[matrix.diagonalAt(i)];
      return {
        mean: shift / precision - alpha.row(0)[i] * variance,
        variance: Math.max(variance - 1 / precision, 1e-12),
      };
    });
  });
}

/** The site that gives a cavity the moments of its product with Φ(z / √blur): eq. 3.58. */
function match({ mean, variance }: Cavity, blur: number): Site {
  const spread = Math.sqrt(variance + blur);
  const z = mean / spread;
  // φ(z) / Φ(z), both of which underflow where the data are against the inequality.
  const hazard = Math.sqrt(2 / Math.PI) / erfcx(-z / Math.SQRT2);
  if (hazard < BLANK_SITE.precision) return BLANK_SITE;
  const gap = z < -1e3 ? -1 / z : z + hazard;
  const noise = spread ** 2 * Math.max(0, z < -1e3 ? gap ** 2 : 1 / (hazard * gap) - 1) + blur;
  return { precision: 1 / noise, shift: (mean + spread / gap) / noise };
}
