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
  readonly unit?: string;
  /** Whether a model's outputs have this one parameter in common, rather than one each. */
  readonly common?: boolean;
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

function optionsOf(value: z.ZodMiniType<number>, what: string): z.ZodMiniType<ParameterOptions> {
  const optional = z.optional(value);
  const prior = z.strictObject({ median: optional, spread: z.optional(positive) });
  return z.union(
    [
      value,
      z.strictObject({
        start: optional,
        fixed: optional,
        lower: optional,
        upper: optional,
        prior: z.optional(z.union([z.literal("flat"), prior])),
      }),
    ],
    `expected ${what}, or an object with any of start, fixed, lower, upper and prior`,
  );
}

export const positiveOptions = optionsOf(positive, "a number above 0");
export const realOptions = optionsOf(z.number(), "a number");

export interface ParameterDefaults {
  readonly prior: Prior;
  /** The prior's median, unless stated. */
  readonly start?: number;
  readonly lower: number;
  readonly upper: number;
}

/** A positive parameter, as the user described it and otherwise as its owner expects. */
export function positiveParameter(
  name: string,
  defaults: ParameterDefaults,
  options: ParameterOptions = {},
): Parameter {
  const stated = typeof options === "number" ? { start: options } : options;
  const prior = stated.prior === "flat" ? undefined : restate(defaults.prior, stated.prior);
  if (stated.fixed !== undefined) {
    return { name, start: stated.fixed, lower: stated.fixed, upper: stated.fixed, fixed: true };
  }
  const wanted = stated.start ?? defaults.start ?? (prior ?? defaults.prior).median;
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

/** The same for a parameter of either sign, which has no bounds of its own. */
export function realParameter(
  name: string,
  { step, ...defaults }: Pick<ParameterDefaults, "prior" | "start"> & { readonly step: number },
  options?: ParameterOptions,
): Parameter {
  return {
    ...positiveParameter(name, { ...defaults, lower: -Infinity, upper: Infinity }, options),
    step,
  };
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
