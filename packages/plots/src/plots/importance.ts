import { label, labelAxis, numberAxis } from "../axes.ts";
import { solid } from "../colors.ts";
import { checkPositive } from "../error.ts";
import { figure, type Plot, type PlotOptions } from "../figure.ts";
import { bars, errorBars, zeroLine } from "../marks.ts";
import {
  drawable,
  groupByVarying,
  type Row,
  type RowsIn,
  readRows,
  requireColumns,
  toNumber,
} from "../rows.ts";
import { around } from "../statistics.ts";
import { tooltip } from "../text.ts";
import { INK } from "../theme.ts";

export interface FeaturePlotOptions extends PlotOptions {
  /** How many features to show, from the most important down. */
  readonly maxFeatures?: number;
}

/** The most important features, and a caption if there are more. */
export function topFeatures<Feature>(
  features: readonly Feature[],
  importanceOf: (feature: Feature) => number,
  { maxFeatures = 20 }: FeaturePlotOptions,
): { top: Feature[]; caption: string } {
  checkPositive("maxFeatures", Math.min(Math.floor(maxFeatures), features.length));
  const top = features.toSorted((a, b) => importanceOf(b) - importanceOf(a)).slice(0, maxFeatures);
  const caption =
    top.length < features.length ? `The top ${top.length} of ${features.length} features` : "";
  return { top, caption };
}

/** The mean absolute SHAP value of each feature. */
export const shapBarPlot = (source: RowsIn<"importance">, options: FeaturePlotOptions = {}): Plot =>
  featureBars(readRows(source, "importance"), "mean_abs_shap", "Mean |SHAP value|", options);

/** The permutation importance of each feature, ± 1 std over the shuffles. */
export const importancePlot = (
  source: RowsIn<"importance">,
  options: FeaturePlotOptions = {},
): Plot =>
  featureBars(readRows(source, "importance"), "importance", "Permutation importance", options);

function featureBars(
  all: readonly Row[],
  column: string,
  axisTitle: string,
  options: FeaturePlotOptions,
): Plot {
  requireColumns(all, "feature");
  const { rows, notes } = drawable(all, [column]);
  const panels = groupByVarying(rows, ["task", "model"]).map(([title, group]) => {
    const { top, caption } = topFeatures(group, (row) => row[column], options);
    const points = top.map((row) => ({
      x: row[column],
      y: label(String(row.feature)),
      ...around(row[column], toNumber(row[`${column}_std`])),
      tip: tooltip(row, ["feature", column, `${column}_std`]),
    }));
    const x = numberAxis(
      axisTitle,
      points.flatMap((point) => [point.x, point.low, point.high]),
      { fromZero: true },
    );
    const y = labelAxis(
      "",
      top.map(({ feature }) => String(feature)),
    );
    const layers = [bars(points, solid()), errorBars(points, solid(INK), "x")];
    return {
      title,
      caption,
      x,
      y,
      height: y.length(22),
      layers: x.domain[0] < 0 ? [zeroLine("x"), ...layers] : layers,
    };
  });
  return figure(panels, options, notes);
}
