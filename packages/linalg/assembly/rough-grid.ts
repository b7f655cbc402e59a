// Rough sums at the points of a grid, which are never listed. A distance is a sum of one share from each axis, and
// the sums over the first axes are kept until one of those moves. A bare exponential is a product of shares instead.

import { addRoughDecay, fillRow, multiplyAdd, POLYNOMIAL, SOURCE, sumUp } from "./rough-decay";

// The rest of a term, which src/rough/grid.ts writes.
const SHARES = SOURCE;
const MULTIPLIES = SOURCE + 4;
const TERM_BYTES = SOURCE + 8;

// Each axis has a row of integers.
const FIRST_SHARE = 0;
const LEVELS = 4;
const STEP = 8;
const AXIS_BYTES = 12;

/** Products go no lower, which keeps them clear of slow subnormal numbers. */
const LEAST = memory.data<f32>([8.8817842e-16]);

/** Where among a term's shares those of a row's level on an axis lie. */
// @inline
function levelAt(axis: usize, row: usize, bytes: usize): usize {
  const level = (row / load<usize>(axis + STEP)) % load<usize>(axis + LEVELS);
  return (load<usize>(axis + FIRST_SHARE) + level) * bytes;
}

/** Row a of `running` is the sum or the product over the axes before a. This renews those after row `moved`. */
export function walkTo(
  term: usize,
  axes: usize,
  axisCount: usize,
  moved: usize,
  row: usize,
  running: usize,
  bytes: usize,
): void {
  const multiplies = load<usize>(term + MULTIPLIES) != 0;
  const least = v128.load32_splat(LEAST);
  if (moved == 0)
    fillRow(running, multiplies ? v128.load32_splat(term + POLYNOMIAL) : f32x4.splat(0), bytes);
  for (let a = moved; a + 1 < axisCount; a++) {
    let share = load<usize>(term + SHARES) + levelAt(axes + a * AXIS_BYTES, row, bytes);
    for (let at = running + a * bytes, end = at + bytes; at < end; at += 16, share += 16) {
      const before = v128.load(at);
      const own = v128.load(share);
      v128.store(
        at + bytes,
        multiplies ? f32x4.pmax(least, f32x4.mul(before, own)) : f32x4.add(before, own),
      );
    }
  }
}

/** values += a · b */
export function addProducts(a: usize, b: usize, values: usize, bytes: usize): void {
  for (const end = a + bytes; a < end; a += 32, b += 32, values += 32) {
    v128.store(values, multiplyAdd(v128.load(a), v128.load(b), v128.load(values)));
    v128.store(values, multiplyAdd(v128.load(a, 16), v128.load(b, 16), v128.load(values, 16)), 16);
  }
}

/** A column of `out` for each of the grid's rows from `start` on: see `sumUp`. */
export function roughSumsOnGrid(
  first: usize,
  last: usize,
  scratch: usize,
  terms: usize,
  termCount: usize,
  bytes: usize,
  weights: usize,
  weightCount: usize,
  out: usize,
  outStride: usize,
  axes: usize,
  axisCount: usize,
  start: usize,
): void {
  const fastest = axisCount - 1;
  fillRow(scratch, f32x4.splat(0), bytes);
  for (let i = first; i < last; i++) {
    const row = start + i;
    let moved = i > first ? fastest : 0;
    while (moved > 0 && row % load<usize>(axes + (moved - 1) * AXIS_BYTES + STEP) == 0) moved--;
    const level = levelAt(axes + fastest * AXIS_BYTES, row, bytes);
    for (let t: usize = 0, term = terms; t < termCount; t++, term += TERM_BYTES) {
      const running = scratch + (3 + t * axisCount) * bytes;
      if (moved < fastest || i == first) walkTo(term, axes, axisCount, moved, row, running, bytes);
      const base = running + fastest * bytes;
      const rest = load<usize>(term + SHARES) + level;
      if (load<usize>(term + MULTIPLIES)) addProducts(base, rest, scratch, bytes);
      else addRoughDecay(term, base, rest, scratch + bytes, scratch, bytes);
    }
    sumUp(scratch, bytes, weights, weightCount, out + 8 * i, outStride);
  }
}
