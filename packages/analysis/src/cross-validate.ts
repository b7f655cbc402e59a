import {
  kFolds,
  type Split,
  type SplitOptions,
  type Table,
  type TableLike,
  toTable,
} from "@matgpr/data";
import {
  assemble,
  checkModel,
  checkProbability,
  type DataReport,
  type Dataset,
  DEFAULT_LEVEL,
  Distribution,
  type Model,
  type Scoring,
  scoringOf,
  type WeightedMoments,
} from "@matgpr/gp-core";
import { type Control, checkOptionNames, forStep, MatgprError, range } from "@matgpr/linalg";
import { type RegressionMetrics, regressionMetrics } from "./metrics.ts";
import { type UncertaintyDiagnostics, uncertaintyDiagnostics } from "./uncertainty.ts";

export type Scores = RegressionMetrics & UncertaintyDiagnostics;

export interface CrossValidationOptions extends SplitOptions, Control {
  /** 5 by default, or as many as there are rows or groups if that is fewer. */
  readonly folds?: number;
  /** Of the intervals whose coverage is scored. */
  readonly level?: number;
}

export interface CrossValidation {
  /** How many rows were scored. */
  readonly rows: number;
  /** Of all the held-out predictions together. */
  readonly metrics: Scores;
  /** One row a fold: `fold`, `n_train`, `n_test`, and each score with the prefix `test_`. */
  readonly folds: Table;
  /** One row for each scored row: `sample_position`, `y_true`, `y_pred`, `y_std`, `y_lower`, `y_upper`, `fold`. */
  readonly predictions: Table;
  readonly data: DataReport;
  readonly warnings: readonly string[];
}

/** Scores a model on rows that it has not seen. Each fold learns everything anew, scaling and imputation too. */
export async function crossValidate(
  model: Model,
  table: TableLike,
  options: CrossValidationOptions = {},
): Promise<CrossValidation> {
  checkModel(model);
  checkOptionNames(
    options,
    ["folds", "groups", "level", "seed", "signal", "onProgress"],
    "crossValidate",
  );
  const { groups, level = DEFAULT_LEVEL, seed = model.spec.seed } = options;
  checkProbability("level", level);
  const dataset = await model.dataset(table, {
    ...options,
    reserved: groups === undefined ? [] : [groups],
  });
  const { features, report } = dataset;
  const scoring = scoringOf(dataset);
  const { frame } = scoring;
  const [targets] = scoring.values.values();
  const splits = splitIntoFolds(dataset, scoring, { folds: options.folds, groups, seed });
  checkTrainingSizes(splits);

  const foldModel = model.with({ features, useOtherColumns: false });
  const warnings = new Set(report.warnings);
  const pieces: { rows: number[]; components: readonly WeightedMoments[] }[] = [];
  const foldOf = new Array<number>(frame.rowCount);
  const foldRows: object[] = [];
  for (const [index, { train, test }] of splits.entries()) {
    const fitted = await foldModel.fit(
      frame.subset(train),
      forStep(options, "validate", index, splits.length),
    );
    const prediction = await fitted.predict(frame.subset(test), { signal: options.signal });
    // What a fold says of its rows has been said of the whole table.
    for (const warning of fitted.fit.search.warnings) warnings.add(`In a fold: ${warning}`);
    pieces.push({ rows: test, components: prediction.components });
    for (const row of test) foldOf[row] = index + 1;
    const scores = Object.entries(
      score(
        test.map((row) => targets[row]),
        prediction,
        level,
      ),
    );
    foldRows.push({
      fold: index + 1,
      n_train: train.length,
      n_test: test.length,
      ...Object.fromEntries(scores.map(([name, value]) => [`test_${name}`, value])),
    });
  }

  const pooled = new Distribution(assemble(pieces, frame.rowCount));
  const { lower, upper } = pooled.interval(level);
  return {
    rows: frame.rowCount,
    metrics: score(targets, pooled, level),
    folds: toTable(foldRows),
    predictions: toTable({
      sample_position: range(frame.rowCount).map((row) => frame.position(row)),
      y_true: targets,
      y_pred: pooled.mean,
      y_std: pooled.std,
      y_lower: lower,
      y_upper: upper,
      fold: foldOf,
    }),
    data: report,
    warnings: [...warnings],
  };
}

/** Exact copies of a row stay together, and so do groups of one material, however it is written. */
function splitIntoFolds(
  { encoders }: Dataset,
  { frame, identities, originals }: Scoring,
  options: Pick<CrossValidationOptions, "folds" | "groups" | "seed">,
): Split[] {
  const { groups } = options;
  if (groups === undefined) {
    if (new Set(originals).size === frame.rowCount) return kFolds(frame, options);
    return kFolds({ "distinct rows": originals }, { ...options, groups: "distinct rows" });
  }
  const column = frame.resolve(groups);
  const index = encoders.findIndex(
    (encoder) => encoder.reads().length === 1 && frame.find(encoder.reads()[0]) === column,
  );
  return kFolds(index < 0 ? frame : frame.withColumns({ [column]: identities[index] }), options);
}

function score(measured: ArrayLike<number>, prediction: Distribution, level: number): Scores {
  return {
    ...regressionMetrics(measured, prediction.mean),
    ...uncertaintyDiagnostics(measured, prediction, { level }),
  };
}

function checkTrainingSizes(splits: readonly Split[]): void {
  if (splits.every(({ train }) => train.length >= 2)) return;
  throw new MatgprError(
    "A fold would have only one row to train on, and a model needs at least two. Add measurements.",
    {
      code: "too-few-rows",
    },
  );
}
