import { numberAxis } from "../axes.ts";
import { bySeries } from "../colors.ts";
import { figure, type Plot, type PlotOptions } from "../figure.ts";
import { band, dots, line, type Point, zeroLine } from "../marks.ts";
import {
  drawable,
  groupByVarying,
  hasNumbers,
  type NumericRow,
  type RowsIn,
  readRows,
  toNumber,
} from "../rows.ts";
import { extent } from "../statistics.ts";
import { SAMPLE, tooltip } from "../text.ts";
import { FAINT_INK, PALETTE } from "../theme.ts";

const PARTS = ["y_pred", "scaled_low_fidelity_pred", "correction_pred"] as const;
type Components = NumericRow<(typeof PARTS)[number]>;

const cheapPart = (row: Components): number =>
  row.scaled_low_fidelity_pred + (toNumber(row.intercept) || 0);
const sumOfParts = (row: Components): number => cheapPart(row) + row.correction_pred;

/** Under a target transform the parts are on the latent scale, and miss the prediction by more than rounding. */
function areTransformed(rows: readonly Components[]): boolean {
  const [, largest] = extent(rows.map((row) => Math.abs(row.y_pred)));
  return rows.some((row) => Math.abs(sumOfParts(row) - row.y_pred) > 0.01 * largest);
}

/** Predictions in rising order beside what the cheap source gives; next to them, the correction that makes up the difference. */
export function fidelityComponentsPlot(source: RowsIn<"table">, options: PlotOptions = {}): Plot {
  const { rows, notes } = drawable(readRows(source, "table"), PARTS);
  const transformed = areTransformed(rows);
  const scale = transformed ? ", transformed" : "";
  const cheap = `Scaled low fidelity${rows.some((row) => toNumber(row.intercept)) ? " + intercept" : ""}`;
  const measured = !transformed && hasNumbers(rows, "y_true") ? ["Measured"] : [];
  const colors = [...PALETTE.slice(0, 3), FAINT_INK];
  const paint = bySeries(["Prediction", cheap, "Correction", ...measured], { colors });

  const panels = groupByVarying(rows, ["task", "model"]).flatMap(([title, group]) => {
    const ranked = group.toSorted((a, b) => a.y_pred - b.y_pred);
    const trace = (
      series: string,
      valueOf: (row: Components) => number,
    ): (Point & { y: number })[] =>
      ranked.map((row, index) => ({
        x: index + 1,
        y: valueOf(row),
        series,
        tip: tooltip(row, [...SAMPLE, "y_true", ...PARTS, "intercept"]),
      }));
    const inUnits = (cell: unknown): number => (transformed ? Number.NaN : toNumber(cell));
    const predicted = trace("Prediction", transformed ? sumOfParts : (row) => row.y_pred).map(
      (point, index) => ({
        ...point,
        low: inUnits(ranked[index].y_lower),
        high: inUnits(ranked[index].y_upper),
      }),
    );
    const values = [
      ...trace("Measured", (row) => inUnits(row.y_true)).filter(({ y }) => !Number.isNaN(y)),
      ...trace(cheap, cheapPart),
      ...predicted,
    ];
    const corrections = trace("Correction", (row) => row.correction_pred);
    const heights = values.map(({ y }) => y);
    const x = numberAxis("Sample, in order of prediction", [1, ranked.length], { integer: true });
    return [
      {
        y: numberAxis(`Value${scale}`, heights, { intervals: predicted }),
        layers: [band(predicted, paint), line(predicted, paint), dots(values, paint)],
      },
      {
        y: numberAxis(`Correction${scale}`, [0, ...corrections.map(({ y }) => y)]),
        layers: [zeroLine("y"), dots(corrections, paint, values.length)],
      },
    ].map((panel) => ({ title, width: 300, x, ...panel }));
  });
  return figure(panels, { columns: 2, ...options }, notes);
}
