import { blocks, type Workspace, withWorkspace } from "@matgpr/linalg";
import { Covariance } from "./covariance.ts";
import { byPart, noiseVariances, type Observations, type Process } from "./process.ts";
import { solve } from "./solve.ts";

/** Returns the log marginal likelihood at `values`, and writes its gradient. */
export type Likelihood = (values: Float64Array, gradient: Float64Array) => number;

/** Besides the factor and the inverse's work space, kernels may keep this many n×n matrices. */
const KEPT_MATRICES = 1.25;

/**
 * The log marginal likelihood, usable for as long as the workspace is.
 * With W = ααᵀ − P, its derivative is ½ tr(W ∂K) + αᵀ∂mean.
 * @see Rasmussen & Williams (2006), eq. 5.9
 */
export function marginalLikelihood(process: Process, observations: Observations, workspace: Workspace): Likelihood {
  const { points, noise: stated } = observations;
  const size = points.rows;
  const store = { workspace, entriesLeft: KEPT_MATRICES * size * size };
  const covariance = new Covariance(process.kernel, workspace.copy(points), 0, store);
  // In turn: K, its factor, K⁻¹ and −W.
  const matrix = workspace.block(size, size);

  return (values, gradient) =>
    withWorkspace((scratch) => {
      const at = byPart(process, values);
      covariance.factor(at.kernel, noiseVariances(process, values, observations), matrix);
      const { weights, logMarginalLikelihood } = solve(matrix, process.mean, at.mean, observations, scratch);
      blocks.invertFromFactor(matrix);
      blocks.multiply(weights, weights, matrix, { transposeA: true, scale: -1, add: true, lower: true });

      const { data } = matrix;
      const noiseWeights = new Float64Array(size);
      for (let i = 0; i < size; i++) {
        if (!stated || Number.isNaN(stated[i])) noiseWeights[i] = -data[matrix.diagonalAt(i)] / 2;
      }
      const slopes = byPart(process, gradient.fill(0));
      process.noise.pullBack?.(points, at.noise, noiseWeights, slopes.noise);
      process.mean.pullBack?.(points, at.mean, weights.row(weights.rows - 1), slopes.mean);
      covariance.pullBack(at.kernel, -1, matrix, slopes.kernel);
      return logMarginalLikelihood;
    });
}
