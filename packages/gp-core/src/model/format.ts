// The saved form of a fitted model: plain JSON, from which the factor is computed again.
import { IMPUTATION_STRATEGIES, MISSING_POLICIES } from "@matgpr/data";
import * as z from "zod/mini";
import { parametersOf } from "../engine/process.ts";
import type { Fit } from "./fitted.ts";

export const FORMAT = "matgpr-model";
export const VERSION = 1;

const count = z.int().check(z.nonnegative());
const positive = z.number().check(z.positive());
const list = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniReadonly<z.ZodMiniArray<Item>> =>
  z.readonly(z.array(item));

export const savedSchema = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  spec: z.looseObject({
    target: z.string(),
    kernel: list(z.unknown()),
    mean: z.looseObject({}),
    noise: list(z.unknown()),
  }),
  encoders: list(z.unknown()),
  statistics: list(
    z.strictObject({
      centre: z.number(),
      scale: z.number().check(z.nonnegative()),
      fill: z.number(),
    }),
  ),
  targetScaling: z.strictObject({ centre: z.number(), scale: positive }),
  components: list(
    z.strictObject({ weight: positive, parameters: z.record(z.string(), z.number()) }),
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
  measured: list(list(z.nullable(z.union([z.number(), z.string()])))),
});

export type SavedModel = z.infer<typeof savedSchema>;

export function toSaved({
  spec,
  preprocessor,
  targetScaling,
  posterior,
  measured,
  data,
  search,
}: Fit): SavedModel {
  const { points, targets } = posterior.components[0].latent.observations;
  return {
    format: FORMAT,
    version: VERSION,
    spec: { ...spec, kernel: spec.kernel ?? [], mean: { ...spec.mean } },
    encoders: preprocessor.encoders,
    statistics: preprocessor.statistics,
    targetScaling,
    components: posterior.components.map(({ weight, latent: { process, values } }) => ({
      weight,
      parameters: Object.fromEntries(
        parametersOf(process).map(({ name }, index) => [name, values[index]]),
      ),
    })),
    data,
    search,
    points: points.toRows(),
    targets: Array.from(targets),
    measured,
  };
}
