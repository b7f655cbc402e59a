// Products of a table of points with itself, after centring and scaling, a chunk of rows at a time.
import {
  blocks,
  dot,
  Matrix,
  range,
  type Steps,
  stepsWithWorkspace,
  total,
  withWorkspace,
} from "@matgpr/linalg";

/** A feature counts as (value − centre) / scale. */
export interface Standardization {
  readonly centres: readonly number[];
  readonly scales: readonly number[];
}

/** Arithmetic between two pauses: about a twentieth of a second. */
const CHUNK_COST = 1e9;
const CHUNK_CELLS = 2 ** 18;
/** With a smaller share of cells that are not 0, multiplying only those beats the dense product. */
const SPARSE_SHARE = 0.1;

/** The rows of a matrix in chunks, each with the index of its first. */
export function* chunksOf(x: Matrix, costOfRow = 1): Generator<[Matrix, number]> {
  const height = Math.ceil(Math.min(CHUNK_COST / costOfRow, CHUNK_CELLS / x.columns));
  for (let start = 0; start < x.rows; start += height)
    yield [x.rowRange(start, Math.min(x.rows, start + height)), start];
}

export function standardized(
  { rows, columns, data }: Matrix,
  { centres, scales }: Standardization,
): Matrix {
  const out = new Float64Array(data.length);
  const [shifts, factors] = [
    Float64Array.from(centres),
    Float64Array.from(scales, (own) => 1 / own),
  ];
  for (let at = 0; at < data.length; ) {
    for (let column = 0; column < columns; column++, at++)
      out[at] = (data[at] - shifts[column]) * factors[column];
  }
  return new Matrix(rows, columns, out);
}

/** Each column's sum, and how many of its cells are not 0. */
export function tally({ columns, data }: Matrix): { sums: Float64Array; counts: Float64Array } {
  const [sums, counts] = [new Float64Array(columns), new Float64Array(columns)];
  for (let at = 0; at < data.length; ) {
    for (let column = 0; column < columns; column++, at++) {
      if (data[at] === 0) continue;
      sums[column] += data[at];
      counts[column]++;
    }
  }
  return { sums, counts };
}

/**
 * ZᵀZ of the standardised points Z, or ZZᵀ if they are fewer than their features. A column that is mostly 0,
 * as a fingerprint's are, is centred only afterwards: its mean is below its deviation, so no digits are lost.
 */
export function* scatterOf(
  points: Matrix,
  { centres, scales }: Standardization,
  nonzeros: Float64Array,
): Steps<Matrix> {
  const { rows, columns } = points;
  const isLate = (column: number): boolean => 2 * nonzeros[column] <= rows;
  const early = { scales, centres: centres.map((centre, at) => (isLate(at) ? 0 : centre)) };
  const late = Float64Array.from(centres, (centre, at) => (isLate(at) ? centre / scales[at] : 0));
  const filled = total(range(columns).map((at) => (isLate(at) ? nonzeros[at] : rows)));
  const product = filled < SPARSE_SHARE * rows * columns ? sparseProduct : denseProduct;

  if (rows >= columns) {
    const gram = yield* product(points, (chunk) => standardized(chunk, early));
    return adjusted(gram, (i, j) => -rows * late[i] * late[j]);
  }
  const z = standardized(points, early);
  const along = Float64Array.from(range(rows), (row) => dot(z.row(row), late));
  const [gram, own] = [yield* product(z.transposed(), (chunk) => chunk), dot(late, late)];
  return adjusted(gram, (i, j) => own - along[i] - along[j]);
}

/** The symmetric matrix whose lower triangle is that of `gram`, plus `change`. In place. */
function adjusted(gram: Matrix, change: (i: number, j: number) => number): Matrix {
  const { rows: size, data } = gram;
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) data[j * size + i] = data[i * size + j] += change(i, j);
  }
  return gram;
}

/** The lower triangle of XᵀX, where X is what `prepare` makes of the rows of `x`. */
const denseProduct = (x: Matrix, prepare: (chunk: Matrix) => Matrix): Steps<Matrix> =>
  stepsWithWorkspace(function* (shared) {
    const gram = blocks.clear(shared.block(x.columns, x.columns));
    for (const [chunk] of chunksOf(x, x.columns ** 2)) {
      withWorkspace((workspace) => {
        const block = workspace.copy(prepare(chunk));
        blocks.multiply(block, block, gram, { transposeA: true, add: true, lower: true });
      });
      yield;
    }
    return gram.toMatrix();
  });

function* sparseProduct(x: Matrix, prepare: (chunk: Matrix) => Matrix): Steps<Matrix> {
  const gram = new Matrix(x.columns, x.columns);
  for (const [chunk] of chunksOf(x)) {
    addSparse(prepare(chunk), gram.data);
    yield;
  }
  return gram;
}

function addSparse({ columns, data }: Matrix, gram: Float64Array): void {
  const [places, values] = [new Int32Array(columns), new Float64Array(columns)];
  for (let start = 0; start < data.length; start += columns) {
    for (let column = 0, count = 0; column < columns; column++) {
      const value = data[start + column];
      if (value === 0) continue;
      places[count] = column;
      values[count++] = value;
      for (let k = 0, line = column * columns; k < count; k++)
        gram[line + places[k]] += value * values[k];
    }
  }
}
