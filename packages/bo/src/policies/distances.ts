// How far candidates lie from other rows.
import { type Frame, readNumbers } from "@matgpr/data";
import { MatgprError, Matrix, range, standardDeviation } from "@matgpr/linalg";
import * as z from "zod/mini";
import { numericColumns } from "../pools/columns.ts";

/** A model's features of a table: one row for each of its rows, with NaN where a row has none. */
export type FeaturesOf = (table: Frame) => Promise<Matrix>;

export interface DistanceOptions {
  /** By default the model's features, or without a model the columns of numbers that both tables have. */
  readonly featureColumns?: readonly string[];
  /** What each is divided by: "std" is its deviation over both tables. By default, nothing. */
  readonly featureScales?: "std" | Readonly<Record<string, number>>;
  readonly metric?: "euclidean" | "manhattan" | "chebyshev";
}

export const distanceFields = {
  featureColumns: z.optional(z.array(z.string()).check(z.minLength(1))),
  featureScales: z.optional(
    z.union(
      [z.literal("std"), z.record(z.string(), z.number().check(z.positive()))],
      'expected "std", or a number above 0 for each column',
    ),
  ),
  metric: z.optional(z.enum(["euclidean", "manhattan", "chebyshev"])),
};

/** The rows of some tables as points, each feature divided by its scale. */
export async function pointsOf(
  frames: readonly Frame[],
  options: DistanceOptions,
  featuresOf?: FeaturesOf,
): Promise<Matrix[]> {
  const { featureScales } = options;
  const stated =
    typeof featureScales === "object" ? new Map(Object.entries(featureScales)) : undefined;
  const columns = options.featureColumns ?? (stated && [...stated.keys()]);
  if (!columns && featuresOf)
    return scaled(await Promise.all(frames.map(featuresOf)), featureScales === "std");
  return pointsFromColumns(frames, { featureColumns: columns, featureScales });
}

export function pointsFromColumns(
  frames: readonly Frame[],
  { featureColumns, featureScales }: DistanceOptions,
): Matrix[] {
  const columns =
    featureColumns ??
    numericColumns(frames[0]).filter((name) =>
      frames.every((frame) => frame.find(name) !== undefined),
    );
  if (columns.length === 0)
    throw new MatgprError(
      "There is no column of numbers to measure distances by. Name some as featureColumns.",
      { code: "no-features" },
    );
  const stated = new Map(typeof featureScales === "object" ? Object.entries(featureScales) : []);
  const stray = [...stated.keys()].find((name) => !columns.includes(name));
  if (stray !== undefined)
    throw new MatgprError(
      `A scale is given for "${stray}", which is not among the featureColumns.`,
      { code: "unknown-column", column: stray },
    );
  const points = frames.map((frame) =>
    Matrix.fromColumns(
      columns.map((name) =>
        readNumbers(frame, name).map((value) => value / (stated.get(name) ?? 1)),
      ),
    ),
  );
  return scaled(points, featureScales === "std");
}

export function scaled(all: readonly Matrix[], standardize: boolean): Matrix[] {
  if (!standardize) return [...all];
  const stacked = all.reduce((first, more) => first.stack(more));
  const scales = range(stacked.columns).map(
    (column) =>
      standardDeviation(stacked.column(column).filter((value) => !Number.isNaN(value))) || 1,
  );
  return all.map(
    ({ rows, columns, data }) =>
      new Matrix(
        rows,
        columns,
        data.map((value, at) => value / scales[at % columns]),
      ),
  );
}

/** How a metric takes in one more coordinate's difference, and what it makes of the sum. */
const METRICS = {
  euclidean: [(sum: number, gap: number): number => sum + gap * gap, Math.sqrt],
  manhattan: [(sum: number, gap: number): number => sum + gap, Number],
  chebyshev: [Math.max, Number],
} as const;

/** Each point's distance to the nearest of the others; NaN for one with a gap. Others with gaps are passed over. */
export function nearestDistances(
  points: Matrix,
  others: Matrix,
  metric: DistanceOptions["metric"] = "euclidean",
): Float64Array {
  const [add, finish] = METRICS[metric];
  const { columns } = points;
  return new Float64Array(points.rows).map((_, row) => {
    const point = points.row(row);
    if (point.includes(Number.NaN)) return Number.NaN;
    let least = Infinity;
    for (let start = 0; start < others.data.length; start += columns) {
      let sum = 0;
      for (let column = 0; column < columns && sum < least; column++)
        sum = add(sum, Math.abs(point[column] - others.data[start + column]));
      if (sum < least) least = sum;
    }
    return finish(least);
  });
}
