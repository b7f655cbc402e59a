import { countOfShare, type Table, type TableLike, toTable } from "@matgpr/data";
import { checkProbability, type DataReport, DEFAULT_LEVEL, Model } from "@matgpr/gp-core";
import { average, checkOptionNames, range, seededRandom } from "@matgpr/linalg";
import { groupingOf, unitsOf } from "./grouping.ts";
import { holdOut } from "./hold-out.ts";
import type { ExtraColumns } from "./job.ts";
import { mapPaced } from "./paced.ts";
import { type Run, runTrials, SCORING_OPTIONS, type ScoringOptions, type Trial } from "./runs.ts";
import { checkFitCount, type Fold, RANDOM_OPTIONS, type RandomOptions, refusal } from "./splits.ts";
import { baselinesOf, DEFAULT_NAME, type Models, openStudy, type Study } from "./study.ts";
import { predictionTable, type Row, runTable, summaryRows } from "./tables.ts";
import { rowsToFeed } from "./tasks.ts";

const WHOLE = { percent: 100, fraction: 1, count: undefined };
const MOST_SIZES = 200;

export interface LearningCurveOptions extends RandomOptions, ScoringOptions {
  /** By default 10, 20, …, 100 percent of the rows that are not held out. */
  readonly sizes?: readonly number[];
  readonly unit?: keyof typeof WHOLE;
  /** How many test sets; 10 by default. */
  readonly repeats?: number;
  /** The share of the rows in each; a fifth by default. */
  readonly testSize?: number;
  /** Score the training rows too. */
  readonly scoreTraining?: boolean;
  readonly storePredictions?: boolean;
  /** With false, a model that borrows from other targets or cheap values gets no curve without them. */
  readonly baseline?: boolean;
  /** For the stored predictions of every model but the baselines. */
  readonly columns?: ExtraColumns;
}

export interface LearningCurve {
  /** One row for each model, repeat, size and target. */
  readonly runs: Table;
  /** Each score over the repeats: `test_RMSE_mean`, `_std`, `_min`, `_max`, `_count`. */
  readonly summary: Table;
  readonly predictions?: Table;
  /** The first model's. */
  readonly data: DataReport;
  readonly warnings: readonly string[];
}

const OPTIONS = [
  "sizes",
  "unit",
  "testSize",
  "scoreTraining",
  "storePredictions",
  "baseline",
  "columns",
];

/** Scores against the number of training rows. All the models get the same rows; cheap values always stay. */
export async function learningCurve(
  models: Model | Models,
  table: TableLike,
  options: LearningCurveOptions = {},
): Promise<LearningCurve> {
  checkOptionNames(options, [...OPTIONS, ...RANDOM_OPTIONS, ...SCORING_OPTIONS], "learningCurve");
  checkProbability("level", options.level ?? DEFAULT_LEVEL);
  const study = await openStudy(
    models instanceof Model ? { [DEFAULT_NAME]: models } : models,
    table,
    options,
  );
  const { entrants } = study;
  const {
    repeats = 10,
    seed = entrants[0].model.spec.seed,
    baseline = true,
    storePredictions,
    columns,
  } = options;
  const splits = await holdOut(study, await groupingOf(study, options.groups), {
    ...options,
    repeats,
    seed,
  });
  const sides = options.scoreTraining ? (["train", "test"] as const) : (["test"] as const);
  const trial: Trial = {
    entrants,
    folds: await shrink(study, splits, { ...options, seed }),
    sides,
    keep: storePredictions ? sides : [],
  };
  const alone = entrants
    .flatMap(baselinesOf)
    .filter(({ name }) => baseline && !Object.hasOwn(models, name));
  const { runs: byTrial, warnings } = await runTrials(
    study,
    [
      { ...trial, columns },
      { ...trial, entrants: alone, ifFailed: (name) => `There is no curve for "${name}"` },
    ],
    options,
  );
  const runs = byTrial.flat();
  return {
    runs: runTable(study, runs),
    summary: toTable(summaryRows(study, runs, averageSize)),
    ...(storePredictions && { predictions: predictionTable(study, runs) }),
    data: study.dataset.report,
    warnings,
  };
}

/** Each split at each size. A size draws its rows afresh, a group at a time. */
function shrink(
  study: Study,
  splits: readonly Fold[],
  options: LearningCurveOptions,
): Promise<Fold[]> {
  const { unit = "percent", seed } = options;
  const sizes = sizesOf(options, Math.min(...splits.map(({ train }) => train.length)));
  checkFitCount(study, splits.length * sizes.length);
  const random = seededRandom(seed);
  const pairs = splits.flatMap((split, index) => sizes.map((size) => ({ split, index, size })));
  return mapPaced(pairs, options, ({ split, index, size }) => {
    const whole = WHOLE[unit];
    const count = whole ? countOfShare(size / whole, split.train.length) : size;
    const shuffled = random.shuffle(unitsOf(split.train, split.grouping)).flat();
    const needed = rowsToFeed(
      study,
      [],
      shuffled.map((row) => [row]),
    );
    const train = [...new Set([...needed, ...shuffled])].slice(0, Math.max(count, needed.length));
    const labels = {
      repeat: index + 1,
      train_size: train.length / split.train.length,
      train_size_percent: (100 * train.length) / split.train.length,
      requested_train_size: size,
      requested_train_size_unit: unit,
    };
    return { ...split, train: train.sort((a, b) => a - b), labels };
  });
}

function sizesOf({ unit = "percent", sizes }: LearningCurveOptions, available: number): number[] {
  if (!Object.hasOwn(WHOLE, unit))
    throw refusal(`The unit of sizes is "percent", "fraction" or "count", not "${unit}".`);
  const most = WHOLE[unit] ?? available;
  const tenths = range(10).map((step) =>
    (unit === "count" ? Math.ceil : Number)(((step + 1) * most) / 10),
  );
  const distinct = [...new Set(sizes ?? tenths)];
  const stray = distinct.find(
    (size) => !(size > 0 && size <= most) || (unit === "count" && !Number.isInteger(size)),
  );
  if (stray !== undefined) {
    const wanted =
      unit === "count"
        ? `a whole number of rows, of which ${most} are left for training`
        : `a ${unit} above 0, up to ${most}`;
    throw refusal(`A training size must be ${wanted}; got ${stray}. Correct the sizes.`);
  }
  if (distinct.length === 0 || distinct.length > MOST_SIZES)
    throw refusal(`Give 1 to ${MOST_SIZES} training sizes, not ${distinct.length}.`);
  return distinct.sort((a, b) => a - b);
}

/** With groups, the repeats of one size differ a little. */
function averageSize(runs: readonly Run[]): Row {
  const facts = runs.map(({ fold, facts: own }) => ({ ...fold.labels, ...own }));
  const names = ["requested_train_size", "train_size", "train_size_percent", "n_train"];
  return Object.fromEntries(
    names.map((name) => [name, average(facts.map((own) => Number(own[name])))]),
  );
}
