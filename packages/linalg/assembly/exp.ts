// exp x = 2ᵏ · exp r, with k = round(x / ln 2) and |r| ≤ ½ ln 2.
// exp r is its [6/6] Padé approximant, whose error there is below 2e-19.

import { loadPair, multiplyAdd, storePair } from "./pairs";

/** Adding 1.5 · 2⁵² rounds to a whole number and leaves it in the low bits. */
const ROUNDER: f64 = 6755399441055744;

// Constants are read from memory because V8 would rebuild a literal vector on every turn of a loop.
// The last two are −ln 2 in parts; the first part has so few bits that k times it is exact.
const REDUCTION = memory.data<f64>([
  6755399441055744, 1.4426950408889634, -0.693145751953125, -1.4286068203094173e-6,
]);
/** The approximant's coefficients, from that of r⁰ to that of r⁵. */
const PADE = memory.data<f64>([665280, 332640, 75600, 10080, 840, 42]);

// @inline
function constant(table: usize, index: usize): v128 {
  return v128.load64_splat(table + index * 8);
}

// @inline
function roundedExponent(x: v128): v128 {
  return multiplyAdd(x, constant(REDUCTION, 1), constant(REDUCTION, 0));
}

// @inline
function remainder(x: v128, rounded: v128): v128 {
  const k = f64x2.sub(rounded, constant(REDUCTION, 0));
  return multiplyAdd(k, constant(REDUCTION, 3), multiplyAdd(k, constant(REDUCTION, 2), x));
}

// @inline
function smallExp(r: v128): v128 {
  const r2 = f64x2.mul(r, r);
  let odd = multiplyAdd(r2, constant(PADE, 5), constant(PADE, 3));
  let even = multiplyAdd(f64x2.add(r2, constant(PADE, 4)), r2, constant(PADE, 2));
  odd = f64x2.mul(r, multiplyAdd(odd, r2, constant(PADE, 1)));
  even = multiplyAdd(even, r2, constant(PADE, 0));
  return f64x2.div(f64x2.add(even, odd), f64x2.sub(even, odd));
}

/**
 * exp x for |x| ≤ 700, where 2ᵏ can be added straight to the exponent's bits. It comes in two steps,
 * meant for separate loops, because the processor overlaps short turns better than long ones.
 * This one leaves r and k in the 32 bytes at `slot`.
 */
// @inline
export function beginExp(x: v128, slot: usize): void {
  const rounded = roundedExponent(x);
  v128.store(slot, remainder(x, rounded));
  v128.store(slot, i64x2.shl(rounded, 52), 16);
}

// @inline
export function finishExp(slot: usize): v128 {
  return i64x2.add(smallExp(v128.load(slot)), v128.load(slot, 16));
}

// @inline
function powerOfTwo(k: v128): v128 {
  return i64x2.shl(f64x2.add(k, f64x2.splat(ROUNDER + 1023)), 52);
}

/** exp of every entry, in place. 2ᵏ comes in two halves, so overflow and underflow come out right. */
export function exponentiate(
  first: usize,
  last: usize,
  _scratch: usize,
  a: usize,
  stride: usize,
  columns: usize,
): void {
  const end = columns * 8;
  for (let i = first; i < last; i++) {
    const row = a + i * stride;
    for (let j: usize = 0; j < end; j += 16) {
      const x = f64x2.pmin(f64x2.pmax(loadPair(row, j, end), f64x2.splat(-750)), f64x2.splat(710));
      const rounded = roundedExponent(x);
      const k = f64x2.sub(rounded, f64x2.splat(ROUNDER));
      const half = f64x2.floor(f64x2.mul(k, f64x2.splat(0.5)));
      const partial = f64x2.mul(smallExp(remainder(x, rounded)), powerOfTwo(half));
      storePair(row, j, end, f64x2.mul(partial, powerOfTwo(f64x2.sub(k, half))));
    }
  }
}
