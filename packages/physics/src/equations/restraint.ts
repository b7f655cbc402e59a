// Under a logarithm, an error δ in an equation's value m counts as δ/m. Where terms nearly cancel, that linear
// account has no limit, though the value cannot really be more than a few δ, and exp() of it is absurd.
// So slopes are scaled down wherever least squares would put the error of ln m above a limit.
import type { Parameter } from "@matgpr/kernels";
import { cholesky, dot, Matrix, solveTriangular } from "@matgpr/linalg";
import * as z from "zod/mini";

export const restraintSchema = z.strictObject({
  /** Each input on the training rows. The limit is worked out from them anew wherever the parameters go. */
  inputs: z.array(z.array(z.number())),
  noiseStd: z.number().check(z.positive()),
});

/** On the latent scale. It is wider if some training row comes near it. */
const LIMIT = 0.4;
const TRAINING_MARGIN = 1.5;
/** Stands for the precision of a parameter that has no error, or no effect. */
const CERTAIN = 1e200;

/** A lower triangle L, from the training rows' slopes. The slopes j at a point are within the limit while |L⁻¹ j| ≤ 1. */
export function limitFor(
  slopes: readonly Float64Array[],
  parameters: readonly Parameter[],
  noiseStd: number,
): Matrix | undefined {
  const precision = slopes.map((own, p) =>
    slopes.map((other, q) => {
      const product = dot(own, other);
      if (p !== q) return product;
      return parameters[p].fixed || product < 1 / CERTAIN ? CERTAIN : (1 + 1e-9) * product;
    }),
  );
  if (slopes.length === 0 || !precision.flat().every(Number.isFinite)) return undefined;
  const factor = cholesky(Matrix.fromRows(precision));
  const most = lengths(factor, slopes).reduce((a, b) => Math.max(a, b));
  const limit = Math.max(LIMIT / noiseStd, TRAINING_MARGIN * most);
  return new Matrix(
    factor.rows,
    factor.columns,
    factor.data.map((entry) => entry * limit),
  );
}

export function restrain(slopes: Float64Array[], limit?: Matrix): Float64Array[] {
  if (!limit) return slopes;
  const excess = lengths(limit, slopes);
  return slopes.map((own) => own.map((slope, point) => slope / Math.max(1, excess[point])));
}

function lengths(factor: Matrix, slopes: readonly Float64Array[]): Float64Array {
  const whitened = solveTriangular(factor, Matrix.fromRows(slopes)).transposed();
  return slopes[0].map((_, point) => Math.hypot(...whitened.row(point)));
}
