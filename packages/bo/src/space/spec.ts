// A search space as plain JSON: the experiments that could be run, without a list of them.
import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import { byNameSchema } from "../by-name.ts";
import type { Level } from "../pools/cartesian.ts";

/** Bounds are inclusive. */
export interface SpaceRange {
  readonly lower: number;
  readonly upper: number;
  /** Values are `lower` plus a whole number of steps; 1 makes integers. By default they have about three digits. */
  readonly step?: number;
  /** Search each factor of ten as closely as any other. */
  readonly log?: boolean;
}

/** Amounts with a fixed total. Each ingredient is a column. */
export interface SpaceMixture {
  /** Their names, or for each name its bounds. */
  readonly ingredients:
    | readonly string[]
    | Readonly<Record<string, { readonly lower?: number; readonly upper?: number }>>;
  /** 1 by default. */
  readonly total?: number;
  /** Amounts are multiples of it. It must divide the total. */
  readonly step?: number;
  /** The least amount that can be weighed out: each ingredient is absent, or has this much or more. */
  readonly smallest?: number;
  /** How many may be present. */
  readonly minIngredients?: number;
  readonly maxIngredients?: number;
  /** For amounts of atoms: the name of a further column that holds them as a formula. Mixtures may share one. */
  readonly formula?: string;
}

/** Bounds on Σ coefficient × input. */
export interface LinearConstraint {
  readonly terms: Readonly<Record<string, number>>;
  readonly lower?: number;
  readonly upper?: number;
  readonly equals?: number;
  /** What messages call it; by default its rule. */
  readonly name?: string;
}

export interface Space {
  /** For each input, its range or the list of its levels. */
  readonly inputs?: Readonly<Record<string, SpaceRange | readonly Level[]>>;
  readonly mixtures?: readonly SpaceMixture[];
  readonly linear?: readonly LinearConstraint[];
  /** Inputs that have one value for now, whether or not the rest of the space names them. */
  readonly hold?: Readonly<Record<string, Level>>;
}

export const MOST_INPUTS = 200;
const MOST_CONSTRAINTS = 100;
const MOST_LEVELS = 2000;

const number = z.optional(z.number());
const positive = z.optional(z.number().check(z.positive()));
const amount = z.optional(z.number().check(z.nonnegative()));
const count = z.optional(z.int().check(z.positive()));
const name = z.string().check(z.minLength(1));
const level = z.union([z.number(), name, z.boolean()], "expected a number, a text, true or false");

/** Unlike a union, it reports the fault in the form that was meant. */
function listOr<List, Other>(
  list: z.ZodMiniType<List>,
  other: z.ZodMiniType<Other>,
): z.ZodMiniType<List | Other> {
  return z.custom<List | Other>().check(({ value, issues }) => {
    const { error } = z.safeParse(Array.isArray(value) ? list : other, value, {
      error: english().localeError,
    });
    for (const { path, message } of error?.issues ?? [])
      issues.push({ code: "custom", input: value, path, message });
  });
}

const input = listOr(
  z.array(level).check(z.minLength(1), z.maxLength(MOST_LEVELS)),
  z
    .strictObject({
      lower: z.number(),
      upper: z.number(),
      step: positive,
      log: z.optional(z.boolean()),
    })
    .check(
      z.refine(({ lower, upper }) => lower <= upper, "lower must not exceed upper"),
      z.refine(({ lower, log }) => !log || lower > 0, "a log scale needs a lower bound above 0"),
    ),
);

const mixture = z.strictObject({
  ingredients: listOr(
    z.array(name),
    byNameSchema(z.strictObject({ lower: amount, upper: amount }), name),
  ).check(z.refine((own) => Object.keys(own).length > 0, "name at least one")),
  total: positive,
  step: positive,
  smallest: positive,
  minIngredients: count,
  maxIngredients: count,
  formula: z.optional(name),
});

const linear = z
  .strictObject({
    terms: byNameSchema(z.number(), name).check(
      z.refine((terms) => Object.values(terms).some(Boolean), "give a term other than 0"),
    ),
    lower: number,
    upper: number,
    equals: number,
    name: z.optional(name),
  })
  .check(
    z.refine(
      ({ lower, upper, equals }) => (equals === undefined) !== ((lower ?? upper) === undefined),
      "give either equals, or lower, upper or both",
    ),
    z.refine(
      ({ lower = -Infinity, upper = Infinity }) => lower <= upper,
      "lower must not exceed upper",
    ),
  );

export const spaceSchema: z.ZodMiniType<Space> = z.strictObject({
  inputs: z.optional(byNameSchema(input, name)),
  mixtures: z.optional(z.array(mixture)),
  linear: z.optional(z.array(linear).check(z.maxLength(MOST_CONSTRAINTS))),
  hold: z.optional(byNameSchema(level, name)),
});

export const poolOrSpace = z.refine<{ candidates?: unknown; space?: unknown }>(
  ({ candidates, space }) => (candidates === undefined) !== (space === undefined),
  "give either candidates or a space",
);

export const ingredientsOf = ({ ingredients }: SpaceMixture): readonly string[] =>
  Array.isArray(ingredients) ? ingredients : Object.keys(ingredients);
