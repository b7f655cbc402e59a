// Runs as tables.
import { type Table, toTable } from "@matgpr/data";
import { average, groupBy, standardDeviation } from "@matgpr/linalg";
import { prefixed } from "../metrics.ts";
import { isObserved } from "../uncertainty.ts";
import type { Run } from "./runs.ts";
import type { Study } from "./study.ts";

export type Row = Readonly<Record<string, unknown>>;

/** Tables name the task only where there are several. */
export const taskColumns = ({ targets }: Study, task: string): Row =>
  targets.size > 1 ? { task, task_index: [...targets.keys()].indexOf(task) } : {};

const scoreColumns = ({ sides }: Run): Record<string, number> =>
  Object.assign({}, ...sides.map(({ side, scores }) => prefixed(side, scores)));

export function runTable(study: Study, runs: readonly Run[]): Table {
  return toTable(
    runs.map((run) => ({
      model: run.model,
      ...run.fold.labels,
      ...taskColumns(study, run.task),
      ...run.facts,
      ...scoreColumns(run),
    })),
  );
}

/** Each score's statistics over the runs of a model and a task. Runs in which a score is undefined do not count. */
export function summaryRows(
  study: Study,
  runs: readonly Run[],
  describe?: (alike: Run[]) => Row,
): Row[] {
  const keyOf = ({ model, task, fold }: Run): string =>
    JSON.stringify([model, task, fold.labels.requested_train_size]);
  return groupBy(runs, keyOf).map((alike) => {
    const scores = alike.map(scoreColumns);
    const statistics = Object.keys(scores[0]).flatMap((name) => {
      const values = scores
        .map((own) => own[name])
        .filter((value) => !Number.isNaN(value))
        .sort((a, b) => a - b);
      return [
        [`${name}_mean`, average(values)],
        [`${name}_std`, values.length > 1 ? standardDeviation(values, 1) : Number.NaN],
        [`${name}_min`, values.at(0) ?? Number.NaN],
        [`${name}_max`, values.at(-1) ?? Number.NaN],
        [`${name}_count`, values.length],
      ];
    });
    const [{ model, task }] = alike;
    return {
      model,
      ...taskColumns(study, task),
      ...describe?.(alike),
      ...Object.fromEntries(statistics),
    };
  });
}

/** One row for each prediction that was kept, in the order of the runs or else as `order` says. */
export function predictionTable(
  study: Study,
  runs: readonly Run[],
  order?: (a: Row, b: Row) => number,
): Table {
  const rows = runs.flatMap(({ model, task, fold, sides }) =>
    sides.flatMap(({ side, predicted }) =>
      predicted.map((one) => ({
        model,
        split: side,
        sample_position: study.table.position(one.row),
        sample_label: study.label(one.row),
        ...(study.targets.size > 1 && { ...taskColumns(study, task), observed: isObserved(one) }),
        y_true: one.measured,
        y_pred: one.mean,
        y_std: one.std,
        y_lower: one.lower[0],
        y_upper: one.upper[0],
        ...one.extra,
        ...fold.labels,
      })),
    ),
  );
  return toTable(order ? rows.sort(order) : rows);
}
