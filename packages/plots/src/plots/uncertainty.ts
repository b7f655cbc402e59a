import { numberAxis } from "../axes.ts";
import { bySeries, solid } from "../colors.ts";
import { figure, type Plot, type PlotOptions, SQUARE } from "../figure.ts";
import { curve, diagonal, dots, line, type Point, reference } from "../marks.ts";
import { distinct, drawable, groupByVarying, type RowsIn, readRows } from "../rows.ts";
import { mean } from "../statistics.ts";
import { SAMPLE, tooltip } from "../text.ts";
import { INK } from "../theme.ts";
import { isTraining, readPredictions, splitsOf, trainingFirst } from "./splits.ts";

/** The share of rows inside their intervals, against the share promised. Below the diagonal, a model is too sure. */
export function calibrationPlot(source: RowsIn<"calibration">, options: PlotOptions = {}): Plot {
  const { rows, notes } = drawable(readRows(source, "calibration"), [
    "expected_coverage",
    "observed_coverage",
  ]);
  const named = groupByVarying(rows, ["model", "split"]).flatMap(([series, group]) =>
    group.map((row) => ({ ...row, series }) as typeof row & { series: string }),
  );
  const paint = bySeries(distinct(named, "series"));
  const panels = groupByVarying(named, ["task"]).map(([title, group]) => {
    const points = group.map((row) => ({
      x: row.expected_coverage,
      y: row.observed_coverage,
      series: row.series,
      tip: tooltip(row, ["model", "task", "split", "expected_coverage", "observed_coverage"]),
    }));
    const axis = numberAxis("Expected coverage", [0, 1, ...points.flatMap(({ x, y }) => [x, y])]);
    const layers = [diagonal(axis.domain), ...curve(points, paint)];
    return { title, ...SQUARE, x: axis, y: { ...axis, title: "Observed coverage" }, layers };
  });
  return figure(panels, options, notes);
}

/** E|e| / σ for a Gaussian error e. */
const MEAN_ABSOLUTE_NORMAL = Math.sqrt(2 / Math.PI);

/** Each row's absolute error against its predicted standard deviation. */
export function uncertaintyErrorPlot(
  source: RowsIn<"predictions">,
  options: PlotOptions = {},
): Plot {
  const { rows, notes } = drawable(readPredictions(source), ["y_true", "y_pred", "y_std"]);
  const paint = bySeries(splitsOf(rows));
  const panels = groupByVarying(rows, ["task", "model"]).map(([title, group]) => {
    const ordered = trainingFirst(group);
    const points = ordered.map((row) => ({
      x: row.y_std,
      y: Math.abs(row.y_pred - row.y_true),
      series: String(row.split ?? ""),
      tip: tooltip(row, [...SAMPLE, "y_true", "y_pred", "y_std"]),
    }));
    const trend = binnedMeans(points.filter((_, index) => !isTraining(ordered[index])));
    const x = numberAxis(
      "Predicted standard deviation",
      points.map((point) => point.x),
    );
    const expected = x.domain
      .map((end) => Math.max(end, 0))
      .map((std) => ({ x: std, y: MEAN_ABSOLUTE_NORMAL * std }));
    return {
      title,
      caption: `Mean error: ${trend.length ? "held out (solid), " : ""}if calibrated (dashed)`,
      x,
      y: numberAxis("Absolute error", [0, ...[...points, ...expected].map(({ y }) => y)]),
      layers: [dots(points, paint), reference(expected), line(trend, solid(INK))],
    };
  });
  return figure(panels, options, notes);
}

/** Means of 2 to 10 equally full bins along x, each of at least 15 points. */
function binnedMeans(points: readonly { x: number; y: number }[]): Point[] {
  const count = Math.min(10, Math.floor(points.length / 15));
  const sorted = points.toSorted((a, b) => a.x - b.x);
  return Array.from({ length: count < 2 ? 0 : count }, (_, index) => {
    const bin = sorted.slice(
      (index * sorted.length) / count,
      ((index + 1) * sorted.length) / count,
    );
    return { x: mean(bin.map(({ x }) => x)), y: mean(bin.map(({ y }) => y)) };
  });
}
