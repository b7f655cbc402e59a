import type { Constraint } from "@matgpr/gp-core";
import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";

export interface TrendOptions {
  /** The least steepness, in the target's units for each unit of the column. 0 by default, which allows plateaus. */
  readonly minimumSlope?: number;
  /** Only points at least this far apart are compared, so shorter wiggles are allowed. */
  readonly step?: number;
  /** Where it holds. By default over the training rows' range, but either end may lie beyond it. */
  readonly from?: number;
  readonly to?: number;
  /** Makes it soft: about how far the target may go against it. */
  readonly noiseStd?: number;
  readonly target?: string;
}

const size = z.optional(z.number().check(z.nonnegative()));
const schema = z.strictObject({
  minimumSlope: size,
  step: size,
  from: z.optional(z.number()),
  to: z.optional(z.number()),
  noiseStd: size,
  target: z.optional(z.string()),
});

function trend(kind: "increasing" | "decreasing", name: string, options: TrendOptions): Constraint {
  const column = validate(z.string(), name, `The column of the ${kind} trend`);
  const checked = validate(schema, options, `The ${kind} trend in "${column}"`);
  const { minimumSlope = 0, step = 0, noiseStd = 0, from, to } = checked;
  const direction: 1 | -1 = kind === "increasing" ? 1 : -1;
  return Object.freeze({
    kind,
    column,
    ...checked,
    trend: () => ({ column, direction, minimumSlope, step, noiseStd, from, to }),
  });
}

/** The target never falls as a column rises. It is an inequality, so data that obey it are left as they are. */
export const increasing = (column: string, options: TrendOptions = {}): Constraint =>
  trend("increasing", column, options);

/** The target never rises as a column rises. */
export const decreasing = (column: string, options: TrendOptions = {}): Constraint =>
  trend("decreasing", column, options);
