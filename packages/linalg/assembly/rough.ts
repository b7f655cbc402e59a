// Weighted sums of decays in float32, four at a time, for ruling candidates out. Nothing of a row's but its sums is stored.
// Rows of a grid mostly differ from the row before in one coordinate, so the others' share of each distance is kept.

import { sumPair } from "./pairs";

/** 2⁻ˣ for |x| ≤ ½, fitted by least squares at Chebyshev points, to within 1e-7 of its size. */
const POWER = memory.data<f32>([
  1.00000007, -0.693146949, 0.240221216, -0.0555074268, 0.0096754694, -0.00132669799,
]);
/** Adding 1.5 · 2²³ rounds to a whole number and leaves it in the low bits. Beyond the second, a decay is as good as 0. */
const REDUCTION = memory.data<f32>([12582912, 50]);

// A term is a row of doubles, which src/rough.ts writes in this order.
const POINTS = 0;
const STRIDE = 8;
const DEPTH = 16;
const OTHERS = 24;
const FASTEST = 32;
const SQUARED = 40;
const ROOT = 48;
const RATE = 56;
const POLYNOMIAL = 64;
const TERM_BYTES = 88;

// @inline
function whole(address: usize): usize {
  return usize(load<f64>(address));
}

// @inline
function splat(address: usize): v128 {
  return f32x4.splat(f32(load<f64>(address)));
}

// @inline
function multiplyAdd(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), c);
}

// @inline
function withGap(sum: v128, own: v128, others: usize, squared: bool): v128 {
  const gap = f32x4.sub(own, v128.load(others));
  return f32x4.add(sum, squared ? f32x4.mul(gap, gap) : f32x4.abs(gap));
}

/** values += the term's decay. `base` holds the distances in all but the fastest coordinate, of the row before if `follows`. */
export function addRoughDecay(
  term: usize,
  row: usize,
  follows: bool,
  base: usize,
  spans: usize,
  values: usize,
  bytes: usize,
): void {
  const stride = whole(term + STRIDE);
  const point = whole(term + POINTS) + row * stride;
  const depth = whole(term + DEPTH);
  const fastest = whole(term + FASTEST);
  const others = whole(term + OTHERS);
  const squared = whole(term + SQUARED) != 0;
  for (let k: usize = 0; follows && k < depth; k++)
    follows = k == fastest || load<f64>(point + 8 * k) == load<f64>(point - stride + 8 * k);
  if (!follows) {
    for (let j: usize = 0; j < bytes; j += 16) v128.store(base + j, f32x4.splat(0));
    for (let k: usize = 0; k < depth; k++) {
      const own = splat(point + 8 * k);
      for (let j: usize = 0, at = others + k * bytes; k != fastest && j < bytes; j += 16)
        v128.store(base + j, withGap(v128.load(base + j), own, at + j, squared));
    }
  }

  const own = splat(point + 8 * fastest);
  const rate = splat(term + RATE);
  const root = whole(term + ROOT) != 0;
  const far = v128.load32_splat(REDUCTION, 4);
  for (let j: usize = 0, at = others + fastest * bytes; j < bytes; j += 16) {
    const distance = withGap(v128.load(base + j), own, at + j, squared);
    v128.store(spans + j, f32x4.pmin(far, f32x4.mul(rate, root ? f32x4.sqrt(distance) : distance)));
  }

  // Processors overlap the turns of short loops best, so each step has one.
  const fractions = spans + bytes;
  const rounder = v128.load32_splat(REDUCTION);
  const p0 = splat(term + POLYNOMIAL),
    p1 = splat(term + POLYNOMIAL + 8),
    p2 = splat(term + POLYNOMIAL + 16);
  for (let j: usize = 0; j < bytes; j += 16) {
    const s = v128.load(spans + j);
    const rounded = f32x4.add(s, rounder);
    v128.store(fractions + j, f32x4.sub(s, f32x4.sub(rounded, rounder)));
    v128.store(
      spans + j,
      i32x4.sub(multiplyAdd(multiplyAdd(p2, s, p1), s, p0), i32x4.shl(rounded, 23)),
    );
  }

  const c0 = v128.load32_splat(POWER),
    c1 = v128.load32_splat(POWER, 4),
    c2 = v128.load32_splat(POWER, 8),
    c3 = v128.load32_splat(POWER, 12),
    c4 = v128.load32_splat(POWER, 16),
    c5 = v128.load32_splat(POWER, 20);
  for (let j: usize = 0; j < bytes; j += 16) {
    const x = v128.load(fractions + j);
    const square = f32x4.mul(x, x);
    const upper = multiplyAdd(multiplyAdd(c5, x, c4), square, multiplyAdd(c3, x, c2));
    const power = multiplyAdd(upper, square, multiplyAdd(c1, x, c0));
    v128.store(values + j, multiplyAdd(v128.load(spans + j), power, v128.load(values + j)));
  }
}

/** With k the sum of the terms: a row of `out` gets w·k for each row w of `weights`, but for the last, max wⱼkⱼ. */
export function roughSums(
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
  const zero = f32x4.splat(0);
  for (let i = first; i < last; i++) {
    for (let j: usize = 0; j < bytes; j += 16) v128.store(scratch + j, zero);
    for (let t: usize = 0; t < termCount; t++) {
      const base = scratch + (t + 3) * bytes;
      addRoughDecay(terms + t * TERM_BYTES, i, i > first, base, scratch + bytes, scratch, bytes);
    }
    let at = weights;
    for (let w: usize = 0; w + 1 < weightCount; w++, at += bytes)
      store<f64>(out + w * outStride + 8 * i, sumOfProducts(at, scratch, bytes));
    store<f64>(out + (weightCount - 1) * outStride + 8 * i, largestProduct(at, scratch, bytes));
  }
}

// @inline
function product(a: usize, b: usize, offset: usize): v128 {
  return f32x4.mul(v128.load(a + offset), v128.load(b + offset));
}

/** Summed in float64, since the weights cancel. */
// @inline
function sumOfProducts(a: usize, b: usize, bytes: usize): f64 {
  let low = f64x2.splat(0),
    high = low;
  for (let j: usize = 0; j < bytes; j += 32) {
    const sums = f32x4.add(product(a, b, j), product(a, b, j + 16));
    low = f64x2.add(low, f64x2.promote_low_f32x4(sums));
    high = f64x2.add(high, f64x2.promote_low_f32x4(v128.shuffle<f64>(sums, sums, 1, 1)));
  }
  return sumPair(f64x2.add(low, high));
}

// @inline
function largestProduct(a: usize, b: usize, bytes: usize): f64 {
  let most = f32x4.splat(0);
  for (let j: usize = 0; j < bytes; j += 32)
    most = f32x4.pmax(most, f32x4.pmax(product(a, b, j), product(a, b, j + 16)));
  most = f32x4.pmax(most, v128.shuffle<f64>(most, most, 1, 1));
  return max(f32x4.extract_lane(most, 0), f32x4.extract_lane(most, 1));
}
