// Products of a table of points with itself, after centring and scaling, a chunk of rows at a time.
import {
  type Block,
  blocks,
  dot,
  Matrix,
  range,
  type Steps,
  stepsWithWorkspace,
  total,
  type Workspace,
  withWorkspace,
} from "@matgpr/linalg";
import { sparseRows, sparseScatter } from "./sparse.ts";

/** A feature counts as (value − centre) / scale. */
export interface Standardization {
  readonly centres: readonly number[];
  readonly scales: readonly number[];
}

/** Arithmetic between two pauses: about a twentieth of a second. */
const CHUNK_COST = 1e9;
const CHUNK_CELLS = 2 ** 17;
/** With a smaller share of cells that are not 0, multiplying only those beats the dense product. */
const SPARSE_SHARE = 0.1;

/** The rows of a matrix in chunks, each with the index of its first. */
function* chunksOf(x: Matrix, costOfRow = 1): Generator<[Matrix, number]> {
  const height = Math.ceil(Math.min(CHUNK_COST / costOfRow, CHUNK_CELLS / x.columns));
  for (let start = 0; start < x.rows; start += height)
    yield [x.rowRange(start, Math.min(x.rows, start + height)), start];
}

function standardized(
  { rows, columns, data }: Matrix,
  { centres, scales }: Standardization,
  workspace: Workspace,
): Block {
  const block = workspace.block(rows, columns);
  const [shifts, factors] = [
    Float64Array.from(centres),
    Float64Array.from(scales, (own) => 1 / own),
  ];
  const { data: out, offset, stride } = block;
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0, to = offset + row * stride; column < columns; column++)
      out[to++] = (data[at++] - shifts[column]) * factors[column];
  }
  return block;
}

/** The standardised points times the transpose of `axes`: their coordinates along each. */
export function* projected(points: Matrix, scaling: Standardization, axes: Matrix): Steps<Matrix> {
  const scores = new Matrix(points.rows, axes.rows);
  for (const [chunk, start] of chunksOf(points, axes.data.length)) {
    withWorkspace((workspace) => {
      const out = workspace.block(chunk.rows, axes.rows);
      const z = standardized(chunk, scaling, workspace);
      blocks.multiply(z, workspace.copy(axes), out, { transposeB: true });
      scores.data.set(out.toMatrix().data, start * axes.rows);
    });
    yield;
  }
  return scores;
}

/** For each row of `weights`, that sum of the standardised points. */
export const combined = (points: Matrix, scaling: Standardization, weights: Matrix): Matrix =>
  withWorkspace((workspace) => {
    const out = workspace.block(weights.rows, points.columns);
    blocks.multiply(workspace.copy(weights), standardized(points, scaling, workspace), out);
    return out.toMatrix();
  });

/** Each column's sum, and how many of its cells are not 0. */
export function tally({ columns, data }: Matrix): { sums: Float64Array; counts: Int32Array } {
  const sums = new Float64Array(columns);
  const counts = new Int32Array(columns);
  for (let at = 0; at < data.length; ) {
    for (let column = 0; column < columns; column++, at++) {
      sums[column] += data[at];
      counts[column] += +(data[at] !== 0);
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
  nonzeros: Int32Array,
): Steps<Matrix> {
  const { rows, columns } = points;
  const isLate = (column: number): boolean => 2 * nonzeros[column] <= rows;
  const early = { scales, centres: centres.map((centre, at) => (isLate(at) ? 0 : centre)) };
  const late = Float64Array.from(centres, (centre, at) => (isLate(at) ? centre / scales[at] : 0));
  const filled = total(range(columns).map((at) => (isLate(at) ? nonzeros[at] : rows)));
  const isWide = rows < columns;
  const gram =
    filled < SPARSE_SHARE * rows * columns
      ? yield* sparseScatter(sparseRows(points, early, filled), isWide)
      : yield* denseScatter(points, early, isWide);
  if (!isWide) return adjusted(gram, (i, j) => -rows * late[i] * late[j]);
  const weights = late.map((mean, at) => mean / scales[at]);
  const along = Float64Array.from(range(rows), (row) => dot(points.row(row), weights));
  const own = dot(late, late);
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

/** Its lower triangle. */
const denseScatter = (points: Matrix, scaling: Standardization, isWide: boolean): Steps<Matrix> =>
  stepsWithWorkspace(function* (shared) {
    const size = Math.min(points.rows, points.columns);
    const gram = blocks.clear(shared.block(size, size));
    const whole = isWide ? standardized(points, scaling, shared) : undefined;
    for (const [chunk, start] of chunksOf(points, size * points.columns)) {
      const end = start + chunk.rows;
      withWorkspace((workspace) => {
        const z = standardized(chunk, scaling, workspace);
        if (!whole) blocks.multiply(z, z, gram, { transposeA: true, add: true, lower: true });
        else {
          const strip = gram.view(start, 0, chunk.rows, end);
          blocks.multiply(z, whole.view(0, 0, end, z.columns), strip, { transposeB: true });
        }
      });
      yield;
    }
    return gram.toMatrix();
  });
