// What the engine knows of a model. It never looks inside a point: a task, a fidelity or the
// direction of an observed slope is one more column, which only the parts that need it read.
import { type BoundKernel, divideAmong, type Parameter } from "@matgpr/kernels";
import { addScaled, concatenate, type Matrix, pick } from "@matgpr/linalg";

/** A term β·h(x) of the mean, whose coefficient is solved in closed form. */
export interface LinearTerm {
  readonly name: string;
  /** The part of the coefficient that the mean's `evaluate` holds already. */
  readonly start: number;
  /** A normal prior on the rest of it. Without one the prior is flat. */
  readonly prior?: { readonly centre: number; readonly spread: number };
  basis(points: Matrix): Float64Array;
}

/** Why a part cannot take one of some points. */
export interface Objection {
  readonly point: number;
  /** The table column at fault, if one is. */
  readonly column?: string;
  readonly code: string;
  /** The cause and the fix, to follow the row's place in a message. */
  readonly problem: string;
}

/** A latent value for each point, as a function of parameters. */
export interface BoundMean {
  readonly parameters: readonly Parameter[];
  readonly linearTerms: readonly LinearTerm[];
  evaluate(points: Matrix, values: Float64Array): Float64Array;
  /** For each parameter, the derivative at each point. Not needed without parameters. */
  slopes?(points: Matrix, values: Float64Array): Float64Array[];
  /** If it reads a value that is itself uncertain: the variance that this adds, independently at each point. */
  variances?(points: Matrix, values: Float64Array): Float64Array;
  /** The first point that it is not valid for. */
  check?(points: Matrix, values: Float64Array): Objection | undefined;
}

/** The size of what is measured at some points, on the latent scale, for noise that depends on it. */
export interface Signal {
  /** The mean's `evaluate`. */
  readonly expected: Float64Array;
  /** The observed value, or at a new point the predicted one. */
  readonly latent: Float64Array;
}

/** A variance for each point, as a function of parameters. */
export interface BoundNoise {
  readonly parameters: readonly Parameter[];
  evaluate(points: Matrix, values: Float64Array, signal: Signal): Float64Array;
  slopes?(points: Matrix, values: Float64Array, signal: Signal): Float64Array[];
  /** The first point that it is not valid for. */
  check?(points: Matrix, values: Float64Array): Objection | undefined;
}

/** y(x) = mean(x) + f(x) + ε(x), where f has covariance `kernel` and ε has variance `noise`. */
export interface Process {
  readonly kernel: BoundKernel;
  readonly mean: BoundMean;
  readonly noise: BoundNoise;
  /** The most points that it takes exactly, and how many inducing points it uses above that. False for no limit. */
  readonly inducingPoints?: number | false;
}

export interface Observations {
  readonly points: Matrix;
  readonly targets: Float64Array;
  /** Noise variances that stand in for the process's own, where they are not NaN. */
  readonly noise?: Float64Array;
}

export function parametersOf({ kernel, mean, noise }: Process): Parameter[] {
  return [...kernel.parameters, ...mean.parameters, ...noise.parameters];
}

export const startsOf = ({
  parameters,
}: {
  readonly parameters: readonly Parameter[];
}): Float64Array => Float64Array.from(parameters, ({ start }) => start);

/** Views of one array, in the order of `parametersOf`, for each part. */
export function byPart(
  process: Process,
  values: Float64Array,
): Record<"kernel" | "mean" | "noise", Float64Array> {
  const [kernel, mean, noise] = divideAmong([process.kernel, process.mean, process.noise], values);
  return { kernel, mean, noise };
}

export function signalAt(
  process: Process,
  values: Float64Array,
  { points, targets }: Observations,
): Signal {
  return { expected: process.mean.evaluate(points, byPart(process, values).mean), latent: targets };
}

/** For each observation, all the variance that it shares with no other. */
export function noiseVariances(
  process: Process,
  values: Float64Array,
  observations: Observations,
): Float64Array {
  const { points, noise } = observations;
  const at = byPart(process, values);
  const own = process.noise.evaluate(points, at.noise, signalAt(process, values, observations));
  const all = addScaled(own.slice(), 1, process.mean.variances?.(points, at.mean) ?? []);
  return noise
    ? all.map((variance, row) => (Number.isNaN(noise[row]) ? variance : noise[row]))
    : all;
}

export function selectObservations(
  { points, targets, noise }: Observations,
  rows: readonly number[],
): Observations {
  return {
    points: points.selectRows(rows),
    targets: pick(targets, rows),
    noise: noise && pick(noise, rows),
  };
}

/** The observations start ≤ i < end, not copied. */
export const sliceObservations = (
  { points, targets, noise }: Required<Observations>,
  start: number,
  end = points.rows,
): Required<Observations> => ({
  points: points.rowRange(start, end),
  targets: targets.subarray(start, end),
  noise: noise.subarray(start, end),
});

export function joinObservations(first: Observations, second: Observations): Observations {
  if (first.points.rows * second.points.rows === 0) return first.points.rows > 0 ? first : second;
  const stated = ({ noise, targets }: Observations): Float64Array =>
    noise ?? targets.map(() => Number.NaN);
  return {
    points: first.points.stack(second.points),
    targets: concatenate(first.targets, second.targets),
    noise: concatenate(stated(first), stated(second)),
  };
}
