import { label, labelAxis, numberAxis } from "../axes.ts";
import { solid } from "../colors.ts";
import { figure, type Panel, type Plot, type PlotOptions } from "../figure.ts";
import { band, curve, dots, errorBars } from "../marks.ts";
import {
  drawable,
  groupBy,
  groupByVarying,
  type PlotRows,
  type Row,
  readRows,
  requireColumns,
  toNumber,
} from "../rows.ts";
import type { Interval } from "../statistics.ts";
import { tooltip } from "../text.ts";

const MAX_LABELS = 30;
const bandOf = (row: Row): Interval => ({ low: toNumber(row.lower), high: toNumber(row.upper) });

/** The mean prediction and its band as each feature varies, on one scale, so that effects can be compared. */
export function partialDependencePlot(source: PlotRows, options: PlotOptions = {}): Plot {
  const { rows, notes } = drawable(readRows(source), ["mean"]);
  requireColumns(rows, "feature", "value");
  const paint = solid();
  const panels = groupByVarying(rows, ["task", "model"]).flatMap(([title, group]) => {
    const prediction = numberAxis(
      "Mean prediction",
      group.map((row) => row.mean),
      {
        intervals: group.map(bandOf),
      },
    );
    const features = groupBy(group, ({ feature }) => feature);
    const size = features.length > 1 ? { width: 240, height: 180 } : { width: 360, height: 250 };
    return features.map(([feature, steps]): Panel => {
      const points = steps.map((row) => ({
        x: row.value as number,
        y: row.mean,
        ...bandOf(row),
        tip: tooltip(row, ["feature", "value", "mean", "lower", "upper"]),
      }));
      if (points.every(({ x }) => Number.isFinite(x))) {
        const x = numberAxis(
          feature,
          points.map((point) => point.x),
        );
        const layers = [
          points.length > 1 ? band(points, paint) : errorBars(points, paint),
          ...curve(points, paint),
        ];
        return { title, ...size, x, y: prediction, layers };
      }
      // Labels read best across the page, so they go on the y axis.
      const shown = points.slice(0, MAX_LABELS);
      const names = shown.map(({ x }) => String(x ?? ""));
      const turned = shown.map((point, index) => ({
        ...point,
        x: point.y,
        y: label(names[index]),
      }));
      const y = labelAxis(feature, names);
      return {
        title,
        caption:
          points.length > MAX_LABELS ? `The first ${MAX_LABELS} of ${points.length} values` : "",
        width: size.width,
        height: Math.max(size.height, y.length(18)),
        x: prediction,
        y,
        turned: true,
        layers: [errorBars(turned, paint, "x"), dots(turned, paint)],
      };
    });
  });
  return figure(panels, options, notes);
}
