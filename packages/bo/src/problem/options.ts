import { MISSING_POLICIES, type RowPolicy, type TableLike } from "@matgpr/data";
import type { Screen } from "@matgpr/gp-core";
import type { Control } from "@matgpr/linalg";
import * as z from "zod/mini";
import { ACQUISITION_NAMES, type AcquisitionName } from "../acquisitions/named.ts";
import { byNameSchema } from "../by-name.ts";
import { type Goals, goalsSchema, type ReferencePoint, referenceSchema } from "./goals.ts";
import type { Cost } from "./reader.ts";

/** What is wanted of the next experiments. `missing` and `skipInvalid` stand in for the models' own. */
export interface JudgeOptions extends Control, RowPolicy {
  readonly goal: Goals;
  /** By default it follows from the goal. */
  readonly acquisition?: AcquisitionName;
  /** By default the worst measured value of each objective, made worse by a tenth of their range. */
  readonly referencePoint?: ReferencePoint;
  /** Of the upper confidence bound μ + √β σ; 0.2 by default. */
  readonly beta?: number;
  /** Draws for the noisy acquisitions; 128 by default. */
  readonly samples?: number;
  readonly seed?: number;
  /** Experiments under way. They are not suggested again, and the others allow for them. */
  readonly pending?: TableLike;
  /** Experiments that gave no result. They are not suggested again, and the search shies away from their like. */
  readonly failed?: TableLike;
  /** Scores are then for each unit of cost. With a cost for each level of fidelity, the level is chosen too. */
  readonly cost?: Cost;
  /** Whether rows that are measured, pending, failed or picked already may be suggested. */
  readonly allowRepeats?: boolean;
  /** Rules out most of a pool cheaply, as `tensorScreen()` of @matgpr/tfjs does. The result stays the same. */
  readonly screen?: Screen;
}

const MOST_SAMPLES = 16_384;
const anything = z.optional(z.unknown());

export const judgeFields = {
  goal: goalsSchema,
  acquisition: z.optional(z.enum(ACQUISITION_NAMES)),
  referencePoint: z.optional(referenceSchema),
  beta: z.optional(z.number().check(z.nonnegative())),
  samples: z.optional(z.int().check(z.gte(2), z.lte(MOST_SAMPLES))),
  seed: z.optional(z.int().check(z.nonnegative())),
  pending: anything,
  failed: anything,
  cost: z.optional(
    z.union(
      [z.string(), byNameSchema(z.number().check(z.positive()))],
      "expected a column's name, or a number above 0 for each level of fidelity",
    ),
  ),
  allowRepeats: z.optional(z.boolean()),
  screen: z.optional(
    z.custom<Screen>(
      (value) => typeof value === "function",
      "expected a screen, such as tensorScreen()",
    ),
  ),
  missing: z.optional(z.enum(MISSING_POLICIES)),
  skipInvalid: z.optional(z.boolean()),
  signal: anything,
  onProgress: anything,
};
