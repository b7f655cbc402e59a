import { leastSquares } from "@matgpr/gp-core";
import type { Parameter } from "@matgpr/kernels";
import { addScaled, dot } from "@matgpr/linalg";
import type { Curve } from "../curve.ts";

/** The least-squares fit near these starts. Priors join in once the residuals have shown how large the noise is. */
export function polish(
  curve: Curve,
  parameters: readonly Parameter[],
  starts: Float64Array,
  targets: Float64Array,
): Float64Array {
  const residuals = (values: Float64Array): Float64Array =>
    addScaled(targets.slice(), -1, curve.evaluate(values));
  const fit = (own: readonly Parameter[], from: Float64Array, noiseStd: number): Float64Array => {
    const whiten = (row: Float64Array): Float64Array => row.map((value) => value / noiseStd);
    const squares = {
      parameters: own,
      residuals: (values: Float64Array) => whiten(residuals(values)),
      slopes: (values: Float64Array) => curve.slopes(values).map(whiten),
    };
    return leastSquares(squares, from, { tolerance: 1e-6 }).values;
  };
  const free = fit(
    parameters.map((one) => ({ ...one, prior: undefined })),
    starts,
    1,
  );
  if (!parameters.some(({ prior }) => prior)) return free;
  const noiseStd = residualStd(curve, free, targets);
  return noiseStd > 0 ? fit(parameters, starts, noiseStd) : free;
}

export function residualStd(curve: Curve, values: Float64Array, targets: Float64Array): number {
  const residuals = addScaled(targets.slice(), -1, curve.evaluate(values));
  return Math.sqrt(dot(residuals, residuals) / Math.max(1, targets.length - values.length));
}
