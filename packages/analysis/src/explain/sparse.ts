// A matrix that is mostly 0, as fingerprints are, held by its other cells.
import { Matrix, type Steps } from "@matgpr/linalg";

/** Row i has the cells from `starts[i]` up to `starts[i + 1]`, in the order of their `places`. */
interface Sparse {
  readonly columns: number;
  readonly starts: Int32Array;
  readonly places: Int32Array;
  readonly values: Float64Array;
}

/** Here and below, comparisons are added up, since a branch would often be mispredicted. */
export function countOthers(values: Float64Array, usual: number): number {
  let count = 0;
  for (let at = 0; at < values.length; at++) count += +(values[at] !== usual);
  return count;
}

/** Of (value − centre) / scale, with those of each row, which is not 0 in `most` cells at most. */
export function sparseRows(
  rows: readonly Float64Array[],
  { centres, scales }: Readonly<Record<"centres" | "scales", readonly number[]>>,
  most: number,
): Sparse {
  const starts = new Int32Array(rows.length + 1);
  const places = new Int32Array(most + 1);
  const values = new Float64Array(most);
  for (let row = 0, count = 0; row < rows.length; starts[++row] = count) {
    const cells = rows[row];
    const centre = centres[row];
    for (let column = 0; column < cells.length; column++) {
      places[count] = column;
      count += +(cells[column] !== centre);
    }
    for (let at = starts[row]; at < count; at++)
      values[at] = (cells[places[at]] - centre) / scales[row];
  }
  return { columns: rows[0].length, starts, places, values };
}

function transposed({ columns, starts, places, values }: Sparse): Sparse {
  const rows = starts.length - 1;
  const out = {
    columns: rows,
    starts: new Int32Array(columns + 1),
    places: new Int32Array(places.length),
    values: new Float64Array(values.length),
  };
  for (let at = 0; at < starts[rows]; at++) out.starts[places[at] + 1]++;
  for (let column = 0; column < columns; column++) out.starts[column + 1] += out.starts[column];
  const next = out.starts.slice();
  for (let row = 0; row < rows; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const to = next[places[at]]++;
      out.places[to] = row;
      out.values[to] = values[at];
    }
  }
  return out;
}

/** The lower triangle of XᵀX, or of XXᵀ if `ofRows`. It is filled a row at a time, which stays in the cache. */
export function* sparseScatter(x: Sparse, ofRows: boolean): Steps<Matrix> {
  const [left, right] = ofRows ? [x, transposed(x)] : [transposed(x), x];
  const gram = new Matrix(right.columns, right.columns);
  for (let row = 0; row < gram.rows; row++) {
    multiplyRow(left, right, row, gram.row(row));
    if (row % 16 === 0) yield;
  }
  return gram;
}

/** Up to the diagonal. */
function multiplyRow(
  left: Sparse,
  { starts, places, values }: Sparse,
  row: number,
  out: Float64Array,
): void {
  for (let at = left.starts[row]; at < left.starts[row + 1]; at++) {
    const factor = left.values[at];
    const end = starts[left.places[at] + 1];
    for (let k = starts[left.places[at]]; k < end && places[k] <= row; k++)
      out[places[k]] += factor * values[k];
  }
}
