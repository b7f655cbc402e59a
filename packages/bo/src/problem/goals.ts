// What a search is after: which models predict which outcomes, and what is wanted of each.
import { checkFitted, type FittedModel, type Link } from "@matgpr/gp-core";
import { MatgprError, pick } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { Span } from "../acquisitions/tails.ts";
import { belowAll, toLatent, Utility } from "../acquisitions/utility.ts";
import { byNameSchema } from "../by-name.ts";

/** Limits on a measured outcome, which are inclusive. */
export interface GoalWindow {
  readonly lower?: number;
  readonly upper?: number;
}

/** A direction; "explore", to learn about it everywhere; a value to come close to; or a window to lie in. */
export type Goal = "maximize" | "minimize" | "explore" | number | GoalWindow;

/** One word for every target, or a goal for each target that matters. */
export type Goals = "maximize" | "minimize" | "explore" | Readonly<Record<string, Goal>>;

/** The worst value worth having of each objective: by target, or in the order of the goals. */
export type ReferencePoint = Readonly<Record<string, number>> | readonly number[];

export interface Outcome {
  readonly fitted: FittedModel;
  readonly target: string;
}

export interface Objective extends Outcome {
  readonly utility: Utility;
  /** The utility from which improvement is counted. */
  readonly reference: number;
  /** Whether the user gave that. */
  readonly isStated: boolean;
}

export interface Limit extends Outcome {
  readonly span: Span;
}

export interface Aims {
  readonly goal: Readonly<Record<string, Goal>>;
  readonly objectives: readonly Objective[];
  readonly limits: readonly Limit[];
  /** Whether the objectives are to be learned rather than improved. */
  readonly explores: boolean;
}

const word = z.enum(["maximize", "minimize", "explore"]);
const window = z.strictObject({ lower: z.optional(z.number()), upper: z.optional(z.number()) });
export const goalsSchema = z.union(
  [word, byNameSchema(z.union([word, z.number(), window]))],
  'expected "maximize", "minimize" or "explore"; or by target one of those, a value, or { lower, upper }',
);
export const referenceSchema = z.union(
  [z.array(z.number()), byNameSchema(z.number())],
  "expected a number for each objective, by target",
);

export const refusal = (problem: string): MatgprError =>
  new MatgprError(problem, { code: "invalid-option" });

export function readGoals(
  models: readonly FittedModel[],
  goals: Goals,
  referencePoint: ReferencePoint = {},
): Aims {
  if (models.length === 0) throw refusal("The list of models is empty. Give at least one.");
  models.forEach(checkFitted);
  const byTarget = goalsByTarget(models, goals);
  const aims = byTarget.filter(([, goal]) => typeof goal !== "object");
  const explored = aims.filter(([, goal]) => goal === "explore").length;
  if (explored > 0 && explored < aims.length)
    throw refusal('"explore" goes with limits, but not with other aims. Ask for the two in turn.');
  const references = referencesFor(
    aims.map(([target]) => target),
    referencePoint,
  );
  return {
    goal: Object.fromEntries(byTarget),
    objectives: aims.map(([target, goal], place) =>
      objectiveOf(outcomeOf(models, target), goal, references[place]),
    ),
    limits: byTarget.flatMap(([target, goal]) =>
      typeof goal === "object" ? limitOf(outcomeOf(models, target), goal) : [],
    ),
    explores: explored > 0,
  };
}

function goalsByTarget(models: readonly FittedModel[], goals: Goals): [string, Goal][] {
  if (typeof goals === "object") {
    if (Object.keys(goals).length > 0) return Object.entries(goals);
    throw refusal("The goal is empty. Name at least one target.");
  }
  // One word for a model of several targets is more likely a slip than meant for them all.
  if (goals !== "explore") for (const fitted of models) fitted.output();
  return models.flatMap(({ targets }) => targets.map((target): [string, Goal] => [target, goals]));
}

function outcomeOf(models: readonly FittedModel[], target: string): Outcome {
  const found = models.filter(({ targets }) => targets.includes(target));
  if (found.length === 1) return { fitted: found[0], target };
  if (found.length > 1) throw refusal(`Two models predict "${target}". Give one for each target.`);
  const predicted = models.flatMap(({ targets }) => targets).join('", "');
  throw new MatgprError(
    `The goal names "${target}", but only "${predicted}" can be predicted. Correct it, or add a model of it.`,
    { code: "unknown-output", column: target },
  );
}

export function referencesFor(
  targets: readonly string[],
  point: ReferencePoint,
): (number | undefined)[] {
  const stated = new Map(Object.entries(point));
  const keys = Array.isArray(point) ? targets.map((_, place) => `${place}`) : targets;
  const isShort = Array.isArray(point) && point.length < keys.length;
  if (isShort || [...stated.keys()].some((key) => !keys.includes(key)))
    throw refusal(`The reference point must be about the objectives: "${targets.join('", "')}".`);
  return keys.map((key) => stated.get(key));
}

export function describeGoal(goal: Goal): string {
  if (typeof goal !== "object") return typeof goal === "number" ? `close to ${goal}` : goal;
  const { lower, upper } = goal;
  if (lower === undefined) return `at most ${upper}`;
  return upper === undefined ? `at least ${lower}` : `from ${lower} to ${upper}`;
}

export const aimOf = (goal: Goal): number =>
  typeof goal === "number" ? goal : goal === "minimize" ? -Infinity : Infinity;

function objectiveOf(outcome: Outcome, goal: Goal, stated?: number): Objective {
  const { fitted, target } = outcome;
  const { link } = fitted.output({ target });
  if (typeof goal === "number") checkPossible(target, goal, goal, link);
  const utility = new Utility(aimOf(goal), link);
  const values = pick(fitted.fit.values, fitted.measuredPlaces({ target }));
  const reference =
    stated === undefined ? belowAll(values.map((value) => utility.of(value))) : utility.of(stated);
  return { ...outcome, utility, reference, isStated: stated !== undefined };
}

function limitOf(outcome: Outcome, { lower = -Infinity, upper = Infinity }: GoalWindow): Limit {
  const { fitted, target } = outcome;
  if (!(lower < upper) || (lower === -Infinity && upper === Infinity))
    throw refusal(
      `The window for "${target}" needs a lower limit, an upper limit or both, with room between them. To aim at one value, give that number as the goal.`,
    );
  const { link } = fitted.output({ target });
  checkPossible(target, lower, upper, link);
  // A limit on a bound of the target takes in all that is held on that bound.
  const domain = link?.domain() ?? { lower: -Infinity, upper: Infinity };
  const from = lower <= domain.lower ? -Infinity : toLatent(lower, link);
  return {
    ...outcome,
    span: { from, to: upper >= domain.upper ? Infinity : toLatent(upper, link) },
  };
}

function checkPossible(target: string, lower: number, upper: number, link?: Link): void {
  const domain = link?.domain();
  if (!domain || (toLatent(lower, link) < Infinity && toLatent(upper, link) > -Infinity)) return;
  throw refusal(
    `The goal for "${target}" is out of reach: its transform allows values from ${domain.lower} to ${domain.upper} only. Correct the goal.`,
  );
}
