// How unlike two experiments are, column by column.
import type { LearnedFeature } from "@matgpr/data";
import { groupBy, type Matrix, range } from "@matgpr/linalg";
import { clamp } from "./axis.ts";
import type { Region } from "./region.ts";
import type { Point } from "./rules.ts";
import type { Difference } from "./spread.ts";

const LEAST_FLOOR = 0.02;

function ofValues(values: ArrayLike<number>, areLabels: boolean): Difference {
  const distinct = [...new Set(Array.from(values))].filter((value) => !Number.isNaN(value));
  const width =
    distinct.reduce((a, b) => Math.max(a, b), -Infinity) -
    distinct.reduce((a, b) => Math.min(a, b), Infinity);
  return {
    between: (a, b) =>
      areLabels ? Number(values[a] !== values[b]) : Math.abs(values[a] - values[b]) / width,
    floor: Math.max(LEAST_FLOOR, 1 / (distinct.length || 1)),
  };
}

export const differencesInSpace = (
  { axes, free }: Region,
  points: readonly Point[],
): Difference[] =>
  free.map((axis) => {
    const { toUnit, labels, lower, upper } = axes[axis];
    const units = Float64Array.from(points, ({ [axis]: value }) =>
      Number.isNaN(value) ? value : toUnit(clamp(value, lower, upper)),
    );
    return ofValues(units, labels !== undefined);
  });

/** All the features of one material count as one column. */
export function differencesInPool(
  features: readonly LearnedFeature[],
  points: Matrix,
): Difference[] {
  const varied = features.filter(({ scale }) => scale > 0);
  return groupBy(varied, ({ source }) => source).map((block) => {
    if (block.length === 1) return ofValues(points.column(block[0].index), false);
    if (block[0].kind === "category") {
      const levels = range(points.rows).map((row) =>
        block.findIndex(({ index }) => points.get(row, index) > 0),
      );
      return ofValues(levels, true);
    }
    return { between: ofMaterials(block, points), floor: LEAST_FLOOR };
  });
}

/** The Tanimoto distance of bits, counts and fractions; or the root mean square difference of scaled descriptors. */
function ofMaterials(block: readonly LearnedFeature[], points: Matrix): Difference["between"] {
  const { length } = block;
  const scaled = new Float32Array(points.rows * length);
  for (let row = 0; row < points.rows; row++)
    block.forEach(({ index, centre, scale }, place) => {
      scaled[row * length + place] = (points.get(row, index) - centre) / scale;
    });
  const areShares = block.every(({ kind }) => kind !== "continuous");
  return (a, b) => {
    let [squares, product] = [0, 0];
    for (let place = 0; place < length; place++) {
      const own = scaled[a * length + place];
      const other = scaled[b * length + place];
      squares += (own - other) ** 2;
      product += own * other;
    }
    // Two rows differ by about 1.4 deviations, where two even draws differ by a third of their range.
    return areShares ? squares / (squares + product) : Math.sqrt(squares / length) / 4;
  };
}
