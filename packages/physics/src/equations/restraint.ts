// Under a logarithm, an error δ in an equation's value m counts as δ/m. Where terms nearly cancel, that linear
// account has no limit, though the value cannot really be more than a few δ, and exp() of it is absurd.
// So slopes are scaled down wherever least squares would put the error of ln m above a limit.
import type { Parameter } from "@matgpr/kernels";
import { addScaled, cholesky, dot, Matrix, solveTriangular } from "@matgpr/linalg";
import type { Curve } from "./curve.ts";

/** A lower triangle L. The slopes j at a point are within the limit while |L⁻¹ j| ≤ 1. */
export type Restraint = number[][];

/** On the latent scale. It is wider if some training row comes near it. */
const LIMIT = 0.4;
const TRAINING_MARGIN = 1.5;
/** Stands for the precision of a parameter that has no error. */
const CERTAIN = 1e200;

export function restraintFor(
  latent: Curve,
  parameters: readonly Parameter[],
  values: Float64Array,
  targets: Float64Array,
): Restraint | undefined {
  const slopes = latent.slopes(values);
  const residuals = addScaled(targets.slice(), -1, latent.evaluate(values));
  const noiseStd = Math.sqrt(
    dot(residuals, residuals) / Math.max(1, targets.length - values.length),
  );
  const precision = slopes.map((own, p) =>
    slopes.map((other, q) =>
      p !== q ? dot(own, other) : (!parameters[p].fixed && (1 + 1e-9) * dot(own, own)) || CERTAIN,
    ),
  );
  if (!(noiseStd > 0 && values.length > 0 && precision.flat().every(Number.isFinite)))
    return undefined;
  const factor = cholesky(Matrix.fromRows(precision));
  const most = lengths(factor, slopes).reduce((a, b) => Math.max(a, b));
  const limit = Math.max(LIMIT / noiseStd, TRAINING_MARGIN * most);
  return factor.toRows().map((row) => row.map((entry) => entry * limit));
}

export function restrain(slopes: Float64Array[], restraint?: Restraint): Float64Array[] {
  if (!restraint) return slopes;
  const excess = lengths(Matrix.fromRows(restraint), slopes);
  return slopes.map((own) => own.map((slope, point) => slope / Math.max(1, excess[point])));
}

function lengths(factor: Matrix, slopes: readonly Float64Array[]): Float64Array {
  const whitened = solveTriangular(factor, Matrix.fromRows(slopes)).transposed();
  return slopes[0].map((_, point) => Math.hypot(...whitened.row(point)));
}
