// How far candidates lie from other rows.
import { type Frame, readNumbers } from "@matgpr/data";
import {
  type Control,
  checkpoint,
  MatgprError,
  Matrix,
  range,
  standardDeviation,
} from "@matgpr/linalg";
import * as z from "zod/mini";
import { byNameSchema } from "../by-name.ts";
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

/** Differences taken between two chances to abort. */
const CHUNK_COST = 2e7;

export const distanceFields = {
  featureColumns: z.optional(z.array(z.string()).check(z.minLength(1))),
  featureScales: z.optional(
    z.union(
      [z.literal("std"), byNameSchema(z.number().check(z.positive()))],
      'expected "std", or a number above 0 for each column',
    ),
  ),
  metric: z.optional(z.enum(["euclidean", "manhattan", "chebyshev"])),
};

/** For any rows of a pool, each one's distance to the nearest of `others`. `sample` gives rows that stand for the pool. */
export async function distancesTo(
  others: Frame,
  sample: () => Promise<Frame>,
  options: DistanceOptions & Control,
  featuresOf?: FeaturesOf,
): Promise<(rows: Frame) => Promise<Float64Array>> {
  if (others.rowCount === 0)
    return async ({ rowCount }) => new Float64Array(rowCount).fill(Infinity);
  const { featureScales, metric, signal } = options;
  const stated = typeof featureScales === "object" ? featureScales : undefined;
  const featureColumns =
    options.featureColumns ??
    (stated && Object.keys(stated)) ??
    (featuresOf ? undefined : sharedColumns([await sample(), others]));
  const read = async (frame: Frame): Promise<Matrix> =>
    featureColumns
      ? pointsFromColumns([frame], { featureColumns, featureScales: stated })[0]
      : (featuresOf as FeaturesOf)(frame);
  const theirs = await read(others);
  const basis = featureScales === "std" ? await sample() : undefined;
  const sampled = basis && (await read(basis));
  const scales = sampled && deviationsOf([sampled, theirs]);
  const centres = divided(theirs, scales);
  const height = Math.ceil(CHUNK_COST / centres.data.length);
  return async (rows) => {
    const points = divided(sampled && rows === basis ? sampled : await read(rows), scales);
    const distances = new Float64Array(points.rows);
    for (let start = 0; start < points.rows; start += height) {
      await checkpoint({ signal }, { stage: "suggest", fraction: 0 });
      const some = points.rowRange(start, Math.min(points.rows, start + height));
      distances.set(nearestDistances(some, centres, metric), start);
    }
    return distances;
  };
}

const sharedColumns = (frames: readonly Frame[]): string[] =>
  numericColumns(frames[0]).filter((name) =>
    frames.every((frame) => frame.find(name) !== undefined),
  );

export function pointsFromColumns(
  frames: readonly Frame[],
  {
    featureColumns,
    featureScales,
  }: Omit<DistanceOptions, "featureScales"> & {
    readonly featureScales?: Readonly<Record<string, number>>;
  },
): Matrix[] {
  const columns = featureColumns ?? sharedColumns(frames);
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
  return frames.map((frame) =>
    Matrix.fromColumns(
      columns.map((name) =>
        readNumbers(frame, name).map((value) => value / (stated.get(name) ?? 1)),
      ),
    ),
  );
}

/** Of each column over all the points; 1 where it never varies. */
export function deviationsOf(all: readonly Matrix[]): number[] {
  const stacked = all.reduce((first, more) => first.stack(more));
  return range(stacked.columns).map(
    (column) =>
      standardDeviation(stacked.column(column).filter((value) => !Number.isNaN(value))) || 1,
  );
}

export function divided(points: Matrix, scales?: readonly number[]): Matrix {
  const { rows, columns, data } = points;
  if (!scales) return points;
  return new Matrix(
    rows,
    columns,
    data.map((value, at) => value / scales[at % columns]),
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
