import type { Table } from "@matgpr/data";
import { Model } from "@matgpr/gp-core";
import { type Control, MatgprError, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { byNameSchema } from "../by-name.ts";
import type { SuggestOptions } from "../suggest.ts";

export type Direction = "maximize" | "minimize";

/** Refits after each batch, and picks the next as `suggest` would. */
export interface ModelStrategy extends Omit<SuggestOptions, (typeof SET_BY_REPLAY)[number]> {
  /** For several objectives, one model of them all or one for each. */
  readonly model: Model | readonly Model[];
  readonly batchSize?: number;
}

/** Goes down a ranking that is fixed beforehand. Rows without a score come last. */
export interface ScoreStrategy {
  readonly score: string;
  /** "highest" by default. */
  readonly first?: "highest" | "lowest";
}

/** Gives the places among `candidates` of the next `count` experiments, or fewer. None ends the campaign. */
export type StrategyFunction = (state: {
  readonly measured: Table;
  readonly candidates: Table;
  readonly count: number;
  readonly repeat: number;
}) => readonly number[] | Promise<readonly number[]>;

export type Strategy = Model | ModelStrategy | ScoreStrategy | StrategyFunction | "random";

export interface ReplayOptions extends Control {
  /** By column, or one direction if the models have one target. */
  readonly goal: Direction | Readonly<Record<string, Direction>>;
  readonly strategies: Readonly<Record<string, Strategy>>;
  /** Experiments in a campaign, the initial ones among them. By default half the pool, up to 50. */
  readonly budget?: number;
  /** How many random experiments a campaign starts from, or which rows. By default 5, or none without a model. */
  readonly initial?: number | readonly number[];
  /** Experiments between refits; 1 by default. */
  readonly batchSize?: number;
  /** Campaigns for each strategy; 20 by default. */
  readonly repeats?: number;
  readonly seed?: number;
  /** What an experiment reveals of a design that has several rows: their "mean", the default, or a "random" one. */
  readonly reveal?: "mean" | "random";
  /** The column that names a candidate. */
  readonly id?: string;
  /** With false, random picking is not added to the strategies. */
  readonly baseline?: boolean;
}

const SET_BY_REPLAY = [
  "candidates",
  "goal",
  "count",
  "pending",
  "failed",
  "allowRepeats",
  "seed",
  "signal",
  "onProgress",
] as const;

export const MOST_REPEATS = 10_000;

const direction = z.enum(["maximize", "minimize"]);
const positive = z.int().check(z.positive());
const count = z.int().check(z.nonnegative());
const isFilled = (object: object): boolean => Object.keys(object).length > 0;
const model = z.instanceof(Model, {
  error: "expected a model that is not fitted yet: gp(options)",
});

const optionsSchema = z.strictObject({
  goal: z.union(
    [direction, byNameSchema(direction).check(z.refine(isFilled, "name a column"))],
    'expected "maximize" or "minimize", or an object with one of them for each column',
  ),
  strategies: byNameSchema(z.unknown()).check(z.refine(isFilled, "give at least one")),
  budget: z.optional(positive),
  initial: z.optional(z.union([count, z.array(count)], "expected a count, or a list of rows")),
  batchSize: z.optional(positive),
  repeats: z.optional(positive.check(z.lte(MOST_REPEATS))),
  seed: z.optional(count),
  reveal: z.optional(z.enum(["mean", "random"])),
  id: z.optional(z.string()),
  baseline: z.optional(z.boolean()),
  signal: z.optional(z.unknown()),
  onProgress: z.optional(z.unknown()),
});
const scoreSchema = z.strictObject({
  score: z.string(),
  first: z.optional(z.enum(["highest", "lowest"])),
});
const modelSchema = z.looseObject({
  model: z.union(
    [model, z.array(model).check(z.minLength(1))],
    "expected a model that is not fitted yet, which is gp(options), or a list of them",
  ),
  batchSize: z.optional(positive),
  cost: z.optional(z.string("expected a column; a replay does not choose the fidelity")),
  ...Object.fromEntries(
    SET_BY_REPLAY.map((name) => [name, z.optional(z.never("the replay sets this; leave it out"))]),
  ),
});

export type CheckedStrategy = Exclude<Strategy, Model>;

export const hasModel = (strategy: CheckedStrategy): strategy is ModelStrategy =>
  typeof strategy === "object" && "model" in strategy;
export const hasScore = (strategy: CheckedStrategy): strategy is ScoreStrategy =>
  typeof strategy === "object" && "score" in strategy;

/** Checks the options, and gives the strategies by name, with the baseline. */
export function readStrategies(options: ReplayOptions): Map<string, CheckedStrategy> {
  const { baseline = true } = validate(optionsSchema, options, "The replay");
  const strategies = new Map(
    Object.entries(options.strategies).map(([name, given]) => [name, checkStrategy(name, given)]),
  );
  if (baseline && !strategies.has("random") && ![...strategies.values()].includes("random"))
    strategies.set("random", "random");
  return strategies;
}

function checkStrategy(name: string, given: Strategy): CheckedStrategy {
  if (given instanceof Model) return { model: given };
  if (given === "random" || typeof given === "function") return given;
  if (given && (hasScore(given) || hasModel(given))) {
    validate<unknown>(hasModel(given) ? modelSchema : scoreSchema, given, `Strategy "${name}"`);
    return given;
  }
  throw new MatgprError(
    `Strategy "${name}" must be a model that is not fitted yet, { model }, { score }, a function or "random".`,
    { code: "invalid-option" },
  );
}

export function readGoals(
  goal: ReplayOptions["goal"],
  models: readonly Model[],
): [column: string, direction: Direction][] {
  if (typeof goal !== "string") return Object.entries(goal);
  const targets = [...new Set(models.flatMap((one) => one.targets))];
  if (targets.length === 1) return [[targets[0], goal]];
  throw new MatgprError(`Say which column to ${goal}, as in goal: { hardness: "${goal}" }.`, {
    code: "invalid-option",
  });
}
