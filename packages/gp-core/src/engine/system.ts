import type { BoundKernel } from "@matgpr/kernels";
import { type Block, blocks, type Matrix, type Steps, type Workspace } from "@matgpr/linalg";
import { Covariance } from "./covariance.ts";
import { invertInPanels } from "./panels.ts";

/** A square root L of a covariance K = L Lᵀ. */
export interface Factor {
  /** Overwrites each row b with L⁻¹b. */
  whiten(rows: Block): void;
  /** Overwrites each row b with L⁻ᵀb. */
  whitenTransposed(rows: Block): void;
  /** ln |K| */
  logDeterminant(): number;
}

/** The covariance of fixed points, noise included, in whatever form makes the likelihood cheapest. */
export interface System {
  /** `values` are the kernel's. The other methods are about the latest of them. */
  factor(values: Float64Array, noise: Float64Array): Steps<Factor>;
  /** Writes ∂K α for each parameter into a row of `out`. */
  slopesTimes(alpha: Block, out: Block): Steps;
  /** With Q = K⁻¹ − Σ w wᵀ over the rows w: ½ tr(Q ∂K) for each parameter, and the diagonal of Q. It spoils the factor. */
  traces(rows: Block): Steps<{ kernel: Float64Array; diagonal: Float64Array }>;
}

export const choleskyFactor = (factor: Block): Factor => ({
  whiten: (rows) => blocks.solveRows(factor, rows),
  whitenTransposed: (rows) => blocks.solveRowsTransposed(factor, rows),
  logDeterminant: () => blocks.logDeterminant(factor),
});

/** Besides the factor and the inverse's work space, kernels may keep this many n×n matrices. */
const KEPT_MATRICES = 1.75;

/** A covariance whose kernel may keep what it prepares for as long as the workspace lasts. */
export const keptCovariance = (
  kernel: BoundKernel,
  points: Matrix,
  workspace: Workspace,
): Covariance =>
  new Covariance(kernel, workspace.copy(points), 0, {
    workspace,
    entriesLeft: KEPT_MATRICES * points.rows ** 2,
  });

export const diagonalOf = (matrix: Block): Float64Array =>
  new Float64Array(matrix.rows).map((_, i) => matrix.data[matrix.diagonalAt(i)]);

/** Any covariance, in one n×n matrix that holds in turn K, its factor and Q. */
export function denseSystem(kernel: BoundKernel, points: Matrix, workspace: Workspace): System {
  const covariance = keptCovariance(kernel, points, workspace);
  const matrix = workspace.block(points.rows, points.rows);
  let latest: Float64Array;
  return {
    *factor(values, noise) {
      latest = values;
      yield* covariance.factor(values, noise, matrix);
      return choleskyFactor(matrix);
    },
    slopesTimes: (alpha, out) => covariance.slopesTimes(latest, alpha, out),
    *traces(rows) {
      yield* invertInPanels(matrix);
      blocks.multiply(rows, rows, matrix, { transposeA: true, scale: -1, add: true, lower: true });
      const diagonal = diagonalOf(matrix);
      return { kernel: yield* covariance.traces(latest, matrix), diagonal };
    },
  };
}
