// Random draws are dealt to rows in an order that follows from their values. So a result is the same however
// a table's rows and columns are sorted, and whatever their units.
import type { LearnedFeature } from "@matgpr/data";
import { type Matrix, range } from "@matgpr/linalg";

export const byName = (a: { name: string }, b: { name: string }): number =>
  Number(a.name > b.name) - Number(a.name < b.name);

/** The rows of some points, sorted by one feature after another. */
export function rowsByValue(points: Matrix, features: readonly LearnedFeature[]): number[] {
  const columns = features.toSorted(byName).map(({ index }) => index);
  return range(points.rows).sort((a, b) => {
    const column = columns.find((own) => points.get(a, own) !== points.get(b, own));
    return column === undefined ? 0 : points.get(a, column) - points.get(b, column);
  });
}
