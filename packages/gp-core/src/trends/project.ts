// The most probable z ~ N(m, C) among those with z ≥ 0 is m + Cλ, for pulls λ ≥ 0 that act only where z = 0.
// A primal–dual interior-point method finds them, in a few factorisations however alike the entries of z are.
// See Nocedal & Wright (2006), "Numerical optimization", section 16.6.
import { addScaled, blocks, dot, finishSteps, type Matrix, withWorkspace } from "@matgpr/linalg";
import { factorWithJitter } from "../engine/covariance.ts";

const MOST_STEPS = 80;
/** Each step aims at this share of the present λ·z, and stops this short of the nearest bound. */
const SHRINK = 0.1;
const NEARLY = 0.99;
const TOLERANCE = 1e-9;

/** The variances should be near 1. */
export function projectOnPositive(
  mean: Float64Array,
  covariance: Matrix,
): { values: Float64Array; pulls: Float64Array } {
  const size = mean.length;
  const values = mean.map((own) => Math.max(0.1, Math.abs(own)));
  const pulls = values.slice();
  withWorkspace((workspace) => {
    const matrix = workspace.block(size, size);
    const side = workspace.block(1, size);
    // `unmet` is the share that is left of the first gap between z and m + Cλ.
    for (let step = 0, unmet = 1; step < MOST_STEPS; step++) {
      const product = dot(values, pulls) / size;
      if (Math.max(product, unmet) < TOLERANCE) return;
      const aims = pulls.map((pull, i) => (SHRINK * product) / pull + values[i]);
      finishSteps(
        factorWithJitter(matrix, 0, () => {
          const { data } = matrix.set(covariance);
          pulls.forEach((pull, i) => (data[matrix.diagonalAt(i)] += values[i] / pull));
        }),
      );
      side.row(0).set(aims.map((aim, i) => aim - mean[i]));
      blocks.solveRows(matrix, side);
      blocks.solveRowsTransposed(matrix, side);
      const wanted = side.row(0);
      const ofPulls = wanted.map((pull, i) => pull - pulls[i]);
      const ofValues = wanted.map((pull, i) => aims[i] - values[i] * (1 + pull / pulls[i]));
      const length = Math.min(reach(pulls, ofPulls), reach(values, ofValues));
      addScaled(pulls, length, ofPulls);
      addScaled(values, length, ofValues);
      unmet *= 1 - length;
    }
  });
  return { values, pulls };
}

/** The share of a move that keeps all entries positive. */
const reach = (from: Float64Array, move: Float64Array): number =>
  move.reduce((share, own, i) => (own < 0 ? Math.min(share, (-NEARLY * from[i]) / own) : share), 1);
