// Solves and Cholesky factors for triangles of at most DEPTH rows; larger ones are built from these
// and the product. The triangle is packed as strips of growing length, with reciprocals on its diagonal.

import { DEPTH } from "../src/layout";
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

/** Forward substitution for four right-hand sides at once, in columns start ≤ j < end. */
function solveStrip(triangle: usize, strip: usize, start: usize, end: usize): void {
  for (let j = start; j < end; j += 4) {
    const rows = stripAt(triangle, j);
    const x = strip + j * STEP;
    productTile(rows + start * STEP, strip + start * STEP, j - start, x, STEP, -1, true);
    solveCorner(rows + j * STEP, x);
    solveCorner(rows + j * STEP, x + 16);
  }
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

/**
 * B ← B L⁻ᵀ. Row i of B is taken to be zero before column i − `lead`, which saves two thirds of the
 * work when B starts as the identity. For a full B, `lead` is its number of rows.
 */
export function solveSmall(
  first: usize, last: usize, scratch: usize,
  factor: usize, factorStride: usize, size: usize, b: usize, stride: usize, lead: usize,
): void {
  const strip = scratch;
  const triangle = scratch + STEP * DEPTH;
  for (let j = first > lead ? (first - lead) & ~3 : 0; j < size; j += 4) {
    const count = min(4, size - j);
    const rows = stripAt(triangle, j);
    pack(factor + j * factorStride, factorStride, 8, count, j + count, rows);
    for (let line: usize = 0; line < count; line++) {
      const diagonal = entryAt(rows, line, j + line);
      store<f64>(diagonal, 1 / load<f64>(diagonal));
    }
  }
  for (let i = first; i < last; i += 4) {
    const start = i > lead ? (i - lead) & ~3 : 0;
    const count = min(4, last - i);
    const row = b + i * stride + 8 * start;
    pack(row, stride, 8, count, size - start, strip + start * STEP);
    solveStrip(triangle, strip, start, size);
    unpack(strip + start * STEP, count, size - start, row, stride);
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
    solveStrip(scratch, strip, 0, i);
    productTile(strip, strip, i, corner, STEP, -1, true);
    if (!factorCorner(corner, count)) return false;
    unpack(strip, count, i + count, a + i * stride, stride);
    for (let line: usize = 0; line < count; line++) {
      const diagonal = entryAt(corner, line, line);
      store<f64>(diagonal, 1 / load<f64>(diagonal));
    }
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
      store<f64>(entryAt(corner, i, j), i == j ? sqrt(rest) : rest / load<f64>(entryAt(corner, j, j)));
    }
  }
  return true;
}

/** B ← B L⁻¹ for a triangle of any size, one row of B at a time. */
export function backSubstitute(
  first: usize, last: usize, _scratch: usize,
  factor: usize, factorStride: usize, size: usize, b: usize, stride: usize,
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
