// The algebra on ordinary matrices: each function copies in, computes in the core and copies out.
import * as blocks from "./blocks/index.ts";
import { MatgprError } from "./error.ts";
import { checkShape, Matrix } from "./matrix.ts";
import { type Block, withWorkspace } from "./workspace.ts";

/** A B, with either operand transposed if asked. */
export function multiply(
  a: Matrix,
  b: Matrix,
  { transposeA = false, transposeB = false } = {},
): Matrix {
  return withWorkspace((workspace) => {
    const out = workspace.block(transposeA ? a.columns : a.rows, transposeB ? b.rows : b.columns);
    blocks.multiply(workspace.copy(a), workspace.copy(b), out, { transposeA, transposeB });
    return out.toMatrix();
  });
}

/** C + scale · A Aᵀ for a symmetric C. */
export function symmetricUpdate(c: Matrix, a: Matrix, scale = 1): Matrix {
  return withWorkspace((workspace) => {
    const out = workspace.copy(c);
    blocks.symmetricUpdate(workspace.copy(a), out, scale);
    blocks.mirrorLower(out);
    return out.toMatrix();
  });
}

/** The lower triangular L with L Lᵀ = A. Only the lower triangle of A is read. */
export function cholesky(a: Matrix): Matrix {
  return appendToFactor(new Matrix(0, 0), a);
}

/** The factor of a matrix grown by `rows`, which are its new rows in full, in O(n²) for each. */
export function appendToFactor(factor: Matrix, rows: Matrix): Matrix {
  const done = factor.rows;
  const size = done + rows.rows;
  checkShape(
    rows.columns === size,
    `a square matrix of ${size} rows cannot have ${rows.columns} columns`,
  );
  return withWorkspace((workspace) => {
    const grown = workspace.block(size, size);
    grown.view(0, 0, done, done).set(square(factor));
    grown.view(done, 0, rows.rows, size).set(rows);
    if (!(done > 0 ? blocks.extendCholesky(grown, done) : blocks.cholesky(grown))) {
      throw new MatgprError("The matrix is not positive definite, so it has no Cholesky factor.", {
        code: "not-positive-definite",
      });
    }
    for (let i = 0; i < size; i++) grown.row(i).fill(0, i + 1);
    return grown.toMatrix();
  });
}

/** L⁻¹B, or L⁻ᵀB, for a lower triangular L. */
export function solveTriangular(factor: Matrix, b: Matrix, { transpose = false } = {}): Matrix {
  // Lᵀ with its rows and columns in reverse order is lower triangular again.
  if (transpose) return reversed(solveTriangular(reversed(factor.transposed()), reversed(b)));
  return withWorkspace((workspace) => {
    const rows = workspace.copy(b.transposed());
    blocks.solveRows(workspace.copy(square(factor)), rows);
    return rows.toMatrix().transposed();
  });
}

/** (L Lᵀ)⁻¹ */
export function inverseFromFactor(factor: Matrix): Matrix {
  return withWorkspace((workspace) => {
    const inverse = workspace.copy(square(factor));
    blocks.invertFromFactor(inverse);
    blocks.mirrorLower(inverse);
    return inverse.toMatrix();
  });
}

/** The Euclidean (L2) distance from each row of A to each row of B. */
export function euclideanDistances(a: Matrix, b: Matrix): Matrix {
  const distances = pairwise(blocks.squaredDistances, a, b);
  const { data } = distances;
  for (let index = 0; index < data.length; index++) data[index] = Math.sqrt(data[index]);
  return distances;
}

/** The Manhattan (L1) distance from each row of A to each row of B. */
export function manhattanDistances(a: Matrix, b: Matrix): Matrix {
  return pairwise(blocks.manhattanDistances, a, b);
}

/** exp of every value. */
export function exp(values: ArrayLike<number>): Float64Array {
  return withWorkspace((workspace) => {
    const block = workspace.vector(values);
    blocks.exponentiate(block);
    return block.toMatrix().data;
  });
}

function pairwise(measure: (a: Block, b: Block, out: Block) => void, a: Matrix, b: Matrix): Matrix {
  return withWorkspace((workspace) => {
    const out = workspace.block(a.rows, b.rows);
    measure(workspace.copy(a), workspace.copy(b), out);
    return out.toMatrix();
  });
}

function reversed({ rows, columns, data }: Matrix): Matrix {
  return new Matrix(rows, columns, data.toReversed());
}

function square(factor: Matrix): Matrix {
  checkShape(
    factor.rows === factor.columns,
    `a factor of ${factor.rows}×${factor.columns} is not square`,
  );
  return factor;
}
