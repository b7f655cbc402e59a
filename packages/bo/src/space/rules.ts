// A space as axes, and the rules that tie them together.
import { atomicNumber } from "@matgpr/data";
import { listSome, MatgprError, toDigits, validate } from "@matgpr/linalg";
import type { CandidateConstraint } from "../policies/constraints.ts";
import { refusal } from "../problem/goals.ts";
import { byName } from "../problem/order.ts";
import { type Axis, levelAxis, rangeAxis } from "./axis.ts";
import { held, narrowed } from "./narrow.ts";
import {
  type LinearConstraint,
  MOST_INPUTS,
  type Space,
  type SpaceMixture,
  spaceSchema,
} from "./spec.ts";

/** A value for each axis. */
export type Point = Float64Array;

/** lower ≤ coefficients · point ≤ upper */
export interface Sum {
  readonly name: string;
  readonly coefficients: Float64Array;
  readonly lower: number;
  readonly upper: number;
}

/** Its total is among the sums. */
export interface Blend extends Pick<SpaceMixture, "formula"> {
  readonly name: string;
  /** Places among the axes. */
  readonly members: readonly number[];
  readonly total: number;
  /** For each member, the least amount above 0. */
  readonly smallest: readonly number[];
  /** How many members may be present. */
  readonly fewest: number;
  readonly most: number;
}

export interface Rules {
  /** By name, so that a search does not depend on the order in which they are stated. */
  readonly axes: readonly Axis[];
  /** Their places in that order. */
  readonly stated: readonly number[];
  readonly sums: readonly Sum[];
  readonly blends: readonly Blend[];
}

export function rulesOf(space: Space, constraints: readonly CandidateConstraint[]): Rules {
  const {
    inputs = {},
    mixtures = [],
    linear = [],
    hold = {},
  } = validate(spaceSchema, space, "The space");
  const groups = mixtures.map(ingredientAxes);
  const varied = Object.entries(inputs)
    .map(([name, own]) => ("lower" in own ? rangeAxis(name, own) : levelAxis(name, own)))
    .concat(groups.flat());
  const extra = Object.keys(hold).filter((name) => varied.every((axis) => axis.name !== name));
  const given = varied
    .map((axis) => (Object.hasOwn(hold, axis.name) ? held(axis, hold[axis.name]) : axis))
    .concat(extra.map((name) => levelAxis(name, [hold[name]])))
    .map((axis) => constraints.filter(({ column }) => column === axis.name).reduce(narrowed, axis));
  const axes = given.toSorted(byName);
  if (varied.length === 0)
    throw refusal("The space has nothing to vary. Give it inputs or mixtures.");
  if (axes.length > MOST_INPUTS)
    throw new MatgprError(
      `The space has ${axes.length} inputs, and the limit is ${MOST_INPUTS}. Leave some out.`,
      { code: "too-large" },
    );
  const names = axes.map(({ name }) => name);
  const columns = [...names, ...new Set(mixtures.flatMap(({ formula }) => formula ?? []))];
  const twice = columns.find((name, place) => columns.indexOf(name) < place);
  if (twice !== undefined)
    throw new MatgprError(`The space names "${twice}" twice. Name each input once.`, {
      code: "duplicate-column",
      column: twice,
    });

  const blends = mixtures.map((mixture, place) =>
    blendOf(
      mixture,
      groups[place].map(({ name }) => names.indexOf(name)),
      axes,
    ),
  );
  const totals = blends.map(({ members, total }) => ({
    terms: Object.fromEntries(members.map((member) => [names[member], 1])),
    equals: total,
    name: `${listSome(
      members.map((member) => names[member]),
      8,
    )} add up to ${total}`,
  }));
  const sums = [...totals, ...linear].map((one) => sumOf(one, axes));
  return { axes, stated: given.map((axis) => axes.indexOf(axis)), blends, sums };
}

function ingredientAxes({ ingredients, total = 1, step, formula }: SpaceMixture): Axis[] {
  const parts = step && Math.round(total / step);
  // A third may be written 0.3333.
  if (step && Math.abs(((parts as number) * step) / total - 1) > 2e-4)
    throw refusal(
      `A mixture's step, ${step}, does not divide its total, ${total}. Use one that does.`,
    );
  const entries: [string, { lower?: number; upper?: number }][] = Array.isArray(ingredients)
    ? ingredients.map((name) => [name, {}])
    : Object.entries(ingredients);
  return entries.map(([name, bounds]) => {
    if (formula !== undefined && atomicNumber(name) === undefined)
      throw refusal(
        `"${name}" cannot be part of a formula. Write elements' symbols as in Fe or Co.`,
      );
    if (Math.max(bounds.lower ?? 0, bounds.upper ?? 0) > total)
      throw refusal(
        `A bound of "${name}" exceeds its mixture's total, ${total}. Lower it, or for percentages make the total 100.`,
      );
    const unit = parts && total / parts;
    const onStep = (value: number, round: (steps: number) => number): number =>
      unit ? toDigits(round(Number((value / unit).toFixed(6))) * unit, 13) : value;
    const [lower, upper] = [
      onStep(bounds.lower ?? 0, Math.ceil),
      onStep(bounds.upper ?? total, Math.floor),
    ];
    if (lower <= upper) return rangeAxis(name, { lower, upper, step: unit });
    throw refusal(
      `No amount of "${name}" is from ${bounds.lower} to ${bounds.upper}${step ? ` and a multiple of ${step}` : ""}. Change its bounds.`,
    );
  });
}

function blendOf(mixture: SpaceMixture, members: number[], axes: readonly Axis[]): Blend {
  const { total = 1, smallest, minIngredients, maxIngredients, formula } = mixture;
  const limits = [
    minIngredients && `at least ${minIngredients}`,
    maxIngredients && `at most ${maxIngredients}`,
  ].filter(Boolean);
  const listed = listSome(
    members.map((member) => axes[member].name),
    8,
  );
  return {
    members,
    total,
    formula,
    name: `${limits.join(" and ") || "any"} of ${listed} present${smallest ? `, with ${smallest} or more of each` : ""}`,
    smallest: members.map((member) => {
      const { lower, upper, next } = axes[member];
      return smallest ?? (lower > 0 ? lower : upper > 0 ? next(0, 1) : total);
    }),
    fewest: minIngredients ?? 0,
    most: maxIngredients ?? members.length,
  };
}

function sumOf(constraint: LinearConstraint, axes: readonly Axis[]): Sum {
  const { terms, equals, lower = equals ?? -Infinity, upper = equals ?? Infinity } = constraint;
  const sum = Object.entries(terms)
    .map(
      ([name, factor]) =>
        `${factor < 0 ? "−" : "+"} ${Math.abs(factor) === 1 ? "" : `${Math.abs(factor)} × `}${name}`,
    )
    .join(" ")
    .replace(/^\+ /, "");
  const bounded =
    upper === Infinity
      ? `${sum} ≥ ${lower}`
      : `${lower === -Infinity ? "" : `${lower} ≤ `}${sum} ≤ ${upper}`;
  const { name = lower === upper ? `${sum} = ${lower}` : bounded } = constraint;
  const coefficients = new Float64Array(axes.length);
  for (const [term, factor] of Object.entries(terms)) {
    const place = axes.findIndex((axis) => axis.name === term && !axis.labels);
    if (place < 0)
      throw refusal(
        `The constraint "${name}" needs "${term}" to be an input that is a number. Add it to the space, or correct its name.`,
      );
    coefficients[place] = factor;
  }
  return { name, coefficients, lower, upper };
}
