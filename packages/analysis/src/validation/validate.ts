// One model's held-out scores, beside its baseline's and those on unseen materials.
import type { TableLike } from "@matgpr/data";
import {
  checkModel,
  checkProbability,
  type DataReport,
  DEFAULT_LEVEL,
  type Model,
} from "@matgpr/gp-core";
import { checkOptionNames, paceSteps } from "@matgpr/linalg";
import type { Side } from "../metrics.ts";
import { groupingOf } from "./grouping.ts";
import { HOLD_OUT_OPTIONS, type HoldOutOptions, holdOut } from "./hold-out.ts";
import type { ExtraColumns } from "./job.ts";
import { FOLD_OPTIONS, type FoldOptions, partition } from "./partition.ts";
import { runTrials, SCORING_OPTIONS, type ScoringOptions, type Trial } from "./runs.ts";
import { type Scorecard, scorecardOf } from "./scorecard.ts";
import type { Fold } from "./splits.ts";
import { baselinesOf, DEFAULT_NAME, openStudy, type Study } from "./study.ts";
import { type Unseen, unseenFolds } from "./unseen.ts";

export interface ValidationOptions extends ScoringOptions {
  /** For the `model` column of tables. */
  readonly name?: string;
  /** With false, a model that borrows from other targets or cheap values is not scored without them too. */
  readonly baseline?: boolean;
  /** Also score on folds that hold out whole materials, where the requested ones do not. */
  readonly unseen?: boolean;
  readonly columns?: ExtraColumns;
}

export interface CrossValidationOptions extends FoldOptions, ValidationOptions {
  /** Set this share of the rows aside first. The folds use the rest, and `test` scores a fit to all of the rest. */
  readonly testSize?: number;
}

export interface TrainTestOptions extends HoldOutOptions, ValidationOptions {}

export interface ScoresWithBaseline extends Scorecard {
  /** On the same folds, each target learned from its own measurements alone. */
  readonly baseline?: Scorecard;
}

export interface Validation extends ScoresWithBaseline {
  readonly unseen: readonly (Scorecard & Unseen)[];
  /** On the rows that `crossValidate` set aside. */
  readonly test?: ScoresWithBaseline;
  readonly data: DataReport;
  readonly warnings: readonly string[];
}

const OPTIONS = [...SCORING_OPTIONS, "name", "baseline", "unseen", "columns"];

/** Scores a model on rows that it has not seen. Each fold learns everything anew, scaling and imputation too. */
export async function crossValidate(
  model: Model,
  table: TableLike,
  given: CrossValidationOptions = {},
): Promise<Validation> {
  checkOptionNames(given, [...OPTIONS, ...FOLD_OPTIONS, "testSize"], "crossValidate");
  const { study, options } = await open(model, table, given);
  const grouping = await groupingOf(study, options.groups);
  const aside =
    options.testSize === undefined
      ? undefined
      : await holdOut(study, grouping, { ...options, repeats: undefined });
  const rest = aside ? { ...study, rows: aside[0].train } : study;
  return validate(
    rest,
    options,
    { folds: await partition(rest, grouping, options), keep: ["test"] },
    aside,
  );
}

/** Fits a model on one side of a split, and scores it on both. */
export async function evaluateTrainTestSplit(
  model: Model,
  table: TableLike,
  given: TrainTestOptions = {},
): Promise<Validation> {
  checkOptionNames(given, [...OPTIONS, ...HOLD_OUT_OPTIONS], "evaluateTrainTestSplit");
  const { study, options } = await open(model, table, given);
  const folds = await holdOut(study, await groupingOf(study, options.groups), options);
  return validate(study, options, { folds, keep: BOTH });
}

const BOTH: readonly Side[] = ["train", "test"];

async function open<Options extends TrainTestOptions>(
  model: Model,
  table: TableLike,
  given: Options,
): Promise<{ study: Study; options: Options }> {
  checkModel(model);
  checkProbability("level", given.level ?? DEFAULT_LEVEL);
  const study = await openStudy({ [given.name ?? DEFAULT_NAME]: model }, table, given);
  return { study, options: { ...given, seed: given.seed ?? model.spec.seed } };
}

async function validate(
  study: Study,
  options: CrossValidationOptions,
  requested: Pick<Trial, "folds" | "keep">,
  aside?: readonly Fold[],
): Promise<Validation> {
  const { entrants } = study;
  const { level = DEFAULT_LEVEL, baseline = true, columns } = options;
  const withBaseline = (scheme: typeof requested): Trial[] => [
    { ...scheme, entrants, sides: BOTH, calibrate: true, columns },
    {
      ...scheme,
      entrants: baseline ? baselinesOf(entrants[0]) : [],
      sides: BOTH,
      calibrate: true,
      ifFailed: () => "There is no baseline to compare with",
    },
  ];
  const unseen = options.unseen ? await unseenFolds(study, requested.folds, options) : [];
  const { runs, warnings } = await runTrials(
    study,
    [
      ...withBaseline(requested),
      ...withBaseline({ folds: aside ?? [], keep: BOTH }),
      ...unseen.map(
        ({ about, folds }): Trial => ({
          entrants,
          folds,
          sides: ["test"],
          keep: ["test"],
          calibrate: true,
          ifFailed: () =>
            `There is no score for unseen ${about.column === undefined ? about.kind : `materials in "${about.column}"`}`,
        }),
      ),
    ],
    options,
  );
  const scorecards: (Scorecard | undefined)[] = [];
  for (const some of runs)
    scorecards.push(some[0] && (await paceSteps(scorecardOf(study, some, level), options)));
  const [own, alone, test, testAlone, ...others] = scorecards;
  return {
    ...(own as Scorecard),
    ...(alone && { baseline: alone }),
    unseen: others.flatMap((scores, index) =>
      scores ? { ...unseen[index].about, ...scores } : [],
    ),
    ...(test && { test: { ...test, ...(testAlone && { baseline: testAlone }) } }),
    data: study.dataset.report,
    warnings,
  };
}
