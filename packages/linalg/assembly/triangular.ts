// Solves and Cholesky factors for triangles that stay in cache; larger ones are built from these
// and the product. The triangle is packed as strips of growing length, with reciprocals on its diagonal.

import { loadPair, multiplyAdd, storePair } from "./pairs";
import { pack, productTile, STEP, unpack } from "./tile";

/** Where the strip that starts at `row` lies in a packed triangle. */
// @inline
function stripAt(triangle: usize, row: usize): usize {
  return triangle + ((row * (row + 4)) >> 3) * STEP;
}

/** The entry in `column` of the strip's line `line`. */
// @inline
function entryAt(strip: usize, line: usize, column: usize): usize {
  return strip + column * STEP + 8 * line;
}

/** Forward substitution for four right-hand sides, in the four columns from j on. Those before `start` are zero. */
// @inline
function solveTile(triangle: usize, strip: usize, start: usize, j: usize): void {
  const rows = stripAt(triangle, j);
  const x = strip + j * STEP;
  productTile(rows + start * STEP, strip + start * STEP, j - start, x, STEP, -1, true);
  solveCorner(rows + j * STEP, x);
  solveCorner(rows + j * STEP, x + 16);
}

// @inline
function less(x: v128, corner: usize, line: usize, column: usize, known: v128): v128 {
  return f64x2.sub(x, f64x2.mul(v128.load64_splat(entryAt(corner, line, column)), known));
}

// @inline
function finish(x: usize, corner: usize, line: usize, remainder: v128): v128 {
  const solved = f64x2.mul(remainder, v128.load64_splat(entryAt(corner, line, line)));
  v128.store(x + line * STEP, solved);
  return solved;
}

/** Forward substitution with a 4×4 corner of the triangle, for two right-hand sides. */
// @inline
function solveCorner(corner: usize, x: usize): void {
  const x0 = finish(x, corner, 0, v128.load(x));
  const x1 = finish(x, corner, 1, less(v128.load(x, 32), corner, 1, 0, x0));
  const x2 = finish(x, corner, 2, less(less(v128.load(x, 64), corner, 2, 0, x0), corner, 2, 1, x1));
  const x3 = less(less(v128.load(x, 96), corner, 3, 0, x0), corner, 3, 1, x1);
  finish(x, corner, 3, less(x3, corner, 3, 2, x2));
}

export function packTriangle(
  first: usize,
  last: usize,
  _scratch: usize,
  factor: usize,
  stride: usize,
  triangle: usize,
): void {
  for (let i = first; i < last; i += 4) {
    const count = min(4, last - i);
    const strip = stripAt(triangle, i);
    pack(factor + i * stride, stride, 8, count, i + count, strip);
    invertDiagonal(strip + i * STEP, count);
  }
}

function invertDiagonal(corner: usize, size: usize): void {
  for (let line: usize = 0; line < size; line++) {
    const diagonal = entryAt(corner, line, line);
    store<f64>(diagonal, 1 / load<f64>(diagonal));
  }
}

/** Rows solved side by side, so that one strip's substitution overlaps the next one's product. */
const GROUP: usize = 16;

/** B ← B L⁻ᵀ. If B is `upper` triangular, its zeros are skipped, which saves two thirds of the work. */
export function solvePacked(
  first: usize,
  last: usize,
  scratch: usize,
  triangle: usize,
  size: usize,
  b: usize,
  stride: usize,
  upper: bool,
): void {
  const stripBytes = (size + 4) * STEP;
  for (; first < last; first += GROUP) {
    const end = min(last, first + GROUP);
    const start = upper ? first : 0;
    for (let i = first, strip = scratch; i < end; i += 4, strip += stripBytes) {
      pack(
        b + i * stride + start * 8,
        stride,
        8,
        min(4, end - i),
        size - start,
        strip + start * STEP,
      );
    }
    for (let j = start; j < size; j += 4) {
      for (let i = first, strip = scratch; i < end; i += 4, strip += stripBytes)
        solveTile(triangle, strip, start, j);
    }
    for (let i = first, strip = scratch; i < end; i += 4, strip += stripBytes) {
      unpack(
        strip + start * STEP,
        min(4, end - i),
        size - start,
        b + i * stride + start * 8,
        stride,
      );
    }
  }
}

/**
 * Overwrites the lower triangle of A with its Cholesky factor, four rows at a time: each strip is
 * solved against the rows above it. Returns false if A is not positive definite.
 */
export function factorSmall(scratch: usize, a: usize, stride: usize, size: usize): bool {
  for (let i: usize = 0; i < size; i += 4) {
    const count = min(4, size - i);
    const strip = stripAt(scratch, i);
    const corner = strip + i * STEP;
    pack(a + i * stride, stride, 8, count, i + count, strip);
    for (let j: usize = 0; j < i; j += 4) solveTile(scratch, strip, 0, j);
    productTile(strip, strip, i, corner, STEP, -1, true);
    if (!factorCorner(corner, count)) return false;
    unpack(strip, count, i + count, a + i * stride, stride);
    invertDiagonal(corner, count);
  }
  return true;
}

function factorCorner(corner: usize, size: usize): bool {
  for (let i: usize = 0; i < size; i++) {
    for (let j: usize = 0; j <= i; j++) {
      let rest = load<f64>(entryAt(corner, i, j));
      for (let k: usize = 0; k < j; k++) {
        rest -= load<f64>(entryAt(corner, i, k)) * load<f64>(entryAt(corner, j, k));
      }
      if (i == j && !(rest > 0 && rest < Infinity)) return false;
      store<f64>(
        entryAt(corner, i, j),
        i == j ? sqrt(rest) : rest / load<f64>(entryAt(corner, j, j)),
      );
    }
  }
  return true;
}

/** B ← B L⁻¹ for a triangle of any size, one row of B at a time. */
export function backSubstitute(
  first: usize,
  last: usize,
  _scratch: usize,
  factor: usize,
  factorStride: usize,
  size: usize,
  b: usize,
  stride: usize,
): void {
  for (let i = first; i < last; i++) {
    const x = b + i * stride;
    for (let k = size; k-- > 0; ) {
      const row = factor + k * factorStride;
      const end = k * 8;
      const solved = load<f64>(x + end) / load<f64>(row + end);
      store<f64>(x + end, solved);
      const minusSolved = f64x2.splat(-solved);
      for (let j: usize = 0; j < end; j += 16) {
        storePair(x, j, end, multiplyAdd(minusSolved, loadPair(row, j, end), loadPair(x, j, end)));
      }
    }
  }
}
