import { type NumberAxis, numberAxis } from "../axes.ts";
import { bySeries } from "../colors.ts";
import { figure, type Plot, type PlotOptions, SQUARE } from "../figure.ts";
import { diagonal, dots, errorBars, type Layer, texts } from "../marks.ts";
import {
  drawable,
  groupBy,
  groupByVarying,
  hasNumbers,
  type RowsIn,
  readRows,
  toNumber,
} from "../rows.ts";
import { mean, variance } from "../statistics.ts";
import { emWidth, formatNumber, SAMPLE, tooltip } from "../text.ts";
import { LABEL_SIZE, LINE_HEIGHT } from "../theme.ts";
import { splitsOf, trainingFirst } from "./splits.ts";

export interface ParityPlotOptions extends PlotOptions {
  readonly log?: boolean;
  readonly errorBars?: boolean;
  /** Whether to state R² and RMSE for each split. */
  readonly scores?: boolean;
}

type Prediction = Readonly<Record<"x" | "y" | "low" | "high", number> & { series: string }>;

/** Predicted against measured values, with a panel for each task and model. */
export function parityPlot(source: RowsIn<"predictions">, options: ParityPlotOptions = {}): Plot {
  const { log = false, scores = true, width = SQUARE.width, height = SQUARE.height } = options;
  const { rows, notes } = drawable(readRows(source, "predictions"), ["y_true", "y_pred"], {
    positive: log,
  });
  const bounded = hasNumbers(rows, "y_lower") && hasNumbers(rows, "y_upper");
  const withBars = (options.errorBars ?? true) && (bounded || hasNumbers(rows, "y_std"));
  const paint = bySeries(splitsOf(rows));

  const panels = groupByVarying(rows, ["task", "model"]).map(([title, group]) => {
    const points = trainingFirst(group).map((row) => ({
      x: row.y_true,
      y: row.y_pred,
      low: bounded ? toNumber(row.y_lower) : row.y_pred - toNumber(row.y_std),
      high: bounded ? toNumber(row.y_upper) : row.y_pred + toNumber(row.y_std),
      series: String(row.split ?? ""),
      tip: tooltip(row, [...SAMPLE, "y_true", "y_pred", "y_std", "y_lower", "y_upper"]),
    }));
    const axis = numberAxis(
      "Measured",
      points.flatMap(({ x, y }) => [x, y]),
      {
        log,
        intervals: withBars ? points.flatMap(({ low, high }) => [low, high]) : [],
      },
    );
    const [floor] = axis.domain;
    const bars = withBars
      ? points.map((point) => ({ ...point, low: Math.max(point.low, floor) }))
      : [];
    const lines = scores ? groupBy(points, ({ series }) => series).map(scoreLine) : [];
    const corner = inFreeCorner(
      lines,
      withBars ? bars : points.map((point) => ({ ...point, low: point.y, high: point.y })),
      axis,
      width,
      height,
    );
    const barsMean = bounded ? ", with interval" : " ± 1 std";
    return {
      title,
      caption: corner ? "" : lines.join("\n"),
      ...SQUARE,
      x: axis,
      y: { ...axis, title: `Predicted${withBars ? barsMean : ""}` },
      layers: [
        errorBars(bars, paint),
        diagonal(axis.domain),
        dots(points, paint),
        corner ?? [],
      ].flat(),
    };
  });
  return figure(panels, options, notes);
}

function scoreLine([split, points]: [string, Prediction[]]): string {
  const squaredError = mean(points.map(({ x, y }) => (y - x) ** 2));
  const r2 = 1 - squaredError / variance(points.map(({ x }) => x));
  const r2Text = Math.abs(r2) < 10 ? r2.toFixed(3).replace("-", "−") : formatNumber(r2, 3);
  const rmse = `RMSE ${formatNumber(Math.sqrt(squaredError), 3)}`;
  return `${split && `${split}: `}${Number.isFinite(r2) ? `R² ${r2Text}, ` : ""}${rmse}`;
}

const INSET = 7;

/** The lines in the top left or bottom right corner, if either is clear of the data and the diagonal. */
function inFreeCorner(
  lines: readonly string[],
  points: readonly Prediction[],
  { domain: [low, high], position }: NumberAxis,
  width: number,
  height: number,
): Layer | undefined {
  const wide = (Math.max(...lines.map(emWidth)) * LABEL_SIZE + 2 * INSET) / width;
  const tall = (lines.length * LINE_HEIGHT + 2 * INSET) / height;
  if (lines.length === 0 || wide + tall > 1) return undefined;
  const text = lines.join("\n");
  if (
    !points.some((point) => position(point.x) < wide && position(point.high || point.y) > 1 - tall)
  )
    return texts([{ x: low, y: high, text }], {
      align: "left",
      baseline: "top",
      dx: INSET,
      dy: INSET,
    });
  if (points.some((point) => position(point.x) > 1 - wide && position(point.low || point.y) < tall))
    return undefined;
  const dy = -INSET - (lines.length - 1) * LINE_HEIGHT;
  return texts([{ x: high, y: low, text }], { align: "right", baseline: "bottom", dx: -INSET, dy });
}
