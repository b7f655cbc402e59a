import { numberAxis } from "../axes.ts";
import { bySeries } from "../colors.ts";
import { figure, type Plot, type PlotOptions } from "../figure.ts";
import { dots, reference } from "../marks.ts";
import {
  distinct,
  drawable,
  groupBy,
  groupByVarying,
  hasNumbers,
  type RowsIn,
  readRows,
} from "../rows.ts";
import { mean } from "../statistics.ts";
import { metricTitle, tooltip } from "../text.ts";

export interface FoldScoresPlotOptions extends PlotOptions {
  /** Columns to plot. By default test_RMSE, and test_R2 unless no fold has one. */
  readonly metrics?: readonly string[];
}

/** The score of each fold and each model's mean, with a panel for each metric and task. */
export function foldScoresPlot(source: RowsIn<"folds">, options: FoldScoresPlotOptions = {}): Plot {
  const all = readRows(source, "folds");
  const usual = hasNumbers(all, "test_R2") ? ["test_RMSE", "test_R2"] : ["test_RMSE"];
  const metrics = options.metrics?.length ? options.metrics : usual;
  const tables = metrics.map((metric) => ({ metric, ...drawable(all, ["fold", metric]) }));
  const paint = bySeries(distinct(all, "model"));
  const panels = tables.flatMap(({ metric, rows }) =>
    groupByVarying(rows, ["task"]).map(([title, group]) => {
      const points = group.map((row) => ({
        x: row.fold,
        y: row[metric],
        series: String(row.model ?? ""),
        tip: tooltip(row, ["model", "task", "repeat", "fold", "n_test", ...metrics]),
      }));
      const x = numberAxis(
        "Fold (dashed: mean)",
        group.map(({ fold }) => fold),
        { integer: true },
      );
      const means = groupBy(points, ({ series }) => series).flatMap(([series, scores]) =>
        x.domain.map((end) => ({ x: end, y: mean(scores.map(({ y }) => y)), series })),
      );
      const y = numberAxis(
        metricTitle(metric),
        points.map((point) => point.y),
      );
      return {
        title,
        width: 300,
        height: 220,
        x,
        y,
        layers: [dots(points, paint), reference(means, paint)],
      };
    }),
  );
  const notes = tables.flatMap((table) =>
    table.notes.map((note) => `${metricTitle(table.metric)}. ${note}`),
  );
  return figure(panels, options, notes);
}
