// The saved form of a fitted model: plain JSON, from which the factor is computed again.
import { IMPUTATION_STRATEGIES, MISSING_POLICIES } from "@matgpr/data";
import * as z from "zod/mini";
import type { LatentPosterior } from "../engine/latent.ts";
import { checkSavable } from "../engine/limits.ts";
import { parametersOf } from "../engine/process.ts";
import type { Fit } from "../model/fit.ts";
import { inducingSchema } from "../sparse/summary.ts";
import { checkLimits } from "./limits.ts";

export const FORMAT = "matgpr-model";
export const VERSION = 3;

const count = z.int().check(z.nonnegative());
const positive = z.number().check(z.positive());
const list = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniReadonly<z.ZodMiniArray<Item>> =>
  z.readonly(z.array(item));

export const savedSchema = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  spec: z.looseObject({
    target: z.union([z.string(), list(z.string())]),
    kernel: list(z.unknown()),
  }),
  encoders: list(z.unknown()),
  auxiliary: count,
  statistics: list(
    z.strictObject({
      centre: z.number(),
      scale: z.number().check(z.nonnegative()),
      fill: z.number(),
    }),
  ),
  outputs: list(
    z.strictObject({
      target: z.string(),
      level: z.optional(z.string()),
      link: z.optional(z.unknown()),
      scaling: z.strictObject({ centre: z.number(), scale: positive }),
      residualScale: positive,
      growth: z.optional(
        z.strictObject({ floor: positive, typical: positive, values: list(z.number()) }),
      ),
      mean: list(z.unknown()),
    }),
  ),
  components: list(
    z.strictObject({
      weight: positive,
      parameters: z.record(z.string(), z.number()),
      noise: list(list(z.unknown())),
      spreads: z.record(z.string(), positive),
      widening: z.optional(positive),
      doubted: list(z.strictObject({ point: count, variance: positive })),
      inducing: z.optional(inducingSchema),
      assumed: z.strictObject({
        points: list(list(z.number())),
        targets: list(z.number()),
        noise: list(z.number().check(z.nonnegative())),
      }),
    }),
  ),
  tails: z.optional(z.number().check(z.gte(1))),
  hurdle: z.optional(
    z.strictObject({
      label: positive,
      sharpness: positive,
      inducing: z.optional(inducingSchema),
      widening: positive,
      parameters: z.record(z.string(), z.number()),
    }),
  ),
  data: z.strictObject({
    inputs: list(z.string()),
    materials: z.record(z.string(), z.string()),
    leftOut: list(z.strictObject({ column: z.string(), reason: z.string() })),
    warnings: list(z.string()),
    missing: z.strictObject({
      stage: z.enum(["fit", "predict"]),
      policy: z.enum(MISSING_POLICIES),
      inputRows: count,
      outputRows: count,
      droppedRows: count,
      rowsWithMissingFeatures: count,
      rowsWithMissingTarget: count,
      featureMissingCounts: z.record(z.string(), count),
      invalid: list(
        z.strictObject({
          index: count,
          place: z.string(),
          column: z.string(),
          input: z.nullable(z.string()),
          error: z.string(),
          cache_key: z.optional(z.string()),
        }),
      ),
      imputedFeatures: list(z.string()),
      imputationStrategy: z.nullable(z.enum(IMPUTATION_STRATEGIES)),
    }),
  }),
  search: z.strictObject({
    lossHistory: list(z.number()),
    evaluations: count,
    converged: z.boolean(),
    warnings: list(z.string()),
  }),
  points: list(list(z.number())),
  targets: list(z.number()),
  positions: list(count),
  measured: list(list(z.nullable(z.union([z.number(), z.string()])))),
});

export type SavedModel = z.infer<typeof savedSchema>;

const learnedBy = ({
  process,
  values,
  inducing,
}: LatentPosterior): Pick<SavedModel["components"][number], "parameters" | "inducing"> => ({
  parameters: Object.fromEntries(parametersOf(process).map(({ name }, p) => [name, values[p]])),
  ...(inducing && { inducing }),
});

export function toSaved(fit: Fit): SavedModel {
  const { spec, preprocessor, outputs, posterior, records, measured, positions, data, search } =
    fit;
  checkSavable(posterior.measuredPoints, measured);
  const saved: SavedModel = {
    format: FORMAT,
    version: VERSION,
    spec: { ...spec, kernel: spec.kernel ?? [] },
    encoders: preprocessor.encoders,
    auxiliary: preprocessor.options.auxiliary ?? 0,
    statistics: preprocessor.statistics,
    outputs,
    components: posterior.components.map(({ weight, latent, assumed }, index) => {
      const { points, targets, noise } = latent.observations;
      return {
        weight,
        ...learnedBy(latent),
        ...records[index],
        assumed: {
          points: points.rowRange(0, assumed).toRows(),
          targets: [...targets.subarray(0, assumed)],
          noise: [...noise.subarray(0, assumed)],
        },
      };
    }),
    tails: fit.tails,
    hurdle: fit.hurdle && { ...fit.hurdle.record, ...learnedBy(fit.hurdle.size) },
    data,
    search,
    points: posterior.measuredPoints.toRows(),
    targets: [...fit.values],
    positions,
    measured,
  };
  // What could not be opened is not written. Parts are not JSON yet, and are left out.
  const { points, hurdle } = saved;
  const components = saved.components.map(({ inducing, assumed }) => ({ inducing, assumed }));
  checkLimits({ points, hurdle, components });
  return saved;
}
