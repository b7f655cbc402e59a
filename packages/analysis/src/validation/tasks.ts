// Keeps splits from starving a target that few rows measure.
import type { Study } from "./study.ts";

/** What a model needs of each target. */
export const FEWEST_VALUES = 2;

export const countValues = (values: Float64Array, rows: readonly number[]): number =>
  rows.filter((row) => !Number.isNaN(values[row])).length;

const rarestFirst = ({ targets, rows }: Study): Float64Array[] =>
  [...targets.values()].sort((a, b) => countValues(a, rows) - countValues(b, rows));

/** A label for the rarest target that a row measures. */
export function rarestTask(study: Study): (row: number) => string {
  const columns = rarestFirst(study);
  return (row) => `task ${columns.findIndex((values) => !Number.isNaN(values[row]))}`;
}

/** The rows of the first of these units that `train` needs in order to have enough of every target. */
export function rowsToFeed(
  study: Study,
  train: readonly number[],
  units: readonly number[][],
): number[] {
  const added = new Set<number[]>();
  for (const values of rarestFirst(study)) {
    let count = countValues(values, train) + countValues(values, [...added].flat());
    for (const unit of units) {
      if (count >= FEWEST_VALUES) break;
      const own = added.has(unit) ? 0 : countValues(values, unit);
      if (own > 0) added.add(unit);
      count += own;
    }
  }
  return [...added].flat();
}
