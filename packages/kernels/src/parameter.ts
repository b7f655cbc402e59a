import { MatgprError, Matrix } from "@matgpr/linalg";
import * as z from "zod/mini";

/**
 * A normal prior: on the logarithm of a positive parameter, and on the value of any other.
 * For a positive one, `spread` 1 means "within a factor e of `median`, two times in three".
 */
export interface Prior {
  readonly median: number;
  readonly spread: number;
  /** Parameters that hold the same object here share one further offset with this spread. */
  readonly shared?: { readonly spread: number };
}

/** A number to be learned, in the user's units. */
export interface Parameter {
  readonly name: string;
  readonly start: number;
  readonly lower: number;
  readonly upper: number;
  readonly fixed: boolean;
  /** A typical change in the value. Without one the parameter is positive and moves by factors. */
  readonly step?: number;
  readonly prior?: Prior;
}

/** What a user may say about a parameter. A bare number is where the search starts. */
export type ParameterOptions =
  | number
  | {
      readonly start?: number;
      readonly fixed?: number;
      readonly lower?: number;
      readonly upper?: number;
      /** What it leaves out keeps its default. */
      readonly prior?: { readonly median?: number; readonly spread?: number } | "flat";
    };

const positive = z.number().check(z.positive());

export const positiveOptions: z.ZodMiniType<ParameterOptions> = z.union(
  [
    positive,
    z.strictObject({
      start: z.optional(positive),
      fixed: z.optional(positive),
      lower: z.optional(positive),
      upper: z.optional(positive),
      prior: z.optional(
        z.union([
          z.literal("flat"),
          z.strictObject({ median: z.optional(positive), spread: z.optional(positive) }),
        ]),
      ),
    }),
  ],
  "expected a number above 0, or an object with any of start, fixed, lower, upper and prior",
);

export interface PositiveDefaults {
  readonly prior: Prior;
  readonly lower: number;
  readonly upper: number;
}

/** A positive parameter, as the user described it and otherwise as its owner expects. */
export function positiveParameter(
  name: string,
  defaults: PositiveDefaults,
  options: ParameterOptions = {},
): Parameter {
  const stated = typeof options === "number" ? { start: options } : options;
  const prior = stated.prior === "flat" ? undefined : restate(defaults.prior, stated.prior);
  if (stated.fixed !== undefined) {
    return { name, start: stated.fixed, lower: stated.fixed, upper: stated.fixed, fixed: true };
  }
  const wanted = stated.start ?? (prior ?? defaults.prior).median;
  // Default bounds give way to anything that the user states.
  const lower = stated.lower ?? Math.min(defaults.lower, wanted, stated.upper ?? Infinity);
  const upper = stated.upper ?? Math.max(defaults.upper, wanted, lower);
  const start = Math.min(upper, Math.max(lower, wanted));
  if (lower > upper || start !== (stated.start ?? start)) {
    throw new MatgprError(
      `Parameter ${name} needs lower ≤ start ≤ upper, got ${lower}, ${wanted} and ${upper}.`,
      { code: "invalid-option" },
    );
  }
  return { name, start, lower, upper, fixed: false, prior };
}

/** A prior that the user has restated stands alone, with no shared offset. */
function restate(prior: Prior, stated?: Partial<Prior>): Prior {
  return stated
    ? { median: stated.median ?? prior.median, spread: stated.spread ?? prior.spread }
    : prior;
}

interface Owner {
  readonly parameters: readonly Parameter[];
}

/** Cuts an array of values, or a matrix with a row for each parameter, into a view for each owner. */
export function divideAmong(owners: readonly Owner[], values: Float64Array): Float64Array[];
export function divideAmong(owners: readonly Owner[], rows: Matrix): Matrix[];
export function divideAmong(owners: readonly Owner[], all: Float64Array | Matrix): unknown[] {
  let end = 0;
  return owners.map(({ parameters }) => {
    const start = end;
    end += parameters.length;
    return all instanceof Matrix ? all.rowRange(start, end) : all.subarray(start, end);
  });
}
