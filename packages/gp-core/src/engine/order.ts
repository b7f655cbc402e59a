// An order of distinct points that owes nothing to the order of a table's rows, or to its units.
// Whatever is drawn from the points goes by it.
import { roleColumn } from "@matgpr/kernels";
import type { Matrix } from "@matgpr/linalg";

/** Compares two rows: by their outputs, then by a key that treats all columns alike, and only then column by column. */
export function comparePoints(points: Matrix): (a: number, b: number) => number {
  // Keys that are equal but for rounding must tie.
  const keys = keysOf(points).map(Math.fround);
  const outputs = points.column(roleColumn(points, "output"));
  function byColumns(a: number, b: number): number {
    const j = points.row(a).findIndex((own, column) => own !== points.get(b, column));
    return j < 0 ? 0 : points.get(a, j) - points.get(b, j);
  }
  return (a, b) => outputs[a] - outputs[b] || keys[a] - keys[b] || byColumns(a, b);
}

/** Σ z + z²/π over a row's standardised values. It goes by rows, since a wide table must not be copied. */
function keysOf({ rows, columns, data }: Matrix): Float64Array {
  const [sums, squares] = [new Float64Array(columns), new Float64Array(columns)];
  for (let at = 0; at < data.length; )
    for (let j = 0; j < columns; j++, at++) {
      const offset = data[at] - data[j];
      sums[j] += offset;
      squares[j] += offset * offset;
    }
  const centres = sums.map((sum, j) => data[j] + sum / rows);
  const gains = squares.map((own, j) =>
    own > 0 ? (own / rows - (sums[j] / rows) ** 2) ** -0.5 : 0,
  );
  const keys = new Float64Array(rows);
  for (let i = 0, at = 0; i < rows; i++)
    for (let j = 0; j < columns; j++, at++) {
      const z = (data[at] - centres[j]) * gains[j];
      keys[i] += z + (z * z) / Math.PI;
    }
  return keys;
}
