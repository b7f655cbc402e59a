// Rough sums at points that are listed. Those of a pool mostly differ from the row before in one
// coordinate, so the others' share of each distance is kept.

import { addRoughDecay, fillRow, SOURCE, sumUp } from "./rough-decay";

// The rest of a term, which src/rough/points.ts writes.
const POINTS = SOURCE;
const STRIDE = SOURCE + 4;
const DEPTH = SOURCE + 8;
const OTHERS = SOURCE + 12;
const FASTEST = SOURCE + 16;
const SQUARED = SOURCE + 20;
const TERM_BYTES = SOURCE + 24;

/** Writes each of the others' gap in coordinate k, or adds it. */
// @inline
function gaps(term: usize, point: usize, k: usize, add: bool, out: usize, bytes: usize): void {
  const own = f32x4.splat(f32(load<f64>(point + 8 * k)));
  const others = load<usize>(term + OTHERS) + k * bytes;
  const squared = load<usize>(term + SQUARED) != 0;
  for (let j: usize = 0; j < bytes; j += 16) {
    const gap = f32x4.sub(own, v128.load(others + j));
    const size = squared ? f32x4.mul(gap, gap) : f32x4.abs(gap);
    v128.store(out + j, add ? f32x4.add(v128.load(out + j), size) : size);
  }
}

/** `rest` gets the distances in the fastest coordinate, and `base` those in the others. It has the last row's, if this `follows`. */
export function measureRow(
  term: usize,
  row: usize,
  follows: bool,
  base: usize,
  rest: usize,
  bytes: usize,
): void {
  const stride = load<usize>(term + STRIDE);
  const point = load<usize>(term + POINTS) + row * stride;
  const depth = load<usize>(term + DEPTH);
  const fastest = load<usize>(term + FASTEST);
  for (let k: usize = 0; follows && k < depth; k++)
    follows = k == fastest || load<f64>(point + 8 * k) == load<f64>(point - stride + 8 * k);
  if (!follows) {
    fillRow(base, f32x4.splat(0), bytes);
    for (let k: usize = 0; k < depth; k++)
      if (k != fastest) gaps(term, point, k, true, base, bytes);
  }
  gaps(term, point, fastest, false, rest, bytes);
}

/** A column of `out` for each point: see `sumUp`. */
export function roughSumsAtPoints(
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
): void {
  const spans = scratch + bytes;
  fillRow(scratch, f32x4.splat(0), bytes);
  for (let i = first; i < last; i++) {
    for (let t: usize = 0, term = terms; t < termCount; t++, term += TERM_BYTES) {
      const base = scratch + (t + 3) * bytes;
      measureRow(term, i, i > first, base, spans, bytes);
      addRoughDecay(term, base, spans, spans, scratch, bytes);
    }
    sumUp(scratch, bytes, weights, weightCount, out + 8 * i, outStride);
  }
}
