// The largest eigenvalues of a positive semidefinite matrix, and their vectors.
import {
  addScaled,
  blocks,
  dot,
  Matrix,
  multiply,
  range,
  type Steps,
  seededRandom,
  stepsWithWorkspace,
  symmetricEigen,
  withWorkspace,
} from "@matgpr/linalg";

/** Largest first, with a unit vector in each row. */
export interface Eigenpairs {
  readonly values: readonly number[];
  readonly vectors: Matrix;
}

/** Eigenvalues below this share of the largest are rounding errors, and are given as 0. */
const NEGLIGIBLE = 1e-14;
const MOST_ROUNDS = 100;
const MOST_DEGREE = 10;
/** How far one round may magnify the leading direction. More would drown the others in its rounding errors. */
const MOST_GAIN = 1e8;

export function* largestEigenpairs(symmetric: Matrix, count: number): Steps<Eigenpairs> {
  // Spare vectors speed up the iteration, which converges with the gap between the wanted and the last.
  const width = Math.ceil(1.2 * count) + 8;
  const iterated = symmetric.rows > 3 * width ? yield* iterate(symmetric, count, width) : undefined;
  const { values, vectors } = iterated ?? decompose(symmetric);
  return {
    values: values.slice(0, count).map((value) => (value > NEGLIGIBLE * values[0] ? value : 0)),
    vectors: vectors.rowRange(0, count),
  };
}

/** By ml-matrix, in O(n³). */
function decompose(symmetric: Matrix): Eigenpairs {
  const { values, vectors } = symmetricEigen(symmetric);
  const order = range(values.length).sort((a, b) => values[b] - values[a]);
  return {
    values: order.map((index) => values[index]),
    vectors: vectors.transposed().selectRows(order),
  };
}

/**
 * Subspace iteration with a Chebyshev polynomial that is small on the unwanted eigenvalues, which leaves
 * ml-matrix only a small matrix. Nothing if it does not converge.
 * @see Saad (2011), Numerical methods for large eigenvalue problems, section 7.4
 */
const iterate = (symmetric: Matrix, count: number, width: number): Steps<Eigenpairs | undefined> =>
  stepsWithWorkspace(function* (shared) {
    const [whole, size] = [shared.copy(symmetric), symmetric.rows];
    const times = (rows: Matrix): Matrix =>
      withWorkspace((workspace) => {
        const out = workspace.block(width, size);
        blocks.multiply(workspace.copy(rows), whole, out);
        return out.toMatrix();
      });

    let span = new Matrix(width, size, new Float64Array(width * size).map(seededRandom().normal));
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const plain = yield* orthonormalize(span);
      const plainImage = times(plain);
      const { values, vectors } = decompose(multiply(plainImage, plain, { transposeB: true }));
      const [basis, image] = [multiply(vectors, plain), multiply(vectors, plainImage)];
      const isSettled = range(count).every((index) => {
        const residual = addScaled(image.row(index).slice(), -values[index], basis.row(index));
        return Math.sqrt(dot(residual, residual)) <= 2 * NEGLIGIBLE * values[0];
      });
      if (isSettled) return { values, vectors: basis };

      // T(2λ/cut − 1) stays within ±1 up to the cut. A random start says too little of the largest λ to go far.
      const cut = Math.max(
        Math.min(values[width - 1], 0.9 * values[count - 1]),
        Number.EPSILON * values[0],
      );
      const allowed = Math.log(MOST_GAIN) / Math.acosh((2 * values[0]) / cut - 1);
      const degree = round === 0 ? 1 : Math.min(MOST_DEGREE, allowed);
      let before = basis;
      span = combine(2 / cut, image, -1, basis);
      for (let order = 2; order <= degree; order++) {
        const next = combine(4 / cut, times(span), -2, span);
        addScaled(next.data, -1, before.data);
        [before, span] = [span, next];
        yield;
      }
    }
    return undefined;
  });

/** a X + b Y */
function combine(a: number, x: Matrix, b: number, y: Matrix): Matrix {
  const sum = new Matrix(x.rows, x.columns);
  addScaled(addScaled(sum.data, a, x.data), b, y.data);
  return sum;
}

/** Gram–Schmidt on the rows, in place. A second pass removes what rounding left of the earlier rows. */
function* orthonormalize(rows: Matrix): Steps<Matrix> {
  const all = range(rows.rows).map((index) => rows.row(index));
  for (const [index, row] of all.entries()) {
    const earlier = all.slice(0, index);
    for (const other of [...earlier, ...earlier]) addScaled(row, -dot(row, other), other);
    const length = Math.sqrt(dot(row, row));
    for (let at = 0; at < row.length; at++) row[at] /= length;
    yield;
  }
  return rows;
}
