import { cutTo, numberAxis } from "../axes.ts";
import { bySeries } from "../colors.ts";
import { PlotError } from "../error.ts";
import { figure, type Plot, type PlotOptions } from "../figure.ts";
import { band, curve } from "../marks.ts";
import {
  distinct,
  drawable,
  groupBy,
  groupByVarying,
  type Row,
  type RowsIn,
  readRows,
  requireColumns,
} from "../rows.ts";
import { around, mean, sampleStd } from "../statistics.ts";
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
    const points = groupBy(group, settingOf).map(([, repeats]) => {
      const { model, split: side } = repeats[0] as Row;
      const scores = repeats.map((run) => run[columns[0]]);
      const [x, y, std] = [
        mean(repeats.map((run) => run[sizeColumn])),
        mean(scores),
        sampleStd(scores),
      ];
      const tip = tooltip({
        model,
        split: side,
        [sizeColumn]: x,
        mean: y,
        std,
        repeats: scores.length,
      });
      return { x, y, ...around(y, std), series: String(model ?? ""), split: side, tip };
    });
    const spread = points.some(({ low }) => !Number.isNaN(low));
    const y = numberAxis(
      spread ? `${name}, mean ± 1 std` : name,
      points.map((point) => point.y),
      {
        log,
        intervals: points,
      },
    );
    const bands = groupBy(points, (point) => point.split).map(([, side]) =>
      band(cutTo(y, side), paint),
    );
    return {
      title,
      x: numberAxis(
        sizeTitle,
        points.map(({ x }) => x),
        { integer: xAxis === "count" },
      ),
      y,
      layers: [...bands, ...curve(points, paint, splits.length > 1 ? DASH_BY_SPLIT : {})],
    };
  });
  return figure(panels, options, notes);

  /** Grouped splits reach a different size in each repeat, so repeats are matched by the size asked for. */
  function settingOf(run: Row): string {
    return JSON.stringify(
      [run.model, run.split, run.requested_train_size ?? run[sizeColumn]].map(String),
    );
  }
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
