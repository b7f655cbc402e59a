// Several models on the same folds: their ranking, and how surely each differs from the first.
import { type Table, type TableLike, toTable } from "@matgpr/data";
import { checkProbability, type DataReport, DEFAULT_LEVEL } from "@matgpr/gp-core";
import { average, checkOptionNames, groupBy } from "@matgpr/linalg";
import { gapBetween } from "./gap.ts";
import { groupingOf } from "./grouping.ts";
import { holdOut } from "./hold-out.ts";
import { FOLD_OPTIONS, type FoldOptions, partition } from "./partition.ts";
import { type Run, runTrials, SCORING_OPTIONS, type ScoringOptions, type Trial } from "./runs.ts";
import { checkApart, refusal } from "./splits.ts";
import { type Models, openStudy, type Study } from "./study.ts";
import { type Row, runTable, summaryRows, taskColumns } from "./tables.ts";

/** The scores that every fold has, even one of a single row. Lower is better. */
const LOSSES = ["RMSE", "MAE", "NLPD", "CRPS"] as const;
type Loss = (typeof LOSSES)[number];

export interface ComparisonOptions extends FoldOptions, ScoringOptions {
  /** Hold out this share of the rows at random in each repeat, in place of folds. */
  readonly testSize?: number;
  /** What ranks the models; RMSE by default. With several targets, that of the first. */
  readonly metric?: Loss;
}

export interface Comparison {
  /** One row for each model and target, best model first: `rank`, `model`, and `test_RMSE_mean` and its like. */
  readonly ranking: Table;
  /** Each model less the first, for each target and loss: `difference`, `lower`, `upper`, and the `better` one if that is sure. */
  readonly differences: Table;
  /** One row for each model, fold and target. */
  readonly folds: Table;
  /** The first model's. */
  readonly data: DataReport;
  readonly warnings: readonly string[];
}

/** Scores models on the same folds, by default five folds three times over. */
export function compareModels(
  models: Models,
  table: TableLike,
  options: ComparisonOptions = {},
): Promise<Comparison> {
  const repeats =
    options.repeats ?? (options.leaveOneOut ? undefined : options.testSize === undefined ? 3 : 15);
  return compare("compareModels", models, table, { ...options, repeats });
}

export async function compare(
  owner: string,
  models: Models,
  table: TableLike,
  given: ComparisonOptions,
  ifFailed?: Trial["ifFailed"],
): Promise<Comparison> {
  checkOptionNames(given, [...FOLD_OPTIONS, ...SCORING_OPTIONS, "testSize", "metric"], owner);
  checkApart(given, "testSize", ["folds", "leaveOneOut", "clusters"]);
  const { metric = "RMSE", level = DEFAULT_LEVEL } = given;
  checkProbability("level", level);
  if (!LOSSES.includes(metric))
    throw refusal(`Models cannot be ranked by "${metric}". Choose from ${LOSSES.join(", ")}.`);
  const study = await openStudy(models, table, given);
  const { entrants } = study;
  const options = { ...given, seed: given.seed ?? entrants[0].model.spec.seed };
  const grouping = await groupingOf(study, options.groups);
  const folds = await (options.testSize === undefined ? partition : holdOut)(
    study,
    grouping,
    options,
  );
  if (folds.length < 2)
    throw refusal("One split cannot tell how sure a difference is. Ask for more repeats.");

  const {
    runs: [runs],
    warnings,
  } = await runTrials(study, [{ entrants, folds, sides: ["test"], keep: [], ifFailed }], options);
  if (runs.length === 0) throw refusal(`No model could be fitted. ${warnings.at(-1)}`);
  const loss = ([first]: Row[]): number => {
    const mean = first[`test_${metric}_mean`] as number;
    return Number.isNaN(mean) ? Infinity : mean;
  };
  const ranked = groupBy(summaryRows(study, runs), ({ model }) => model).sort(
    (a, b) => loss(a) - loss(b) || 0,
  );
  return {
    ranking: toTable(
      ranked.flatMap((rows, place) => rows.map((row) => ({ rank: place + 1, ...row }))),
    ),
    differences: toTable(
      groupBy(runs, ({ task }) => task).flatMap((own) => differencesOf(study, own, level)),
    ),
    folds: runTable(study, runs),
    data: study.dataset.report,
    warnings,
  };
}

/** Of one task. */
function differencesOf(study: Study, runs: readonly Run[], level: number): Row[] {
  const tested = runs.filter(({ facts }) => facts.n_test !== 0);
  const [reference, ...others] = groupBy(tested, ({ model }) => model);
  const count = (name: string): number =>
    average(reference.map(({ facts }) => Number(facts[name])));
  return others.flatMap((own) =>
    LOSSES.map((metric) => {
      const [scores, references] = [own, reference].map((some) =>
        some.map(({ sides: [test] }) => test.scores[metric]),
      );
      const gap = gapBetween(scores, references, {
        testToTrain: count("n_test") / count("n_train"),
        level,
        arePositive: metric !== "NLPD",
      });
      const [{ model, task }] = own;
      return {
        model,
        reference: reference[0].model,
        ...taskColumns(study, task),
        metric,
        model_mean: average(scores),
        reference_mean: average(references),
        ...gap,
        better: gap.upper < 0 ? model : gap.lower > 0 ? reference[0].model : null,
      };
    }),
  );
}
