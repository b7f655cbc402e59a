// The most probable z ~ N(m, C) among those with z ≥ 0 is m + Cλ, for pulls λ ≥ 0 that act only where z = 0.
// Mehrotra's predictor–corrector method finds them, in a few factorisations however alike the entries of z are.
// See Nocedal & Wright (2006), "Numerical optimization", algorithm 16.4.
import { addScaled, blocks, dot, finishSteps, type Matrix, withWorkspace } from "@matgpr/linalg";
import { factorWithJitter } from "../engine/covariance.ts";

const MOST_STEPS = 80;
/** Each step stops this short of the nearest bound. */
const NEARLY = 0.99;
const TOLERANCE = 1e-9;

interface Move {
  readonly ofPulls: Float64Array;
  readonly ofValues: Float64Array;
  /** The share of it that can be taken. */
  readonly length: number;
}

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
    /** Newton's step towards these products λ·z. */
    function moveTo(products: Float64Array): Move {
      const aims = pulls.map((pull, i) => products[i] / pull + values[i]);
      side.row(0).set(aims.map((aim, i) => aim - mean[i]));
      blocks.solveRows(matrix, side);
      blocks.solveRowsTransposed(matrix, side);
      const wanted = side.row(0);
      const ofPulls = wanted.map((pull, i) => pull - pulls[i]);
      const ofValues = wanted.map((pull, i) => aims[i] - values[i] * (1 + pull / pulls[i]));
      return {
        ofPulls,
        ofValues,
        length: Math.min(reach(pulls, ofPulls), reach(values, ofValues)),
      };
    }
    // `unmet` is the share that is left of the first gap between z and m + Cλ.
    for (let step = 0, unmet = 1; step < MOST_STEPS; step++) {
      const product = dot(values, pulls) / size;
      if (Math.max(product, unmet) < TOLERANCE) return;
      finishSteps(
        factorWithJitter(matrix, 0, () => {
          const { data } = matrix.set(covariance);
          pulls.forEach((pull, i) => (data[matrix.diagonalAt(i)] += values[i] / pull));
        }),
      );
      // A trial towards λ·z = 0 shows how much to ask for, and what its straight line misses.
      const trial = moveTo(new Float64Array(size));
      const ahead = (now: Float64Array, move: Float64Array): Float64Array =>
        addScaled(now.slice(), trial.length, move);
      const left = dot(ahead(values, trial.ofValues), ahead(pulls, trial.ofPulls)) / size;
      const aim = product * Math.min(1, left / product) ** 3;
      const { ofPulls, ofValues, length } = moveTo(
        trial.ofPulls.map((own, i) => aim - trial.length * own * trial.ofValues[i]),
      );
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
