import { label, labelAxis, numberAxis } from "../axes.ts";
import { byShade, solid } from "../colors.ts";
import { figure, type Plot } from "../figure.ts";
import { dots, zeroLine } from "../marks.ts";
import {
  drawable,
  groupBy,
  groupByVarying,
  type RowsIn,
  readRows,
  requireColumns,
} from "../rows.ts";
import { extent, mean } from "../statistics.ts";
import { SAMPLE, tooltip } from "../text.ts";
import { GREY } from "../theme.ts";
import { type FeaturePlotOptions, topFeatures } from "./importance.ts";

/** Every SHAP value, in a row for each feature. Colour is the feature's value; grey, one that is not a number. */
export function shapBeeswarmPlot(source: RowsIn<"values">, options: FeaturePlotOptions = {}): Plot {
  const { rows, notes } = drawable(readRows(source, "values"), ["shap_value"]);
  requireColumns(rows, "feature");
  const paint = byShade("Feature value", [0, 1], "viridis", {
    values: [0, 1],
    labelExpr: "datum.value ? 'High' : 'Low'",
  });
  const panels = groupByVarying(rows, ["task", "model"]).map(([title, group]) => {
    const features = groupBy(group, ({ feature }) => feature).map(([name, samples]) => ({
      name,
      samples,
      importance: mean(samples.map((row) => Math.abs(row.shap_value))),
    }));
    const { top, caption } = topFeatures(features, ({ importance }) => importance, options);
    const x = numberAxis("SHAP value", [
      0,
      ...top.flatMap(({ samples }) => samples.map((row) => row.shap_value)),
    ]);
    const y = labelAxis(
      "",
      top.map(({ name }) => name),
    );
    const points = top.flatMap(({ name, samples }) => {
      const offsets = swarm(samples.map((row) => x.position(row.shap_value)));
      const shades = lowToHigh(samples.map((row) => row.feature_value));
      return samples.map((row, index) => ({
        x: row.shap_value,
        y: label(name),
        offset: offsets[index],
        shade: shades[index],
        tip: tooltip(row, [...SAMPLE, "feature", "feature_value", "shap_value"]),
      }));
    });
    const crowd = (10 * points.length) / top.length;
    const layers = [
      zeroLine("x"),
      dots(
        points.filter(({ shade }) => Number.isNaN(shade)),
        solid(GREY),
        crowd,
      ),
      dots(
        points.filter(({ shade }) => !Number.isNaN(shade)),
        paint,
        crowd,
      ),
    ];
    const grey = points.some(({ shade }) => Number.isNaN(shade))
      ? "Grey: a value that is not a number"
      : "";
    return { title, caption: `${caption}\n${grey}`.trim(), x, y, height: y.length(30), layers };
  });
  return figure(panels, options, notes);
}

/** Points that share a narrow bin stack up to both sides in turn, squeezed to fit their row. */
function swarm(positions: readonly number[]): number[] {
  const counts: number[] = [];
  const levels = positions.map((position) => {
    const bin = Math.round(80 * position);
    counts[bin] = (counts[bin] ?? 0) + 1;
    return Math.floor(counts[bin] / 2) * (counts[bin] % 2 ? 1 : -1);
  });
  const [, tallest] = extent(levels.map(Math.abs));
  return levels.map((level) => (0.72 * level) / Math.max(tallest, 2) || 0);
}

/** Numbers from 0 at their 5th percentile to 1 at their 95th, so that one stray value does not take all the colours. */
function lowToHigh(cells: readonly unknown[]): number[] {
  const values = cells.map((cell) =>
    typeof cell === "number" || typeof cell === "boolean" ? Number(cell) : Number.NaN,
  );
  const sorted = Float64Array.from(values.filter(Number.isFinite)).sort();
  const trim = Math.floor(0.05 * sorted.length);
  // A rare bit is the same at both percentiles.
  const from = sorted[trim] < sorted[sorted.length - 1 - trim] ? trim : 0;
  const [low, high] = [sorted[from], sorted[sorted.length - 1 - from]];
  return values.map((value) => {
    if (!Number.isFinite(value)) return Number.NaN;
    return high > low ? Math.min(1, Math.max(0, (value - low) / (high - low))) : 0.5;
  });
}
