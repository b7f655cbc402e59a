// variance(x) = std² · exp h(x). The first fit finds std, as for a constant noise. After each fit h is learned
// from the leave-one-out residuals, and the model is fitted again with it.
import {
  type BoundNoise,
  type LatentPosterior,
  learnedNoise,
  type Noise,
  type PartContext,
  type Refinement,
  type RefinementContext,
} from "@matgpr/gp-core";
import type { Kernel } from "@matgpr/kernels";
import { addScaled, dot, type Matrix, partWith, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { fitShape, loadShape, saveShape, shapeProcess, shapeSchema } from "./shape.ts";
import { gainOverConstant } from "./sites.ts";

export interface HeteroscedasticOptions {
  /** Of the process for the logarithm of the variance. */
  readonly kernel?: Kernel;
}

const optionsSchema = z.strictObject({
  kernel: z.optional(partWith<Kernel>("bind", "a kernel, such as matern()")),
});
const fieldsSchema = z.extend(optionsSchema, {
  found: z.optional(
    z.strictObject({ std: z.number().check(z.positive()), doubted: z.int(), shape: shapeSchema }),
  ),
});
type Fields = z.infer<typeof fieldsSchema>;

const MOST_ROUNDS = 8;
/** How much likelier the residuals must be with a varying noise, in natural logarithms. */
const WORTH_A_SHAPE = 2;
/** A smaller change in h, as a root mean square, is not worth another fit. */
const SETTLED = 0.25;
/** The factor is exp(mean + this · variance of h). ½ gives its expected value; the rest allows for the
 * heavier tails that doubt about a variance brings, since a prediction is normal. */
const DOUBT = 0.7;

/** Noise of a learned size that varies with the inputs, if the data show that it does. */
export function heteroscedasticNoise(options: HeteroscedasticOptions = {}): Noise {
  return heteroscedasticFrom(validate(optionsSchema, options, "The heteroscedastic noise"));
}

export function heteroscedasticFrom(json: unknown): Noise {
  const fields = validate(fieldsSchema, json, "The heteroscedastic noise");
  const { kernel, found } = fields;
  return Object.freeze({
    kind: "heteroscedastic",
    ...fields,
    bind: (context: PartContext) =>
      found
        ? shaped(found.std, loadShape(shapeProcess(kernel, context), found.shape))
        : learnedNoise().bind(context),
    async refine(context: RefinementContext): Promise<Refinement | undefined> {
      const next = context.round < MOST_ROUNDS ? await reshape(fields, context) : undefined;
      return next && { noise: heteroscedasticFrom({ kernel, found: next }) };
    },
  });
}

function shaped(std: number, shape: LatentPosterior): BoundNoise {
  function variancesAt(points: Matrix): Float64Array {
    const { mean, latentVariance } = shape.moments(points);
    return mean.map((h, row) => std * std * Math.exp(h + DOUBT * latentVariance[row]));
  }
  // A search asks for the training points again and again.
  const training = shape.observations.points;
  const known = variancesAt(training);
  const isTraining = ({ rows, data }: Matrix): boolean =>
    rows === training.rows && data.every((value, at) => value === training.data[at]);
  return {
    parameters: [],
    evaluate: (points) => (isTraining(points) ? known.slice() : variancesAt(points)),
  };
}

/** Nothing if the shape has settled and as many rows are doubted as before, or if a constant does as well. */
async function reshape(
  { kernel, found }: Fields,
  context: RefinementContext,
): Promise<Fields["found"]> {
  const { points, targets, leaveOneOut, variances, doubted, control } = context;
  const std = found?.std ?? Math.sqrt(variances.own[0]);
  const residuals = {
    std,
    squares: targets.map((target, row) =>
      doubted.has(row) ? Number.NaN : (target - leaveOneOut.mean[row]) ** 2,
    ),
    rest: variances.total.map(
      (all, row) => all - variances.own[row] + leaveOneOut.latentVariance[row],
    ),
  };
  const process = shapeProcess(kernel, context);
  const earlier = found && loadShape(process, found.shape);
  const shape = await fitShape(process, points, residuals, earlier, control);
  const change = earlier && addScaled(shape.means(points), -1, earlier.means(points));
  const isWorthIt = change
    ? doubted.size !== found.doubted || dot(change, change) > SETTLED ** 2 * change.length
    : gainOverConstant(residuals, shape.leaveOneOut()) > WORTH_A_SHAPE;
  return isWorthIt ? { std, doubted: doubted.size, shape: saveShape(shape) } : undefined;
}
