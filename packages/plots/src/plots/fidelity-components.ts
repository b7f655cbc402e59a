import { numberAxis } from "../axes.ts";
import { bySeries } from "../colors.ts";
import { figure, type Plot, type PlotOptions } from "../figure.ts";
import { band, dots, line, type Point, zeroLine } from "../marks.ts";
import { drawable, groupByVarying, hasNumbers, type RowsIn, readRows, toNumber } from "../rows.ts";
import { SAMPLE, tooltip } from "../text.ts";
import { FAINT_INK, PALETTE } from "../theme.ts";

const PARTS = ["y_pred", "scaled_low_fidelity_pred", "correction_pred"] as const;

/** Predictions in rising order beside what the cheap source gives; next to them, the correction that makes up the difference. */
export function fidelityComponentsPlot(
  source: RowsIn<"predictions">,
  options: PlotOptions = {},
): Plot {
  const { rows, notes } = drawable(readRows(source, "predictions"), PARTS);
  const cheap = `Scaled low fidelity${rows.some((row) => toNumber(row.intercept)) ? " + intercept" : ""}`;
  const paint = bySeries(
    ["Prediction", cheap, "Correction", ...(hasNumbers(rows, "y_true") ? ["Measured"] : [])],
    { colors: [...PALETTE.slice(0, 3), FAINT_INK] },
  );
  const panels = groupByVarying(rows, ["task", "model"]).flatMap(([title, group]) => {
    const ranked = group.toSorted((a, b) => a.y_pred - b.y_pred);
    const trace = (
      series: string,
      valueOf: (row: (typeof rows)[number]) => number,
    ): (Point & { y: number })[] =>
      ranked
        .map((row, index) => ({
          x: index + 1,
          y: valueOf(row),
          series,
          tip: tooltip(row, [...SAMPLE, "y_true", ...PARTS, "intercept"]),
        }))
        .filter(({ y }) => !Number.isNaN(y));
    const predicted = trace("Prediction", (row) => row.y_pred).map((point, index) => ({
      ...point,
      low: toNumber(ranked[index].y_lower),
      high: toNumber(ranked[index].y_upper),
    }));
    const values = [
      ...trace("Measured", (row) => toNumber(row.y_true)),
      ...trace(cheap, (row) => row.scaled_low_fidelity_pred + (toNumber(row.intercept) || 0)),
      ...predicted,
    ];
    const corrections = trace("Correction", (row) => row.correction_pred);
    const x = numberAxis("Sample, in order of prediction", [1, ranked.length], { integer: true });
    return [
      {
        title,
        width: 300,
        x,
        y: numberAxis(
          "Value",
          values.map(({ y }) => y),
          { intervals: predicted },
        ),
        layers: [band(predicted, paint), line(predicted, paint), dots(values, paint)],
      },
      {
        title,
        width: 300,
        x,
        y: numberAxis("Correction", [0, ...corrections.map(({ y }) => y)]),
        layers: [zeroLine("y"), dots(corrections, paint, values.length)],
      },
    ];
  });
  return figure(panels, { columns: 2, ...options }, notes);
}
