// How a noise varies: a second Gaussian process over the model's inputs, for h, the logarithm of the factor on its variance.
import {
  type BoundNoise,
  constantMean,
  LatentPosterior,
  type Observations,
  type PartContext,
  type Process,
  searchParameters,
} from "@matgpr/gp-core";
import {
  defaultKernel,
  type InputColumn,
  type Kernel,
  labeller,
  matern,
  scaled,
  withVariance,
} from "@matgpr/kernels";
import { type Control, Matrix } from "@matgpr/linalg";
import * as z from "zod/mini";
import { type Cavities, matchSites, type Residuals } from "./sites.ts";

/** All that the process needs: its kernel's parameters, and its observations. */
export const shapeSchema = z
  .strictObject({
    values: z.array(z.number()),
    points: z.array(z.array(z.number())),
    targets: z.array(z.number()),
    noise: z.array(z.number().check(z.positive())),
    inducing: z.optional(z.array(z.int().check(z.nonnegative())).check(z.minLength(1))),
  })
  .check(
    z.refine(
      ({ points, targets, noise }) =>
        points.length === targets.length && noise.length === targets.length,
      "its lists differ in length",
    ),
  );
export type SavedShape = z.infer<typeof shapeSchema>;

/** Rough enough for a step, and with length scales free to differ, since noise often follows one input of many. */
const kernelFor = (columns: readonly InputColumn[]): Kernel =>
  columns.some(({ kind }) => kind === "counts" || kind === "fractions")
    ? defaultKernel(columns)
    : scaled(matern({ nu: 0.5, ard: true, spread: 3 }), { variance: { prior: { spread: 1.5 } } });

/** The variance of h that is expected: a deviation that doubles or halves from place to place. */
const TYPICAL_VARIANCE = 2;

export function shapeProcess(kernel: Kernel | undefined, model: PartContext): Process {
  const context = {
    ...model,
    link: undefined,
    target: { centre: 0, scale: 1 },
    variance: TYPICAL_VARIANCE,
    label: labeller(),
  };
  return {
    kernel: withVariance(kernel ?? kernelFor(model.columns)).bind(context),
    mean: constantMean().bind(context),
    noise: { parameters: [], evaluate: ({ rows }) => new Float64Array(rows) },
  };
}

const SEARCHES = 3;
const TOLERANCE = 0.1;
/** What is assumed of h before there is a process to ask. */
const FIRST_VARIANCE = 0.5;

/** Residuals say little of h, so on a large table a few inducing points hold all of it. */
const [LARGE_TABLE, INDUCING_POINTS] = [5000, 200];

/** The sites and the kernel's parameters take turns. */
export async function fitShape(
  given: Process,
  points: Matrix,
  residuals: Residuals,
  earlier: LatentPosterior | undefined,
  control: Control,
): Promise<LatentPosterior> {
  const process = points.rows > LARGE_TABLE ? { ...given, inducingPoints: INDUCING_POINTS } : given;
  const unknown: Cavities = {
    mean: new Float64Array(points.rows),
    latentVariance: new Float64Array(points.rows).fill(FIRST_VARIANCE),
  };
  const sitesAfter = (last?: LatentPosterior): Observations => ({
    points,
    ...matchSites(residuals, last?.leaveOneOut() ?? unknown, last?.observations),
  });
  async function turn(last?: LatentPosterior): Promise<LatentPosterior> {
    const observations = sitesAfter(last);
    const starts =
      last?.values ?? Float64Array.from(process.kernel.parameters, ({ start }) => start);
    const { values } = await searchParameters(
      process,
      starts,
      { observations },
      { tolerance: TOLERANCE },
      control,
    );
    return LatentPosterior.of(
      process,
      values,
      sitesAfter(LatentPosterior.of(process, values, observations)),
    );
  }
  let shape = await turn(earlier);
  for (let search = 1; search < SEARCHES; search++) shape = await turn(shape);
  return shape;
}

/** The factor is exp(mean + this · variance of h). ½ gives its expected value; the rest allows for the
 * heavier tails that doubt about a variance brings, since a prediction is normal. */
const DOUBT = 0.7;

export function factorsAt(shape: LatentPosterior, points: Matrix): Float64Array {
  const { mean, latentVariance } = shape.moments(points);
  return mean.map((h, row) => Math.exp(h + DOUBT * latentVariance[row]));
}

/** A level with its parameters held at `values`, times the shape's factor. */
export function shapedNoise(
  level: BoundNoise,
  values: readonly number[],
  shape: LatentPosterior,
): BoundNoise {
  // A search asks for the training points again and again.
  const training = shape.observations.points;
  const known = factorsAt(shape, training);
  const isTraining = ({ rows, data }: Matrix): boolean =>
    rows === training.rows && data.every((value, at) => value === training.data[at]);
  return {
    parameters: [],
    evaluate(points, _none, signal) {
      const factors = isTraining(points) ? known : factorsAt(shape, points);
      return level
        .evaluate(points, Float64Array.from(values), signal)
        .map((variance, row) => variance * factors[row]);
    },
  };
}

export const saveShape = ({ values, observations, inducing }: LatentPosterior): SavedShape => ({
  values: [...values],
  points: observations.points.toRows(),
  targets: [...observations.targets],
  noise: [...observations.noise],
  ...(inducing && { inducing: [...inducing.rows] }),
});

export const loadShape = (process: Process, saved: SavedShape): LatentPosterior =>
  LatentPosterior.of(
    process,
    Float64Array.from(saved.values),
    {
      points: Matrix.fromRows(saved.points),
      targets: Float64Array.from(saved.targets),
      noise: Float64Array.from(saved.noise),
    },
    saved.inducing ? { start: 0, end: saved.points.length, rows: saved.inducing } : false,
  );
