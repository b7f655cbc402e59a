import { type Table, toTable } from "@matgpr/data";
import { groupBy, type Steps } from "@matgpr/linalg";
import type { Side } from "../metrics.ts";
import {
  CALIBRATION_LEVELS,
  calibrationOf,
  isObserved,
  type Scores,
  scoresOf,
} from "../uncertainty.ts";
import type { Predicted } from "./job.ts";
import type { Run } from "./runs.ts";
import type { Study } from "./study.ts";
import { predictionTable, type Row, runTable, summaryRows, taskColumns } from "./tables.ts";

/** How one model did under one way of holding rows out. */
export interface Scorecard {
  /** How many rows were held out and scored. */
  readonly rows: number;
  /** Of all the held-out predictions together; with several targets, those of the first. */
  readonly metrics: Scores;
  /** The same in one row for each target, and for each `split` that has predictions. */
  readonly tasks: Table;
  /** One row for each fold and target: `fold`, `n_train`, `n_test`, and scores that start with `train_` or `test_`. */
  readonly folds: Table;
  /** Each of those scores over the folds: `test_RMSE_mean`, `_std`, `_min`, `_max`, `_count`. */
  readonly summary: Table;
  /** One row for each row, target and repeat: `sample_position`, `y_true`, `y_pred`, `y_std`, `y_lower`, `y_upper`, `fold`. */
  readonly predictions: Table;
  /** The coverage of the held-out intervals at 0.10, 0.15, …, 0.95. */
  readonly calibration: Table;
}

export function* scorecardOf(study: Study, runs: readonly Run[], level: number): Steps<Scorecard> {
  const [{ model }] = runs;
  const byTask = groupBy(runs, ({ task }) => task);
  const tasks: Row[] = [];
  const heldOut: Scores[] = [];
  const calibration: Row[] = [];
  for (const split of ["train", "test"] as const) {
    for (const own of byTask) {
      const [{ task }] = own;
      const predicted = pool(own, split);
      if (predicted.length === 0) continue;
      const scores = scoresOf(predicted, level);
      const task_index = [...study.targets.keys()].indexOf(task);
      tasks.push({ model, split, task, task_index, ...counts(predicted), ...scores });
      yield;
      if (split === "train") continue;
      heldOut.push(scores);
      const observed = predicted.filter(isObserved);
      for (const [index, expected] of CALIBRATION_LEVELS.entries()) {
        const coverage = calibrationOf(observed, expected, index + 1);
        calibration.push({ model, ...taskColumns(study, task), ...coverage });
        yield;
      }
    }
  }
  return {
    rows: new Set(runs.flatMap(({ fold }) => fold.test)).size,
    metrics: heldOut[0],
    tasks: toTable(tasks),
    folds: runTable(study, runs),
    summary: toTable(summaryRows(study, runs)),
    predictions: predictionTable(study, runs, byRepeatAndPosition),
    calibration: toTable(calibration),
  };
}

/** In the table's order, so that sums do not depend on how rows fell into folds. */
const pool = (runs: readonly Run[], wanted: Side): Predicted[] =>
  runs
    .flatMap(({ sides }) =>
      sides.flatMap(({ side, predicted }) => (side === wanted ? predicted : [])),
    )
    .sort((a, b) => a.row - b.row);

function counts(predicted: readonly Predicted[]): Row {
  const [all, observed] = [predicted, predicted.filter(isObserved)].map(
    (some) => new Set(some.map(({ row }) => row)).size,
  );
  return {
    n_samples: all,
    n_observed: observed,
    n_missing: all - observed,
    observed_fraction: observed / all,
    missing_fraction: (all - observed) / all,
  };
}

const byRepeatAndPosition = (a: Row, b: Row): number =>
  Number(a.repeat) - Number(b.repeat) || Number(a.sample_position) - Number(b.sample_position);
