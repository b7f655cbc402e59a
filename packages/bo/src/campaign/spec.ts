// A campaign's spec: what is aimed for, among what, and with which model. Every released version must stay readable.
import { MatgprError, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { byNameSchema } from "../by-name.ts";
import { policyFields, type TrustRegion } from "../policies/options.ts";
import type { Goal } from "../problem/goals.ts";
import { judgeFields } from "../problem/options.ts";
import { type Space, spaceSchema } from "../space/spec.ts";
import type { SuggestOptions } from "../suggest.ts";
import { campaignIdSchema } from "./records.ts";

export const FORMAT = "matgpr-campaign";
export const VERSION = 1;

type FromTheCampaign =
  "goal" | "candidates" | "space" | "pending" | "failed" | "signal" | "onProgress";

/** The options of `suggest` that hold for every round. */
export interface StandingOptions extends Omit<SuggestOptions, FromTheCampaign | "trustRegion"> {
  /** Its centres are by default the experiments that are measured by then. */
  readonly trustRegion?: Omit<TrustRegion, "centers"> & Partial<Pick<TrustRegion, "centers">>;
}

export interface CampaignSpec {
  readonly format: typeof FORMAT;
  readonly version: number;
  /** The campaign's name in the log. */
  readonly id: string;
  /** Paths are relative to the spec's file. */
  readonly log?: string;
  readonly pool?: PoolFile;
  /** Measurements of a related system, which the model takes as a cheaper level. */
  readonly earlier?: PoolFile;
  readonly space?: Space;
  readonly goal: Readonly<Record<string, Goal>>;
  /** The options of `gp` as JSON, for each model. */
  readonly models: readonly object[];
  /** The model takes over once this many different experiments are measured. */
  readonly initial: number;
  readonly suggest: StandingOptions;
}

/** The file of a pool or of earlier measurements, and how to read it. */
export interface PoolFile {
  readonly path: string;
  readonly encoding?: string;
  readonly delimiter?: string;
  readonly decimal?: "." | ",";
  readonly sheet?: string | number;
  /** Only the rows that have one of these values in each of these columns. */
  readonly where?: Readonly<Record<string, readonly string[]>>;
}

const { goal, pending: _p, failed: _f, signal: _s, onProgress: _o, ...judging } = judgeFields;
const text = z.optional(z.string());

export const standingSchema = z.strictObject({
  ...judging,
  ...policyFields,
  trustRegion: z.optional(z.partial(policyFields.trustRegion.def.innerType, { centers: true })),
  count: z.optional(z.int().check(z.positive())),
  batch: z.optional(z.enum(["sequential", "top", "diverse"])),
  diversityWeight: z.optional(z.number().check(z.nonnegative())),
  diversityColumns: z.optional(z.array(z.string())),
});

const fileSchema = z.optional(
  z.strictObject({
    path: z.string(),
    encoding: text,
    delimiter: text,
    decimal: z.optional(z.enum([".", ","])),
    sheet: z.optional(z.union([z.string(), z.int()])),
    where: z.optional(byNameSchema(z.array(z.string()).check(z.minLength(1)))),
  }),
);

const specSchema = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  id: campaignIdSchema,
  log: text,
  pool: fileSchema,
  earlier: fileSchema,
  space: z.optional(spaceSchema),
  goal: goal.check(z.refine((own) => typeof own === "object", "expected a goal for each target")),
  models: z.array(z.looseObject({})).check(z.minLength(1)),
  initial: z._default(z.int().check(z.gte(2)), 5),
  suggest: z._default(standingSchema, {}),
});

export function checkSpec(json: unknown, name: string): CampaignSpec {
  const { format, version } = (json ?? {}) as Partial<CampaignSpec>;
  if (format !== FORMAT) {
    throw new MatgprError(`${name} is not a campaign's spec. Give the file that init wrote.`, {
      code: "damaged-campaign",
    });
  }
  if (Number(version) > VERSION) {
    throw new MatgprError(
      `${name} is in format ${version}, and this matgpr reads up to ${VERSION}. Upgrade matgpr.`,
      { code: "newer-campaign" },
    );
  }
  return validate(specSchema, json, name) as CampaignSpec;
}
