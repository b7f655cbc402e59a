// A posterior reduced to the algebra that it needs for each new point, so that other hardware can do that part.
import { type BoundKernel, type KernelForm, kernelForm, Tile } from "@matgpr/kernels";
import {
  addScaled,
  blocks,
  cholesky,
  dot,
  finishSteps,
  Matrix,
  multiply,
  range,
  solveTriangular,
  withWorkspace,
} from "@matgpr/linalg";
import { choosePoints } from "../sparse/choose.ts";
import { priorVariances } from "./covariance.ts";
import type { LatentPosterior, Moments } from "./latent.ts";
import { byPart, type Process } from "./process.ts";
import { meanAndTrend } from "./projection.ts";
import { sumBySite } from "./sites.ts";
import type { State } from "./state.ts";

/** Below, k holds a new point's covariances with the points `observed`. */
export interface Reduction {
  readonly observed: Matrix;
  readonly form: KernelForm;
  readonly weights: Matrix;
  /** Of the observations, with their noise. */
  readonly variances: Float64Array;
  /** A lower triangular W: the observations remove ‖W k‖² from the prior variance. Reading it takes O(n³). */
  readonly whitening: Matrix;
  /** What this many well-spread observations alone would remove from the variance at some points. All remove more. */
  removedBy(count: number): (points: Matrix) => Float64Array;
  /** From w·k at each point for each row w of `weights`, and from the variances removed. */
  finish(
    points: Matrix,
    products: readonly Float64Array[],
    removed: Float64Array,
  ): Omit<Moments, "noiseVariance"> & {
    priorVariance: Float64Array;
    /** As in a `Projection`. */
    trend: Matrix;
  };
}

/** Moments that were computed cheaply, and how far from the true ones each can be. */
export interface RoughMoments extends Omit<Moments, "noiseVariance"> {
  readonly margins: Omit<Moments, "noiseVariance">;
}

/** Tells a search which candidates need no exact score. */
export type Screen = (
  latent: Pick<LatentPosterior, "moments" | "reduce">,
  points: Matrix,
) => Promise<RoughMoments>;

export function reductionOf(process: Process, values: Float64Array, state: State): Reduction {
  const at = byPart(process, values);
  const observed = state.sites.points;
  return {
    observed,
    form: withWorkspace((workspace) =>
      kernelForm(process.kernel, at.kernel, workspace.copy(observed)),
    ),
    weights: sumBySite(state.sites, state.weights),
    variances: Float64Array.from(range(observed.rows), (i) => {
      const row = state.factor.row(i).subarray(0, i + 1);
      return dot(row, row);
    }),
    get whitening() {
      const identity = new Matrix(observed.rows, observed.rows);
      for (let i = 0; i < identity.rows; i++) identity.row(i)[i] = 1;
      return solveTriangular(state.factor, identity);
    },
    removedBy: (count) => removedBySome(process.kernel, at.kernel, state, count),
    finish: (points, products, removed) =>
      withWorkspace((workspace) => {
        const { mean, trendIn } = meanAndTrend(
          process.mean,
          at.mean,
          state,
          points,
          (row) => products[row],
        );
        const trend = trendIn(workspace);
        const priorVariance = priorVariances(process.kernel, at.kernel, points);
        const latentVariance = addScaled(blocks.rowDots(trend, trend), 1, priorVariance);
        addScaled(latentVariance, -1, removed);
        addScaled(latentVariance, 1, process.mean.variances?.(points, at.mean) ?? []);
        return { mean, latentVariance, priorVariance, trend: trend.toMatrix() };
      }),
  };
}

/** Added to the diagonal as a share of it, so that rounding can only lower what is removed. */
const SLACK = 1e-9;

function removedBySome(
  kernel: BoundKernel,
  values: Float64Array,
  { sites, factor }: State,
  count: number,
): (points: Matrix) => Float64Array {
  const rows = finishSteps(choosePoints(kernel, values, sites.points, count));
  const roots = factor.selectRows(rows);
  rows.forEach((row, place) => roots.row(place).fill(0, row + 1));
  const covariance = multiply(roots, roots, { transposeB: true });
  rows.forEach((_, place) => (covariance.row(place)[place] *= 1 + SLACK));
  const [some, root] = [sites.points.selectRows(rows), cholesky(covariance)];
  return (points) =>
    withWorkspace((workspace) => {
      const tile = new Tile(workspace.copy(points), workspace.copy(some));
      const cross = blocks.clear(tile.block(workspace));
      kernel.add(tile, values, 1, cross);
      blocks.solveRows(workspace.copy(root), cross);
      return blocks.rowDots(cross, cross);
    });
}
