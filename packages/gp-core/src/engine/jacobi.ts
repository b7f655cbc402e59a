// Cyclic Jacobi rotations, for matrices of a few tasks. ml-matrix is faster on large ones, but
// cannot be bundled in part, and would be a fifth of what a page loads to fit a model.
// See Golub & Van Loan (2013), section 8.5.
import { Matrix, range } from "@matgpr/linalg";

/** Convergence is quadratic, and takes about ten. */
const MOST_SWEEPS = 50;

/** The eigenvalues of a small symmetric matrix, with an eigenvector in each column. */
export function jacobiEigen({ rows: size, data }: Matrix): { values: number[]; vectors: Matrix } {
  const a = new Matrix(size, size, data.slice());
  const vectors = new Matrix(size, size);
  for (let i = 0; i < size; i++) vectors.data[i * size + i] = 1;

  for (let sweep = 0, isDiagonal = false; sweep < MOST_SWEEPS && !isDiagonal; sweep++) {
    isDiagonal = true;
    for (let p = 0; p < size; p++) {
      for (let q = p + 1; q < size; q++) {
        const [first, second, between] = [a.get(p, p), a.get(q, q), a.get(p, q)];
        if (Math.abs(between) <= Number.EPSILON * Math.sqrt(Math.abs(first * second))) continue;
        isDiagonal = false;
        const angle = Math.atan((2 * between) / (second - first)) / 2;
        rotate(a, p * size, q * size, 1, angle);
        for (const matrix of [a, vectors]) rotate(matrix, p, q, size, angle);
        a.data[p * size + q] = a.data[q * size + p] = 0;
      }
    }
  }
  return { values: range(size).map((i) => a.get(i, i)), vectors };
}

/** Turns two rows, or two columns, which start at `p` and `q` and go on in steps of `stride`. */
function rotate({ rows, data }: Matrix, p: number, q: number, stride: number, angle: number): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  for (let at = 0; at < rows * stride; at += stride) {
    const x = data[p + at];
    data[p + at] = cos * x - sin * data[q + at];
    data[q + at] = sin * x + cos * data[q + at];
  }
}
