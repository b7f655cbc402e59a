import { cutTo, numberAxis } from "../axes.ts";
import { bySeries } from "../colors.ts";
import { PlotError } from "../error.ts";
import { figure, type Plot, type PlotOptions } from "../figure.ts";
import { band, curve, type Point } from "../marks.ts";
import {
  distinct,
  drawable,
  groupBy,
  groupByVarying,
  type NumericRow,
  type Row,
  type RowsIn,
  readRows,
  requireColumns,
} from "../rows.ts";
import { around, type Interval, mean, sampleStd } from "../statistics.ts";
import { metricTitle, tooltip } from "../text.ts";
import { INK } from "../theme.ts";

const X_AXES = {
  percent: ["train_size_percent", "Training data (%)"],
  count: ["n_train", "Training rows"],
  fraction: ["train_size", "Share of the training data"],
} as const;

type Split = "train" | "test";

export interface LearningCurvePlotOptions extends PlotOptions {
  /** RMSE, R2, MAE, r, or any other that the runs have for each split. */
  readonly metric?: string;
  readonly split?: Split | readonly Split[];
  /** A column to plot in place of `metric` and `split`. */
  readonly metricColumn?: string;
  readonly xAxis?: keyof typeof X_AXES;
  /** A logarithmic y axis. */
  readonly log?: boolean;
}

/** Each model's score against the size of its training set: the mean ± 1 std over repeats. */
export function learningCurvePlot(
  source: RowsIn<"runs">,
  options: LearningCurvePlotOptions = {},
): Plot {
  const { metric = "RMSE", split = "test", metricColumn, xAxis = "percent", log = false } = options;
  const splits = metricColumn === undefined ? [split].flat() : [""];
  if (!Object.hasOwn(X_AXES, xAxis) || splits.length === 0) {
    throw new PlotError(
      `xAxis must be "percent", "count" or "fraction", and split must name "train", "test" or both.`,
      { code: "bad-option" },
    );
  }
  const [sizeColumn, sizeTitle] = X_AXES[xAxis];
  const columns = splits.map((name) => metricColumn ?? `${name}_${metric}`);
  const runs = readRows(source, "runs");
  requireColumns(runs, sizeColumn, ...columns);
  const long = columns.flatMap((column, index) =>
    runs.map((run) => ({ ...run, split: splits[index], [columns[0]]: run[column] })),
  );
  const { rows, notes } = drawable<string>(long, [columns[0], sizeColumn], { positive: log });
  const paint = bySeries(distinct(rows, "model"));
  const name = metricTitle(splits.length > 1 ? metric : columns[0]);

  const panels = groupByVarying(rows, ["task"]).map(([title, group]) => {
    const points = overRepeats(group, sizeColumn, columns[0]);
    const [sizes, means] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const spread = points.some(({ low }) => !Number.isNaN(low)) ? ", mean ± 1 std" : "";
    const x = numberAxis(sizeTitle, sizes, { integer: xAxis === "count" });
    const y = numberAxis(name + spread, means, { log, intervals: points });
    const bySplit = groupBy(cutTo(y, points), (point) => point.split);
    const bands = bySplit.map(([, side]) => band(side, paint));
    const curves = curve(points, paint, splits.length > 1 ? DASH_BY_SPLIT : {});
    return { title, x, y, layers: [...bands, ...curves] };
  });
  return figure(panels, options, notes);
}

/** One point for each model, split and size. */
function overRepeats(
  runs: readonly NumericRow<string>[],
  sizeColumn: string,
  scoreColumn: string,
): (Point & Interval & { x: number; y: number; split: unknown })[] {
  // Grouped splits reach a different size in each repeat, so repeats are matched by the size asked for.
  const settingOf = (run: Row): string =>
    [run.split, run.requested_train_size ?? run[sizeColumn], run.model].join();
  return groupBy(runs, settingOf).map(([, repeats]) => {
    const { model, split } = repeats[0] as Row;
    const scores = repeats.map((run) => run[scoreColumn]);
    const x = mean(repeats.map((run) => run[sizeColumn]));
    const [y, std] = [mean(scores), sampleStd(scores)];
    const tip = tooltip({ model, split, [sizeColumn]: x, mean: y, std, repeats: scores.length });
    return { x, y, ...around(y, std), series: String(model ?? ""), split, tip };
  });
}

const DASH_BY_SPLIT = {
  strokeDash: {
    field: "split",
    type: "nominal",
    scale: {
      domain: ["test", "train"],
      range: [
        [1, 0],
        [4, 3],
      ],
    },
    legend: { title: null, symbolStrokeColor: INK, symbolSize: 300 },
  },
};
