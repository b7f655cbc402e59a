// Decays in float32, four at a time, and their weighted sums, for ruling candidates out.

import { sumPair } from "./pairs";

/** 2⁻ˣ for |x| ≤ ½, fitted by least squares at Chebyshev points, to within 1e-7 of its size. */
const POWER = memory.data<f32>([
  1.00000007, -0.693146949, 0.240221216, -0.0555074268, 0.0096754694, -0.00132669799,
]);
/** Adding 1.5 · 2²³ rounds to a whole number and leaves it in the low bits. Beyond the second, a decay is as good as 0. */
const REDUCTION = memory.data<f32>([12582912, 50]);

// A term is a row of 32-bit words, which src/rough/terms.ts writes: its decay in floats, then in integers where its
// distances come from. They are read as they are used, because V8 would move a conversion into the loops.
const ROOT = 0;
const RATE = 4;
export const POLYNOMIAL = 8;
export const SOURCE = 20;

// @inline
export function multiplyAdd(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), c);
}

/** values += the term's decay of the distances `base` + `rest`. It overwrites two rows at `spans`. */
export function addRoughDecay(
  term: usize,
  base: usize,
  rest: usize,
  spans: usize,
  values: usize,
  bytes: usize,
): void {
  const rate = v128.load32_splat(term + RATE);
  const root = load<usize>(term + ROOT) != 0;
  const far = v128.load32_splat(REDUCTION, 4);
  for (let j: usize = 0; j < bytes; j += 16) {
    const distance = f32x4.add(v128.load(base + j), v128.load(rest + j));
    v128.store(spans + j, f32x4.pmin(far, f32x4.mul(rate, root ? f32x4.sqrt(distance) : distance)));
  }

  // Processors overlap the turns of short loops best, so each step has one.
  const fractions = spans + bytes;
  const rounder = v128.load32_splat(REDUCTION);
  const p0 = v128.load32_splat(term + POLYNOMIAL),
    p1 = v128.load32_splat(term + POLYNOMIAL + 4),
    p2 = v128.load32_splat(term + POLYNOMIAL + 8);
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

/** Down a column of `out`: w·values for each row w of `weights`, but for the last, max wⱼ valuesⱼ. Clears the values. */
export function sumUp(
  values: usize,
  bytes: usize,
  weights: usize,
  weightCount: usize,
  out: usize,
  outStride: usize,
): void {
  for (let w: usize = 1; w < weightCount; w++, weights += bytes, out += outStride)
    store<f64>(out, sumOfProducts(weights, values, bytes));
  store<f64>(out, largestProduct(weights, values, bytes));
  fillRow(values, f32x4.splat(0), bytes);
}

// @inline
export function fillRow(row: usize, value: v128, bytes: usize): void {
  for (let j: usize = 0; j < bytes; j += 32) {
    v128.store(row + j, value);
    v128.store(row + j, value, 16);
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
  for (const end = a + bytes; a < end; a += 64, b += 64) {
    const first = f32x4.add(product(a, b, 0), product(a, b, 16));
    const sums = f32x4.add(first, f32x4.add(product(a, b, 32), product(a, b, 48)));
    low = f64x2.add(low, f64x2.promote_low_f32x4(sums));
    high = f64x2.add(high, f64x2.promote_low_f32x4(v128.shuffle<f64>(sums, sums, 1, 1)));
  }
  return sumPair(f64x2.add(low, high));
}

// @inline
function largestProduct(a: usize, b: usize, bytes: usize): f64 {
  let most = f32x4.splat(0);
  for (const end = a + bytes; a < end; a += 64, b += 64) {
    const first = f32x4.pmax(product(a, b, 0), product(a, b, 16));
    most = f32x4.pmax(most, f32x4.pmax(first, f32x4.pmax(product(a, b, 32), product(a, b, 48))));
  }
  most = f32x4.pmax(most, v128.shuffle<f64>(most, most, 1, 1));
  return max(f32x4.extract_lane(most, 0), f32x4.extract_lane(most, 1));
}
