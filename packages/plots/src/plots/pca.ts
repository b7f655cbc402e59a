import { numberAxis } from "../axes.ts";
import { bySeries, byShade, type Paint, solid } from "../colors.ts";
import { figure, type Plot, type PlotOptions, SQUARE } from "../figure.ts";
import { columns, curve, dots, type Point } from "../marks.ts";
import {
  drawable,
  groupBy,
  type Row,
  type RowsIn,
  readRows,
  requireColumns,
  toNumber,
} from "../rows.ts";
import { extent } from "../statistics.ts";
import { SAMPLE, tooltip } from "../text.ts";
import { GREY, PALETTE } from "../theme.ts";

/** The variance that each principal component explains, and the running total. */
export function screePlot(source: RowsIn<"summary">, options: PlotOptions = {}): Plot {
  const shares = ["explained_variance_ratio", "cumulative_explained_variance"] as const;
  const { rows, notes } = drawable(readRows(source, "summary"), shares);
  const [each, total] = (["Each component", "Cumulative"] as const).map((series, column) =>
    rows.map((row, index) => {
      const x = toNumber(String(row.component).replace(/^PC/, "")) || index + 1;
      const tip = tooltip(row, ["component", ...shares]);
      return { x, y: 100 * row[shares[column]], low: x - 0.4, high: x + 0.4, series, tip };
    }),
  );
  const paint = bySeries([each[0].series, total[0].series]);
  const x = numberAxis(
    "Principal component",
    each.flatMap(({ low, high }) => [low, high]),
    { integer: true },
  );
  const y = numberAxis(
    "Explained variance (%)",
    total.map((point) => point.y),
    { fromZero: true },
  );
  return figure([{ x, y, layers: [columns(each, paint), ...curve(total, paint)] }], options, notes);
}

export interface PcaScoresPlotOptions extends PlotOptions {
  /** Scores of held-out rows, drawn beside the others. */
  readonly testScores?: RowsIn<"scores">;
  /** A column of numbers or labels to colour by. */
  readonly color?: string;
  /** Which two components to plot, counted from 1. */
  readonly components?: readonly [x: number, y: number];
}

/** The rows in the plane of two principal components. */
export function pcaScoresPlot(source: RowsIn<"scores">, options: PcaScoresPlotOptions = {}): Plot {
  const { testScores, color, components = [1, 2] } = options;
  const [across, up] = components.map((component) => `PC${component}`);
  const given = readRows(source, "scores");
  const inSplit = (table: readonly Row[], split: string): Row[] =>
    table.map((row) => ({ ...row, split }));
  const all = testScores
    ? [...inSplit(given, "train"), ...inSplit(readRows(testScores, "scores"), "test")]
    : given;
  const { rows, notes } = drawable(all, [across, up]);
  if (color !== undefined) requireColumns(rows, color);

  const { paint, place } = colorBy(rows, color);
  const points = rows.map((row) => ({
    x: row[across],
    y: row[up],
    ...place(row),
    split: row.split,
    tip: tooltip(row, [...SAMPLE, across, up, color ?? across]),
  }));
  // Once colour has another meaning, shape alone tells the splits apart.
  const shaped = testScores && color !== undefined ? { shape: SHAPE_BY_SPLIT } : {};
  const layers = [
    dots(
      points.filter(({ shade }) => Number.isNaN(shade)),
      { ...solid(GREY), ...shaped },
      rows.length,
    ),
    dots(
      points.filter(({ shade }) => !Number.isNaN(shade)),
      { ...paint, ...shaped },
      rows.length,
    ),
  ];
  const [x, y] = [across, up].map((name) =>
    numberAxis(
      name,
      rows.map((row) => row[name]),
    ),
  );
  return figure([{ ...SQUARE, x, y, layers }], options, notes);
}

const SHAPE_BY_SPLIT = {
  field: "split",
  type: "nominal",
  scale: { domain: ["train", "test"], range: ["circle", "triangle-up"] },
  legend: { title: null, symbolSize: 60, symbolFillColor: GREY },
};

/** A colour bar for numbers. Labels past the number of colours, the rarest, are drawn as one. */
function colorBy(
  rows: readonly Row[],
  column?: string,
): { paint: Paint; place(row: Row): Pick<Point, "series" | "shade"> } {
  const cellOf = (row: Row): unknown => row[column ?? "split"];
  const filled = rows.map(cellOf).filter((cell) => (cell ?? "") !== "");
  if (
    column !== undefined &&
    new Set(filled).size > 1 &&
    filled.every((cell) => typeof cell === "number")
  ) {
    const paint = byShade(column, extent(filled.map(toNumber)));
    return { paint, place: (row) => ({ shade: toNumber(cellOf(row)) }) };
  }
  const groups = groupBy(rows, cellOf);
  const crowded = groups.length > PALETTE.length;
  const kept = crowded
    ? groups.sort(([, a], [, b]) => b.length - a.length).slice(0, PALETTE.length - 1)
    : groups;
  const names = kept.map(([name]) => name);
  const rest = `${groups.length - names.length} others`;
  return {
    paint: bySeries(crowded ? [...names, rest] : names, { title: column }),
    place: (row) => ({ series: names.find((name) => name === String(cellOf(row) ?? "")) ?? rest }),
  };
}
