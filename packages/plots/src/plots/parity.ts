import { cutTo, numberAxis } from "../axes.ts";
import { bySeries } from "../colors.ts";
import { inFreeCorner } from "../corner.ts";
import { figure, type Plot, type PlotOptions, SQUARE } from "../figure.ts";
import { diagonal, dots, errorBars } from "../marks.ts";
import {
  drawable,
  groupBy,
  groupByVarying,
  hasNumbers,
  type NumericRow,
  type Row,
  type RowsIn,
  toNumber,
} from "../rows.ts";
import { around, type Interval, mean, variance } from "../statistics.ts";
import { formatNumber, SAMPLE, tooltip } from "../text.ts";
import { readPredictions, splitsOf, trainingFirst } from "./splits.ts";

export interface ParityPlotOptions extends PlotOptions {
  readonly log?: boolean;
  readonly errorBars?: boolean;
  /** Whether to state R² and RMSE for each split. */
  readonly scores?: boolean;
}

/** Predicted against measured values, with a panel for each task and model. */
export function parityPlot(source: RowsIn<"predictions">, options: ParityPlotOptions = {}): Plot {
  const { log = false, scores = true, width = SQUARE.width, height = SQUARE.height } = options;
  const all = readPredictions(source);
  const { rows, notes } = drawable(all, ["y_true", "y_pred"], { positive: log });
  const { meaning, ends } = barsOf(options.errorBars === false ? [] : rows);
  const paint = bySeries(splitsOf(rows));

  const panels = groupByVarying(rows, ["task", "model"]).map(([title, group]) => {
    const points = trainingFirst(group).map((row) => ({
      x: row.y_true,
      y: row.y_pred,
      ...ends(row),
      series: String(row.split ?? ""),
      tip: tooltip(row, [...SAMPLE, "y_true", "y_pred", "y_std", "y_lower", "y_upper"]),
    }));
    const values = points.flatMap(({ x, y }) => [x, y]);
    const axis = numberAxis("Measured", values, { log, intervals: points });
    const lines = scores ? groupBy(points, ({ series }) => series).map(scoreLine) : [];
    const corner = inFreeCorner(lines, points, axis, { width, height });
    const layers = [
      errorBars(cutTo(axis, points), paint),
      diagonal(axis.domain),
      dots(points, paint),
    ];
    return {
      title,
      caption: corner ? "" : lines.join("\n"),
      ...SQUARE,
      x: axis,
      y: { ...axis, title: `Predicted${meaning}` },
      layers: corner ? [corner, ...layers] : layers,
    };
  });
  return figure(panels, options, notes);
}

function barsOf(rows: readonly Row[]): {
  meaning: string;
  ends(row: NumericRow<"y_pred">): Interval;
} {
  if (hasNumbers(rows, "y_lower") && hasNumbers(rows, "y_upper")) {
    return {
      meaning: ", with interval",
      ends: (row) => ({ low: toNumber(row.y_lower), high: toNumber(row.y_upper) }),
    };
  }
  if (!hasNumbers(rows, "y_std"))
    return { meaning: "", ends: (row) => around(row.y_pred, Number.NaN) };
  return { meaning: " ± 1 std", ends: (row) => around(row.y_pred, toNumber(row.y_std)) };
}

function scoreLine([split, points]: [string, { x: number; y: number }[]]): string {
  const squaredError = mean(points.map(({ x, y }) => (y - x) ** 2));
  const r2 = 1 - squaredError / variance(points.map(({ x }) => x));
  const r2Text = Math.abs(r2) < 10 ? r2.toFixed(3).replace("-", "−") : formatNumber(r2, 3);
  const rmse = `RMSE ${formatNumber(Math.sqrt(squaredError), 3)}`;
  return `${split && `${split}: `}${Number.isFinite(r2) ? `R² ${r2Text}, ` : ""}${rmse}`;
}
