// Generalised least squares: what the observations say, given the factor L of their covariance K.
// With H the basis of the mean's linear terms, A = HᵀK⁻¹H, and P = K⁻¹ − K⁻¹H A⁻¹HᵀK⁻¹.
// See Rasmussen & Williams (2006), section 2.7.
import { type Block, blocks, dot, MatgprError, Matrix } from "@matgpr/linalg";
import { LOG_ROOT_TWO_PI } from "../normal.ts";
import type { BoundMean, Observations } from "./process.ts";

export interface Solution {
  /** The Cholesky factor of A. */
  readonly basisFactor: Matrix;
  /** β = A⁻¹HᵀK⁻¹ (y − mean) */
  readonly coefficients: Float64Array;
  /** With β integrated out: eq. 2.45, which is eq. 2.30 if there are no linear terms. */
  readonly logMarginalLikelihood: number;
}

/** Fills `weights` with rows B, one for each linear term, such that P = K⁻¹ − BᵀB; and then α = P (y − mean). */
export function solve(
  factor: Block,
  mean: BoundMean,
  values: Float64Array,
  { points, targets }: Observations,
  weights: Block,
): Solution {
  const terms = mean.linearTerms.length;
  mean.linearTerms.forEach((term, index) => weights.row(index).set(term.basis(points)));
  const residuals = weights.row(terms);
  const expected = mean.evaluate(points, values);
  for (let i = 0; i < points.rows; i++) residuals[i] = targets[i] - expected[i];

  blocks.solveRows(factor, weights);
  const overlaps = orthogonalize(weights, mean);
  let logMarginalLikelihood =
    -dot(residuals, residuals) / 2 -
    blocks.logDeterminant(factor) / 2 -
    (points.rows - terms) * LOG_ROOT_TWO_PI;
  blocks.solveRowsTransposed(factor, weights);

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
 * Modified Gram–Schmidt: makes all rows but the last orthonormal, and the last orthogonal to them.
 * Returns each original row's coordinates in the new ones.
 */
function orthogonalize(rows: Block, { linearTerms }: BoundMean): Matrix {
  const terms = linearTerms.length;
  const overlaps = new Matrix(terms + 1, terms);
  for (let k = 0; k < terms; k++) {
    const unit = rows.row(k);
    const length = Math.sqrt(dot(unit, unit));
    if (!(length > 1e-10 * Math.hypot(...overlaps.row(k)))) {
      throw new MatgprError(
        `These rows cannot tell ${linearTerms[k].name} from the mean's other terms. Remove it or add data.`,
        {
          code: "unidentifiable",
        },
      );
    }
    for (let i = 0; i < unit.length; i++) unit[i] /= length;
    overlaps.data[k * terms + k] = length;
    for (let later = k + 1; later <= terms; later++) {
      const row = rows.row(later);
      const overlap = dot(row, unit);
      for (let i = 0; i < row.length; i++) row[i] -= overlap * unit[i];
      overlaps.data[later * terms + k] = overlap;
    }
  }
  return overlaps;
}
