// Limited-memory BFGS within bounds. Coordinates that press against a bound are held there, the others
// take the quasi-Newton step, and the line search follows that step's projection onto the box.
// See Nocedal & Wright (2006), algorithms 7.4 and 7.5, and Bertsekas (1982) for the projection.
import { dot } from "@matgpr/linalg";

export interface Problem {
  /** Returns the loss and writes its gradient. A loss that is not finite marks a point to back away from. */
  loss(point: Float64Array, gradient: Float64Array): number;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
}

export interface Iterate {
  readonly point: Float64Array;
  readonly loss: number;
  readonly gradient: Float64Array;
}

export interface Step extends Iterate {
  /** How much further the loss is expected to fall. */
  readonly remaining: number;
}

/** A step s, and the change y that it made in the gradient. */
interface Pair {
  readonly s: Float64Array;
  readonly y: Float64Array;
}

const MEMORY = 40;
/** No coordinate moves further in one step. They are logarithms, or of a like scale. */
const LONGEST_MOVE = 2;
const SUFFICIENT_DECREASE = 1e-4;
const MOST_TRIALS = 20;

/** Yields the start and then each better point. Ends when none can be found; the caller may stop sooner. */
export function* lbfgs(problem: Problem, start: Float64Array): Generator<Step, void> {
  let current = evaluate(problem, start);
  if (!Number.isFinite(current.loss)) return;
  let pairs: Pair[] = [];
  let lastFall = Infinity;
  for (;;) {
    const direction = descent(problem, current, pairs);
    const slope = dot(direction, current.gradient);
    // The model of the curvature may be far out, so a recent fall counts as a sign of more to come.
    yield { ...current, remaining: slope < 0 ? Math.max(-slope / 2, lastFall) : 0 };
    const next = slope < 0 ? lineSearch(problem, current, direction) : undefined;
    if (next) {
      const { point, gradient, loss } = current;
      pairs = [...pairs.slice(1 - MEMORY), { s: difference(next.point, point), y: difference(next.gradient, gradient) }];
      lastFall = loss - next.loss;
      current = next;
    } else if (pairs.length > 0) pairs = [];
    else return;
  }
}

function evaluate(problem: Problem, wanted: Float64Array): Iterate {
  const point = wanted.map((value, i) => Math.min(problem.upper[i], Math.max(problem.lower[i], value)));
  const gradient = new Float64Array(point.length);
  const loss = problem.loss(point, gradient);
  return { point, gradient, loss: gradient.every(Number.isFinite) ? loss : Infinity };
}

/** −H g over the free coordinates, by the two-loop recursion. */
function descent({ lower, upper }: Problem, { point, gradient }: Iterate, history: readonly Pair[]): Float64Array {
  const held = Array.from(gradient, (slope, i) => (slope > 0 ? point[i] <= lower[i] : point[i] >= upper[i]));
  const free = (vector: Float64Array): Float64Array => (held.includes(true) ? vector.map((value, i) => (held[i] ? 0 : value)) : vector);
  const pairs = history
    .map((pair) => {
      const [s, y] = [free(pair.s), free(pair.y)];
      return { s, y, curvature: dot(s, y), share: 0 };
    })
    .filter(({ y, curvature }) => curvature > Number.EPSILON * dot(y, y));

  const direction = free(gradient).map((slope) => -slope);
  for (const pair of pairs.toReversed()) {
    pair.share = dot(pair.s, direction) / pair.curvature;
    addScaled(direction, -pair.share, pair.y);
  }
  const latest = pairs.at(-1);
  const scale = latest ? latest.curvature / dot(latest.y, latest.y) : 1 / Math.max(1, largest(direction));
  for (let i = 0; i < direction.length; i++) direction[i] *= scale;
  for (const { s, y, curvature, share } of pairs) addScaled(direction, share - dot(y, direction) / curvature, s);
  return direction;
}

/** Backtracks until the loss falls enough, and strides on while the slope has not begun to flatten. */
function lineSearch(problem: Problem, from: Iterate, direction: Float64Array): Iterate | undefined {
  const longest = LONGEST_MOVE / largest(direction);
  let length = Math.min(1, longest);
  let best: Iterate | undefined;
  for (let trial = 0, mayStride = true; trial < MOST_TRIALS; trial++) {
    const next = evaluate(problem, addScaled(from.point.slice(), length, direction));
    const move = difference(next.point, from.point);
    const slope = dot(move, from.gradient);
    if (next.loss < Math.min(from.loss + SUFFICIENT_DECREASE * slope, (best ?? from).loss)) {
      best = next;
      if (!mayStride || length >= longest || dot(move, next.gradient) > 0.9 * slope) break;
      length = Math.min(longest, 4 * length);
    } else if (best) break;
    else {
      // The lowest point of the parabola through both losses and the first slope.
      const share = -slope / (2 * (next.loss - from.loss - slope));
      length *= share > 0.1 ? Math.min(0.5, share) : 0.1;
      mayStride = false;
    }
  }
  return best;
}

const difference = (a: Float64Array, b: Float64Array): Float64Array => addScaled(a.slice(), -1, b);
const largest = (vector: Float64Array): number => vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

function addScaled(sum: Float64Array, scale: number, term: Float64Array): Float64Array {
  for (let i = 0; i < sum.length; i++) sum[i] += scale * term[i];
  return sum;
}
