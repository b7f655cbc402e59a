import type { TableLike } from "@matgpr/data";
import * as z from "zod/mini";
import { type CandidateConstraint, constraintSchema } from "./constraints.ts";
import { type DistanceOptions, distanceFields } from "./distances.ts";

/** "filter", the default, leaves failing rows out. "annotate" lists and marks them, but never recommends them. */
export type Policy = "filter" | "annotate";

/** Keeps a campaign within a distance of known rows. */
export interface TrustRegion extends DistanceOptions {
  readonly centers: TableLike;
  readonly radius: number;
  readonly policy?: Policy;
}

/** Keeps out candidates that match existing rows by their keys, lie within a distance of one, or either. */
export interface DuplicatePolicy extends DistanceOptions {
  readonly existing: TableLike;
  /** By default, and if there is no tolerance, all the columns that both tables have. */
  readonly keyColumns?: readonly string[];
  readonly featureTolerance?: number;
  readonly policy?: Policy;
}

export interface PolicyOptions {
  readonly constraints?: readonly CandidateConstraint[];
  readonly constraintPolicy?: Policy;
  readonly trustRegion?: TrustRegion;
  readonly duplicates?: DuplicatePolicy;
}

const policy = z.optional(z.enum(["filter", "annotate"]));
const distance = z.number().check(z.nonnegative());
const table = z.custom<TableLike>(
  (given) => typeof given === "object" && given !== null,
  "expected a table",
);

export const policyFields = {
  constraints: z.optional(z.array(constraintSchema)),
  constraintPolicy: policy,
  trustRegion: z.optional(
    z.strictObject({ centers: table, radius: distance, policy, ...distanceFields }),
  ),
  duplicates: z.optional(
    z.strictObject({
      existing: table,
      keyColumns: z.optional(z.array(z.string())),
      featureTolerance: z.optional(distance),
      policy,
      ...distanceFields,
    }),
  ),
};
