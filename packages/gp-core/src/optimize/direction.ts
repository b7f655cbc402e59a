// The L-BFGS step over the coordinates that do not press against a bound.
// See Nocedal & Wright (2006), algorithm 7.4.
import { addScaled, blocks, dot, type Matrix, type Workspace, withWorkspace } from "@matgpr/linalg";
import { type Iterate, LONGEST_MOVE, largest, type Problem } from "./problem.ts";

/** A step s, and the change y that it made in the gradient. */
export interface Pair {
  readonly s: Float64Array;
  readonly y: Float64Array;
}

/** A fresh estimate of the curvature knows more than any but the last few, short steps. */
const CORRECTING_PAIRS = 2;
const LEAST_BEND = 0.2;

export function descentDirection(
  { lower, upper }: Problem,
  { point, gradient, curvature }: Iterate,
  history: readonly Pair[],
): Float64Array {
  const held = Array.from(gradient, (slope, i) =>
    slope > 0 ? point[i] <= lower[i] : point[i] >= upper[i],
  );
  const free = (vector: Float64Array): Float64Array =>
    held.includes(true) ? vector.map((value, i) => (held[i] ? 0 : value)) : vector;
  const pairs = (
    curvature ? history.slice(-CORRECTING_PAIRS).filter(({ s }) => largest(s) < 1) : history
  )
    .map((pair) => {
      const s = free(pair.s);
      const y = curvature ? free(withLeastBend(s, pair.y, curvature)) : free(pair.y);
      return { s, y, bend: dot(s, y), share: 0 };
    })
    .filter(({ y, bend }) => bend > Number.EPSILON * dot(y, y));

  const downhill = free(gradient).map((slope) => -slope);
  let direction: Float64Array = downhill.slice();
  for (const pair of pairs.toReversed()) {
    pair.share = dot(pair.s, direction) / pair.bend;
    addScaled(direction, -pair.share, pair.y);
  }
  const latest = pairs.at(-1);
  const scale = latest ? latest.bend / dot(latest.y, latest.y) : 1 / Math.max(1, largest(downhill));
  direction =
    (curvature &&
      withWorkspace((workspace) =>
        dampedInverse(curvature, held, downhill, workspace)?.(direction),
      )) ??
    direction.map((value) => scale * value);
  for (const { s, y, bend, share } of pairs)
    addScaled(direction, share - dot(y, direction) / bend, s);
  return direction;
}

/** (curvature + λI)⁻¹, with the least λ that keeps Newton's step within reach, as in Levenberg–Marquardt. */
function dampedInverse(
  curvature: Matrix,
  held: readonly boolean[],
  downhill: Float64Array,
  workspace: Workspace,
): ((vector: Float64Array) => Float64Array) | undefined {
  const factor = workspace.block(curvature.rows, curvature.rows);
  const inverse = (vector: Float64Array): Float64Array => {
    const row = workspace.vector(vector);
    blocks.solveRows(factor, row);
    blocks.solveRowsTransposed(factor, row);
    return row.toMatrix().data;
  };
  for (let damping = 1e-6; damping < 1e12; damping = Math.max(0.05, 2 * damping)) {
    const { data, offset, stride } = factor.set(curvature);
    held.forEach((isHeld, i) => {
      for (let j = 0; isHeld && j < held.length; j++)
        data[offset + i * stride + j] = data[offset + j * stride + i] = 0;
      data[factor.diagonalAt(i)] += damping;
    });
    if (blocks.cholesky(factor) && largest(inverse(downhill)) <= LONGEST_MOVE) return inverse;
  }
  return undefined;
}

/**
 * Powell's damping: moves y towards what the curvature predicts until it bends enough to be used.
 * So a step across a plateau lengthens the next one, rather than being discarded.
 */
function withLeastBend(s: Float64Array, y: Float64Array, curvature: Matrix): Float64Array {
  const predicted = s.map((_, i) => dot(curvature.row(i), s));
  const [expected, found] = [dot(s, predicted), dot(s, y)];
  if (found >= LEAST_BEND * expected) return y;
  const share = ((1 - LEAST_BEND) * expected) / (expected - found);
  return y.map((value, i) => share * value + (1 - share) * predicted[i]);
}
