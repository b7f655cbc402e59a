// How unlike two experiments are, column by column.
import { inputOf, type LearnedFeature } from "@matgpr/data";
import { dot, groupBy, type Matrix, range } from "@matgpr/linalg";
import { clamp } from "./axis.ts";
import type { Region } from "./region.ts";
import type { Point } from "./rules.ts";
import type { Difference } from "./spread.ts";

function ofLabels(values: ArrayLike<number>): Difference {
  return (other, sums) => {
    for (let row = 0; row < sums.length; row++) if (values[row] !== values[other]) sums[row] += 1;
  };
}

/** As a share of their range. A gap is as unlike any value as two values are on average. */
function ofNumbers(values: Float64Array): Difference {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  const width = sorted[sorted.length - 1] - sorted[0] || 1;
  return (other, sums) => {
    const isGap = Number.isNaN(values[other]);
    for (let row = 0; row < sums.length; row++)
      sums[row] += isGap ? 1 / 3 : Math.abs(values[row] - values[other]) / width;
  };
}

export const differencesInSpace = (
  { axes, free }: Region,
  points: readonly Point[],
): Difference[] =>
  free.map((axis) => {
    const { toUnit, labels, lower, upper } = axes[axis];
    const values = Float64Array.from(points, (point) => point[axis]);
    if (labels) return ofLabels(values);
    return ofNumbers(
      values.map((value) => (Number.isNaN(value) ? value : toUnit(clamp(value, lower, upper)))),
    );
  });

/** All the features of one material count as one column. */
export function differencesInPool(
  features: readonly LearnedFeature[],
  points: Matrix,
): Difference[] {
  const varied = features.filter(({ scale }) => scale > 0);
  return groupBy(varied, inputOf).map((block) => {
    if (block.length === 1) return ofNumbers(points.column(block[0].index));
    const rows = range(points.rows).map((row) =>
      block.map(({ index, centre, scale }) => (points.get(row, index) - centre) / scale),
    );
    if (block[0].kind === "category") return ofLabels(rows.map((row) => row.indexOf(1)));
    return ofMaterials(
      rows,
      block.every(({ kind }) => kind !== "continuous"),
    );
  });
}

/** The Tanimoto distance of bits, counts and fractions; or the root mean square difference of scaled descriptors. */
function ofMaterials(rows: readonly number[][], areShares: boolean): Difference {
  const norms = rows.map((row) => dot(row, row));
  return (other, sums) => {
    const theirs = rows[other];
    const present = range(theirs.length).filter((place) => theirs[place] !== 0);
    for (let row = 0; row < sums.length; row++) {
      const own = rows[row];
      let product = 0;
      for (const place of present) product += own[place] * theirs[place];
      const squares = Math.max(0, norms[row] + norms[other] - 2 * product);
      // Two rows differ by about 1.4 deviations, where two even draws differ by a third of their range.
      sums[row] += areShares
        ? squares / (squares + product || 1)
        : Math.sqrt(squares / theirs.length) / 4;
    }
  };
}
