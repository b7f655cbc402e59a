// Levenberg–Marquardt within bounds, for the parameters of a mean. With Marquardt's scaling no
// parameter's size matters. See Nocedal & Wright (2006), section 10.3.
import type { Parameter } from "@matgpr/kernels";
import { blocks, dot, Matrix, range, withWorkspace } from "@matgpr/linalg";

/** The loss is half the sum of squared residuals, plus the parameters' priors. */
export interface Squares {
  readonly parameters: readonly Parameter[];
  /** Observed minus modelled, in standard deviations. */
  residuals(values: Float64Array): Float64Array;
  /** For each parameter, the derivative of what is modelled, on the same scale. */
  slopes(values: Float64Array): readonly Float64Array[];
}

export interface LeastSquares {
  readonly values: Float64Array;
  /** Infinity if the start has no finite residuals. */
  readonly loss: number;
}

interface Trial extends LeastSquares {
  readonly residuals: Float64Array;
}

/** A parameter that runs away stops while its square is still finite. */
export const LARGEST = 1e100;
const LEAST_DAMPING = 1e-12;
const MOST_DAMPING = 1e8;

/** Stops when a step lowers the loss by less than `tolerance` times itself. */
export function leastSquares(
  squares: Squares,
  start: Float64Array,
  { maxIterations = 200, tolerance = 1e-9 } = {},
): LeastSquares {
  const attempt = (values: Float64Array): Trial => {
    const residuals = squares.residuals(values);
    const gaps = squares.parameters.map((one, p) => priorAt(one, values[p])?.gap ?? 0);
    const loss = (dot(residuals, residuals) + dot(gaps, gaps)) / 2;
    return {
      values,
      residuals,
      loss: loss >= 0 && values.every((value) => Math.abs(value) <= LARGEST) ? loss : Infinity,
    };
  };
  let best = attempt(start);
  let damping = 1e-6;
  for (let iteration = 0; iteration < maxIterations && best.loss < Infinity; iteration++) {
    const from = best;
    const stepWith = newtonSteps(squares, from);
    for (; best === from && damping < MOST_DAMPING; damping *= 10) {
      const step = stepWith(damping);
      if (step && step.fall <= tolerance * from.loss && damping <= 1e-3) return best;
      for (const trial of step ? moves(squares, from.values, step.shifts).map(attempt) : [])
        if (trial.loss < best.loss) best = trial;
    }
    if (best === from) break;
    damping = Math.max(LEAST_DAMPING, damping / 100);
  }
  return best;
}

/** A prior as one more residual: how many of its deviations the median lies above the value, and that deviation in the value's units. */
export function priorAt(
  { prior, step, fixed }: Parameter,
  value: number,
): { gap: number; spread: number } | undefined {
  if (!prior || fixed) return undefined;
  return step === undefined
    ? { gap: Math.log(prior.median / value) / prior.spread, spread: prior.spread * value }
    : { gap: (prior.median - value) / prior.spread, spread: prior.spread };
}

/** For any damping, the Gauss–Newton step of the parameters that do not press against a bound. */
function newtonSteps(
  squares: Squares,
  { values, residuals }: Trial,
): (damping: number) => { shifts: Float64Array; fall: number } | undefined {
  const { parameters } = squares;
  const slopes = squares.slopes(values);
  const priors = parameters.map(
    (one, p) => priorAt(one, values[p]) ?? { gap: 0, spread: Infinity },
  );
  const downhill = slopes.map((own, p) => dot(own, residuals) + priors[p].gap / priors[p].spread);
  const lengths = slopes.map((own, p) => Math.sqrt(dot(own, own) + priors[p].spread ** -2));
  const free = range(parameters.length).filter((p) => {
    const { fixed, lower, upper } = parameters[p];
    const isHeld = downhill[p] > 0 ? values[p] >= upper : values[p] <= lower;
    return !fixed && !isHeld && lengths[p] > 0 && lengths[p] < Infinity;
  });
  const cosines = Matrix.fromRows(
    free.map((p) => free.map((q) => dot(slopes[p], slopes[q]) / lengths[p] / lengths[q])),
  );
  const gradient = free.map((p) => downhill[p] / lengths[p]);

  return (damping) =>
    withWorkspace((workspace) => {
      const shifts = new Float64Array(values.length);
      if (free.length === 0) return { shifts, fall: 0 };
      const factor = workspace.copy(cosines);
      for (let i = 0; i < free.length; i++) factor.data[factor.diagonalAt(i)] = 1 + damping;
      if (!blocks.cholesky(factor)) return undefined;
      const step = workspace.vector(gradient);
      blocks.solveRows(factor, step);
      blocks.solveRowsTransposed(factor, step);
      const scaled = step.row(0);
      free.forEach((p, i) => (shifts[p] = scaled[i] / lengths[p]));
      return { shifts, fall: dot(scaled, gradient) / 2 };
    });
}

/**
 * A step as a sum; and as a factor for the parameters that it changes by the largest shares of themselves.
 * Along a prefactor's valley only the second goes far.
 */
function moves(
  { parameters }: Squares,
  values: Float64Array,
  shifts: Float64Array,
): Float64Array[] {
  const shares = shifts.map((shift, p) => (values[p] === 0 ? 0 : Math.abs(shift / values[p])));
  const moved = (least: number): Float64Array =>
    values.map((value, p) => {
      const next = shares[p] > least ? value * Math.exp(shifts[p] / value) : value + shifts[p];
      return Math.min(parameters[p].upper, Math.max(parameters[p].lower, next));
    });
  const largest = Math.max(...shares);
  return largest > 0.01 ? [moved(Infinity), moved(largest / 2)] : [moved(Infinity)];
}
