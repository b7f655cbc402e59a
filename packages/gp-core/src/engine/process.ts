// What the engine knows of a model. It never looks inside a point: a task, a fidelity or the
// direction of an observed slope is one more column, which only the parts that need it read.
import { type BoundKernel, divideAmong, type Parameter } from "@matgpr/kernels";
import { type Matrix, pick } from "@matgpr/linalg";

/** A number for each point, as a function of parameters. */
export interface PointFunction {
  readonly parameters: readonly Parameter[];
  evaluate(points: Matrix, values: Float64Array): Float64Array;
  /** For each parameter, the derivative at each point. Not needed without parameters. */
  slopes?(points: Matrix, values: Float64Array): Float64Array[];
}

/** A term β·h(x) of the mean. Its coefficient is solved in closed form, under a flat prior. */
export interface LinearTerm {
  readonly name: string;
  /** The part of the coefficient that the mean's `evaluate` holds already. */
  readonly start: number;
  basis(points: Matrix): Float64Array;
}

export interface BoundMean extends PointFunction {
  readonly linearTerms: readonly LinearTerm[];
}

/** y(x) = mean(x) + f(x) + ε(x), where f has covariance `kernel` and ε has variance `noise`. */
export interface Process {
  readonly kernel: BoundKernel;
  readonly mean: BoundMean;
  readonly noise: PointFunction;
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

/** Views of one array, in the order of `parametersOf`, for each part. */
export function byPart(
  process: Process,
  values: Float64Array,
): Record<keyof Process, Float64Array> {
  const [kernel, mean, noise] = divideAmong([process.kernel, process.mean, process.noise], values);
  return { kernel, mean, noise };
}

export function noiseVariances(
  process: Process,
  values: Float64Array,
  { points, noise }: Observations,
): Float64Array {
  const own = process.noise.evaluate(points, byPart(process, values).noise);
  return noise
    ? own.map((variance, row) => (Number.isNaN(noise[row]) ? variance : noise[row]))
    : own;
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
