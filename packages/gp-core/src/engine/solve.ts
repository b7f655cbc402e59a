// Generalised least squares: what the observations say, given a factor L of their covariance K.
// With H the basis of the mean's linear terms and Λ their prior precision, A = HᵀK⁻¹H + Λ and
// P = K⁻¹ − K⁻¹H A⁻¹HᵀK⁻¹. See Rasmussen & Williams (2006), section 2.7.
import { addScaled, type Block, dot, MatgprError, Matrix } from "@matgpr/linalg";
import { LOG_ROOT_TWO_PI } from "../normal.ts";
import type { BoundMean, LinearTerm, Observations } from "./process.ts";
import type { Factor } from "./system.ts";

export interface Solution {
  /** The Cholesky factor of A. */
  readonly basisFactor: Matrix;
  /** The posterior mean of β. */
  readonly coefficients: Float64Array;
  /** With β integrated out: eqs. 2.43 and 2.45, which are eq. 2.30 if there are no linear terms. */
  readonly logMarginalLikelihood: number;
}

/** Writes a row for each linear term's basis, and then the residuals y − mean. */
export function writeDesign(
  mean: BoundMean,
  values: Float64Array,
  { points, targets }: Observations,
  out: Block,
): Block {
  if (points.rows === 0) return out;
  mean.linearTerms.forEach(({ basis }, k) => out.row(k).set(basis(points)));
  const expected = mean.evaluate(points, values);
  out.row(out.rows - 1).set(targets);
  addScaled(out.row(out.rows - 1), -1, expected);
  return out;
}

/** Turns a design into rows B, one for each linear term, such that P = K⁻¹ − BᵀB; and then α = K⁻¹ (y − mean − Hβ). */
export function solve(
  factor: Factor,
  linearTerms: readonly LinearTerm[],
  weights: Block,
): Solution {
  const terms = linearTerms.length;
  const residuals = weights.row(terms);
  // A prior is one more observation, of its coefficient alone: these columns continue the rows of `weights`.
  const priors = new Matrix(terms + 1, terms);
  let logMarginalLikelihood = -weights.columns * LOG_ROOT_TWO_PI - factor.logDeterminant() / 2;
  linearTerms.forEach(({ prior }, k) => {
    logMarginalLikelihood += prior ? -Math.log(prior.spread) : LOG_ROOT_TWO_PI;
    if (!prior) return;
    priors.row(k)[k] = 1 / prior.spread;
    priors.row(terms)[k] = prior.centre / prior.spread;
  });

  factor.whiten(weights);
  const overlaps = orthogonalize(weights, priors, linearTerms);
  logMarginalLikelihood -=
    (dot(residuals, residuals) + dot(priors.row(terms), priors.row(terms))) / 2;
  factor.whitenTransposed(weights);

  const coefficients = overlaps.row(terms);
  for (let k = terms - 1; k >= 0; k--) {
    for (let later = k + 1; later < terms; later++)
      coefficients[k] -= overlaps.get(later, k) * coefficients[later];
    coefficients[k] /= overlaps.get(k, k);
    logMarginalLikelihood -= Math.log(overlaps.get(k, k));
  }
  return { basisFactor: overlaps.rowRange(0, terms), coefficients, logMarginalLikelihood };
}

/**
 * Modified Gram–Schmidt on rows that run across two matrices: makes all but the last orthonormal, and
 * the last orthogonal to them. Returns each original row's coordinates in the new ones.
 */
function orthogonalize(heads: Block, tails: Matrix, linearTerms: readonly LinearTerm[]): Matrix {
  const terms = linearTerms.length;
  const overlaps = new Matrix(terms + 1, terms);
  const overlapOf = (a: number, b: number): number =>
    dot(heads.row(a), heads.row(b)) + dot(tails.row(a), tails.row(b));
  for (let k = 0; k < terms; k++) {
    const length = Math.sqrt(overlapOf(k, k));
    const least = linearTerms[k].prior ? 0 : 1e-10 * Math.hypot(...overlaps.row(k));
    if (!(length > least)) {
      throw new MatgprError(
        `These rows cannot tell ${linearTerms[k].name} from the mean's other terms. Remove it or add data.`,
        { code: "unidentifiable" },
      );
    }
    for (const unit of [heads.row(k), tails.row(k)])
      for (let i = 0; i < unit.length; i++) unit[i] /= length;
    overlaps.row(k)[k] = length;
    for (let later = k + 1; later <= terms; later++) {
      const overlap = overlapOf(later, k);
      for (const rows of [heads, tails]) addScaled(rows.row(later), -overlap, rows.row(k));
      overlaps.row(later)[k] = overlap;
    }
  }
  return overlaps;
}
