// variance(x) = level · exp h(x). The first fit finds the level, as for the default noise. After each fit h is learned
// from the leave-one-out residuals, and the model is fitted again with it.
import {
  type BoundNoise,
  learnedNoise,
  type Noise,
  type NoiseContext,
  type PartContext,
  type Refinement,
  type RefinementContext,
} from "@matgpr/gp-core";
import type { Kernel } from "@matgpr/kernels";
import { addScaled, dot, partWith, total, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import {
  factorsAt,
  fitShape,
  loadShape,
  saveShape,
  shapedNoise,
  shapeProcess,
  shapeSchema,
} from "./shape.ts";
import { gainOverConstant } from "./sites.ts";

export interface HeteroscedasticOptions {
  /** Of the process for the logarithm of the variance. */
  readonly kernel?: Kernel;
}

const optionsSchema = z.strictObject({
  kernel: z.optional(partWith<Kernel>("bind", "a kernel, such as matern()")),
});
const fieldsSchema = z.extend(optionsSchema, {
  level: z.optional(partWith<Noise>("bind", "a noise")),
  found: z.optional(
    z.strictObject({ values: z.array(z.number().check(z.positive())), shape: shapeSchema }),
  ),
});
type Fields = z.infer<typeof fieldsSchema>;

/** What the rounds of one fit remember. None of it is saved. */
interface Progress {
  /** The round whose means were best, with its squared residuals and its shape. */
  readonly best?: {
    readonly round: number;
    readonly squares: Float64Array;
    readonly found: Fields["found"];
  };
  readonly hasGoneBack?: boolean;
  /** How many rows were doubted when the shape was learned. */
  readonly doubts?: number;
}

const MOST_ROUNDS = 8;
/** How much likelier the residuals must be with a varying noise, in natural logarithms. */
const WORTH_A_SHAPE = 2;
/** A smaller change in h, as a root mean square, is not worth another fit. */
const SETTLED = 0.25;
/** The squared leave-one-out error, over the least so far, at which the fit goes back to that round. */
const WORSE = 1.05;

/** Noise of a learned size that varies with the inputs, if the data show that it does. */
export function heteroscedasticNoise(options: HeteroscedasticOptions = {}): Noise {
  return noiseOf(validate(optionsSchema, options, "The heteroscedastic noise"));
}

export const heteroscedasticFrom = (json: unknown): Noise =>
  noiseOf(validate(fieldsSchema, json, "The heteroscedastic noise"));

function noiseOf(fields: Fields, progress: Progress = {}): Noise {
  const { kernel, level = learnedNoise(), found } = fields;
  return Object.freeze({
    kind: "heteroscedastic",
    ...fields,
    isEstimated: () => true,
    initialize: (context: NoiseContext) =>
      noiseOf({ ...fields, level: level.initialize?.(context) ?? level }),
    bind(context: PartContext): BoundNoise {
      const bound = level.bind(context);
      return found
        ? shapedNoise(bound, found.values, loadShape(shapeProcess(kernel, context), found.shape))
        : bound;
    },
    refine: (context: RefinementContext) => refine(fields, progress, context),
  });
}

async function refine(
  fields: Fields,
  progress: Progress,
  context: RefinementContext,
): Promise<Refinement | undefined> {
  const { targets, leaveOneOut, doubted, round } = context;
  const squares = targets.map((target, row) => (target - leaveOneOut.mean[row]) ** 2);
  const errorOf = (all: Float64Array): number => total(all.filter((_, row) => !doubted.has(row)));
  const now = { round, squares, found: fields.found };
  const { hasGoneBack, doubts = 0 } = progress;
  const hasNewDoubts = doubted.size !== doubts;
  // Fits to different rows are not compared.
  const best = (!hasNewDoubts && progress.best) || now;
  // Left alone, the kernel can settle for the quiet rows, and pass off what it misses elsewhere as noise.
  if (!hasGoneBack && errorOf(squares) > WORSE * errorOf(best.squares)) {
    const noise = noiseOf(
      { ...fields, found: best.found ?? fields.found },
      { hasGoneBack: true, doubts },
    );
    return { noise, hold: best.round };
  }
  if (round >= MOST_ROUNDS || (hasGoneBack && !hasNewDoubts)) return undefined;
  const found = await reshape(fields, squares, hasNewDoubts, context);
  const better = errorOf(squares) < errorOf(best.squares) ? now : best;
  const next = { best: hasNewDoubts ? undefined : better, hasGoneBack, doubts: doubted.size };
  return found && { noise: noiseOf({ ...fields, found }, next) };
}

/** Nothing if a constant does as well, or if the shape has settled. */
async function reshape(
  { kernel, found }: Fields,
  squares: Float64Array,
  hasNewDoubts: boolean,
  context: RefinementContext,
): Promise<Fields["found"]> {
  const { points, leaveOneOut, variances, doubted, control } = context;
  const process = shapeProcess(kernel, context);
  const earlier = found && loadShape(process, found.shape);
  const factors = earlier && factorsAt(earlier, points);
  const residuals = {
    level: variances.own.map((own, row) => own / (factors?.[row] ?? 1)),
    squares: squares.map((square, row) => (doubted.has(row) ? Number.NaN : square)),
    rest: variances.total.map(
      (all, row) => all - variances.own[row] + leaveOneOut.latentVariance[row],
    ),
  };
  const shape = await fitShape(process, points, residuals, earlier, control);
  const change = earlier && addScaled(shape.means(points), -1, earlier.means(points));
  const isWorthIt = change
    ? hasNewDoubts || dot(change, change) > SETTLED ** 2 * change.length
    : gainOverConstant(residuals, shape.leaveOneOut()) > WORTH_A_SHAPE;
  return isWorthIt
    ? { values: found?.values ?? [...context.values], shape: saveShape(shape) }
    : undefined;
}
