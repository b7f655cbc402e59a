import type { Parameter } from "@matgpr/kernels";
import { addScaled, concatenate, Matrix, range, withWorkspace } from "@matgpr/linalg";
import type { BoundMean, Observations } from "../engine/process.ts";
import type { Factor } from "../engine/system.ts";
import { leastSquares } from "./least-squares.ts";

/**
 * The mean's best parameters within their bounds, for residuals whose covariance has this factor; with
 * its linear terms at their best too. `misfit` is the sum of the squared residuals, once whitened.
 */
export function fitMean(
  mean: BoundMean,
  start: Float64Array,
  { points, targets }: Observations,
  factor: Pick<Factor, "whiten">,
  tolerance = 1e-7,
): { values: Float64Array; misfit: number } {
  const whitened = (rows: readonly Float64Array[]): Float64Array[] =>
    withWorkspace((workspace) => {
      const block = workspace.copy(Matrix.fromRows(rows));
      if (rows.length > 0) factor.whiten(block);
      return range(rows.length).map((row) => block.row(row).slice());
    });
  const bases = mean.linearTerms.map(({ basis }) => basis(points));
  const coefficients = mean.linearTerms.map(
    ({ name }): Parameter => ({
      name,
      start: 0,
      lower: -Infinity,
      upper: Infinity,
      fixed: false,
      step: 1,
    }),
  );
  const own = (values: Float64Array): Float64Array => values.subarray(0, start.length);

  const { values, loss } = leastSquares(
    {
      parameters: [...mean.parameters, ...coefficients],
      residuals(all) {
        const residuals = addScaled(targets.slice(), -1, mean.evaluate(points, own(all)));
        bases.forEach((basis, k) => addScaled(residuals, -all[start.length + k], basis));
        return whitened([residuals])[0];
      },
      slopes: (all) => whitened([...(mean.slopes?.(points, own(all)) ?? []), ...bases]),
    },
    concatenate(start, new Float64Array(bases.length)),
    { tolerance },
  );
  return { values: own(values), misfit: 2 * loss };
}
