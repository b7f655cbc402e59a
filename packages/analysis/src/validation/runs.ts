// From models and folds to jobs, and from their outcomes to one run for each model, fold and target.
import { DEFAULT_LEVEL } from "@matgpr/gp-core";
import { type Control, groupBy, MatgprError, total } from "@matgpr/linalg";
import type { Side } from "../metrics.ts";
import { CALIBRATION_LEVELS, type Scores } from "../uncertainty.ts";
import { isAmong } from "./grouping.ts";
import type { ExtraColumns, Job, Outcome, Predicted } from "./job.ts";
import { mapPaced } from "./paced.ts";
import { checkFitCount, type Fold } from "./splits.ts";
import type { Entrant, Study } from "./study.ts";
import { countValues, FEWEST_VALUES } from "./tasks.ts";
import { runJobs } from "./threads.ts";

export interface ScoringOptions extends Control {
  /** Of the intervals whose coverage is scored. */
  readonly level?: number;
  /** A column that names the rows, for `sample_label`. */
  readonly id?: string;
  /** Let a held-out row's other targets inform the prediction of each. */
  readonly useMeasured?: boolean;
}

const MOST_WARNINGS = 5;

export const SCORING_OPTIONS = ["level", "id", "useMeasured", "signal", "onProgress"];

/** Each of some models on each of some folds. */
export interface Trial {
  readonly entrants: readonly Entrant[];
  readonly folds: readonly Fold[];
  /** The sides to score, and those of them whose predictions are wanted. */
  readonly sides: readonly Side[];
  readonly keep: readonly Side[];
  readonly calibrate?: boolean;
  readonly columns?: ExtraColumns;
  /** A model that cannot be fitted on every fold is then left out with a warning, which starts with these words. */
  readonly ifFailed?: (name: string) => string;
}

export interface Run {
  readonly model: string;
  readonly fold: Fold;
  readonly task: string;
  /** `n_train` and `n_test`, and what there is to say of cheap values. */
  readonly facts: Readonly<Record<string, number | string>>;
  readonly sides: readonly {
    readonly side: Side;
    readonly scores: Scores;
    readonly predicted: readonly Predicted[];
  }[];
}

/** The runs of each trial. All their jobs go in one list, so that threads stay busy. */
export async function runTrials(
  study: Study,
  trials: readonly Trial[],
  options: ScoringOptions,
): Promise<{ runs: Run[][]; warnings: string[] }> {
  const entries = trials.flatMap((trial) => trial.entrants.map((entrant) => ({ trial, entrant })));
  checkFitCount(study, total(entries.map(({ trial }) => trial.folds.length)));
  const jobs: Job[][] = [];
  for (const [model, { trial, entrant }] of entries.entries()) {
    const own = (fold: Fold): Job => ({ model, ...jobFor(study, trial, entrant, fold, options) });
    jobs.push(await mapPaced(trial.folds, options, own));
  }
  const bench = {
    table: study.table,
    models: entries.map(({ entrant }) => entrant.model),
    columns: entries.map(({ trial }) => trial.columns),
  };
  const outcomes = await runJobs(bench, jobs.flat(), options);

  const warnings = new Set(study.warnings);
  const runs = trials.map((): Run[] => []);
  entries.forEach(({ trial, entrant }, model) => {
    const own = outcomes.splice(0, trial.folds.length);
    const failure = own.find((outcome) => outcome.failure !== undefined)?.failure;
    if (failure !== undefined)
      return void warnings.add(`${trial.ifFailed?.(entrant.name)}: ${failure}`);
    const isOnly = entries.every((entry) => entry.entrant.name === entrant.name);
    for (const warning of warningsOf(own, isOnly ? "" : ` of "${entrant.name}"`))
      warnings.add(warning);
    own.forEach((outcome, index) =>
      runs[trials.indexOf(trial)].push(
        ...runsOf(study, entrant, trial.folds[index], jobs[model][index], outcome),
      ),
    );
  });
  return { runs, warnings: [...warnings] };
}

/** The commonest warnings of some folds, each with its count. */
function warningsOf(outcomes: readonly Outcome[], whose: string): string[] {
  const kinds = groupBy(
    outcomes.flatMap(({ warnings }) => warnings),
    String,
  ).sort((a, b) => b.length - a.length);
  const told = kinds
    .slice(0, MOST_WARNINGS)
    .map((alike) => `In ${alike.length} of ${outcomes.length} fits${whose}: ${alike[0]}`);
  return kinds.length > told.length
    ? [...told, `The fits${whose} gave ${kinds.length - told.length} rarer warnings too.`]
    : told;
}

function jobFor(
  study: Study,
  { sides, keep, calibrate, ifFailed }: Trial,
  { targets, cheapRows, helpingRows }: Entrant,
  fold: Fold,
  { level = DEFAULT_LEVEL, useMeasured }: ScoringOptions,
): Omit<Job, "model"> {
  if (!ifFailed) checkTrainingSize(study, fold);
  const isHeldOut = isAmong(fold.test, fold.grouping);
  return {
    targets,
    fit: [...fold.train, ...cheapRows, ...helpingRows.filter((row) => !isHeldOut(row))].sort(
      (a, b) => a - b,
    ),
    sides: sides.map((side) => ({ side, rows: fold[side], keep: keep.includes(side) })),
    levels: [level, ...(calibrate ? CALIBRATION_LEVELS : [])],
    useMeasured,
    mayFail: Boolean(ifFailed),
  };
}

function checkTrainingSize({ targets }: Study, { train }: Fold): void {
  for (const [column, values] of targets) {
    const count = countValues(values, train);
    if (count >= FEWEST_VALUES) continue;
    throw new MatgprError(
      `A fold would have ${count === 0 ? "no" : "only one"} row to train on with a value in "${column}", and a model needs at least two. Add measurements, or hold out fewer.`,
      { code: "too-few-rows", column },
    );
  }
}

function runsOf(
  study: Study,
  entrant: Entrant,
  fold: Fold,
  { fit }: Job,
  { results, parameters }: Outcome,
): Run[] {
  const { levels, target } = entrant.model.spec.fidelity ?? {};
  return entrant.targets.map((task) => {
    const values = study.targets.get(task) as Float64Array;
    return {
      model: entrant.name,
      fold,
      task,
      facts: {
        n_train: countValues(values, fold.train),
        n_test: countValues(values, fold.test),
        ...(fit.length > fold.train.length && { n_fit: fit.length }),
        ...(entrant.cheapRows.length > 0 && { n_lower_fidelity: entrant.cheapRows.length }),
        ...(target !== undefined && {
          target_fidelity: target,
          low_fidelity: levels?.[levels.indexOf(target) - 1] ?? "",
        }),
        ...parameters,
      },
      sides: results.filter((result) => result.target === task),
    };
  });
}
