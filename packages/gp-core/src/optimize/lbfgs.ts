// Limited-memory BFGS within bounds: the line search follows each step's projection onto the box
// (Bertsekas, 1982). Where the problem estimates its own curvature, that is the starting matrix,
// which saves about two evaluations in three.
import { addScaled, dot, type Steps } from "@matgpr/linalg";
import { descentDirection, type Pair } from "./direction.ts";
import { type Iterate, LONGEST_MOVE, largest, type Problem } from "./problem.ts";

export interface Step extends Iterate {
  /** How much further the loss is expected to fall. */
  readonly remaining: number;
}

const MEMORY = 40;
const SUFFICIENT_DECREASE = 1e-4;
const MOST_TRIALS = 12;

/** Yields the start and then each better point, and nothing wherever the problem pauses. Ends when none can be found; the caller may stop sooner. */
export function* lbfgs(
  problem: Problem,
  start: Float64Array,
): Generator<Step | undefined, void, void> {
  const first = project(problem, start);
  let current = yield* complete(problem, first, yield* problem.loss(first));
  let pairs: Pair[] = [];
  let lastFall = Infinity;
  while (current) {
    const { point, gradient, loss, curvature } = current;
    const direction = descentDirection(problem, current, pairs);
    const slope = dot(direction, gradient);
    // The curvature may be far out, above all if only past steps tell of it: a recent fall promises more.
    yield {
      ...current,
      remaining: slope < 0 ? Math.max(-slope / 2, (curvature ? 1 : 10) * lastFall) : 0,
    };
    const next: Iterate | undefined =
      slope < 0 ? yield* lineSearch(problem, current, direction) : undefined;
    if (next) {
      pairs = [
        ...pairs.slice(1 - MEMORY),
        { s: difference(next.point, point), y: difference(next.gradient, gradient) },
      ];
      lastFall = loss - next.loss;
      current = next;
    } else if (pairs.length > 0) pairs = [];
    else return;
  }
}

function project({ lower, upper }: Problem, point: Float64Array): Float64Array {
  return point.map((value, i) => Math.min(upper[i], Math.max(lower[i], value)));
}

function* complete(
  problem: Problem,
  point: Float64Array,
  loss: number,
): Steps<Iterate | undefined> {
  const derivatives = Number.isFinite(loss) ? yield* problem.derivatives() : undefined;
  return derivatives?.gradient.every(Number.isFinite) ? { point, loss, ...derivatives } : undefined;
}

/** Backtracks until the loss falls enough, and strides on while the slope has not begun to flatten. */
function* lineSearch(
  problem: Problem,
  from: Iterate,
  direction: Float64Array,
): Steps<Iterate | undefined> {
  const longest = LONGEST_MOVE / largest(direction);
  let length = Math.min(1, longest);
  let best: Iterate | undefined;
  for (let trial = 0, mayStride = !from.curvature; trial < MOST_TRIALS; trial++) {
    const point = project(problem, addScaled(from.point.slice(), length, direction));
    const move = difference(point, from.point);
    const slope = dot(move, from.gradient);
    const loss = yield* problem.loss(point);
    const isBetter = loss < Math.min(from.loss + SUFFICIENT_DECREASE * slope, (best ?? from).loss);
    const next: Iterate | undefined = isBetter ? yield* complete(problem, point, loss) : undefined;
    if (next) {
      best = next;
      if (!mayStride || length >= longest || dot(move, next.gradient) > 0.9 * slope) break;
      length = Math.min(longest, 4 * length);
    } else if (best) break;
    else {
      // The lowest point of the parabola through both losses and the first slope.
      const share = -slope / (2 * (loss - from.loss - slope));
      length *= share > 0.1 ? Math.min(0.5, share) : 0.1;
      mayStride = false;
    }
  }
  return best;
}

const difference = (a: Float64Array, b: Float64Array): Float64Array => addScaled(a.slice(), -1, b);
