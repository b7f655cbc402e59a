// f = (p₀ + p₁s + p₂s²) · exp(−s) of every distance d, with s = rate · d or rate · √d.
// A row goes through the steps in segments that stay in the level-1 cache.

import { beginExp, finishExp } from "./exp";
import { loadPair, multiplyAdd, storePair, sumPair } from "./pairs";

/** Beyond this s counts as this: f is about 1e-83, and its products are not yet slow subnormals. */
const FAR: f64 = 200;
/** Below this s the points coincide, and dividing by s would only magnify rounding errors. */
const NEAR: f64 = 1e-7;
const SEGMENT: usize = 4096;
/** Scratch for a pair of entries: exp(−s) at 0, work space at 16, and s at 32. */
const SLOT: usize = 48;

/** Fills one slot for each pair of distances in `bytes`. */
export function fillSlots(
  distances: usize,
  bytes: usize,
  slots: usize,
  rate: f64,
  root: bool,
): void {
  const rates = f64x2.splat(rate);
  let slot = slots;
  for (let j: usize = 0; j < bytes; j += 16, slot += SLOT) {
    const distance = loadPair(distances, j, bytes);
    const s = f64x2.pmin(
      f64x2.splat(FAR),
      f64x2.mul(rates, root ? f64x2.sqrt(distance) : distance),
    );
    v128.store(slot, s, 32);
    beginExp(f64x2.neg(s), slot);
  }
  for (; slots < slot; slots += SLOT) v128.store(slots, finishExp(slots));
}

// @inline
function quadratic(s: v128, p0: v128, p1: v128, p2: v128): v128 {
  return multiplyAdd(multiplyAdd(p2, s, p1), s, p0);
}

/** out += f */
export function addDecay(
  first: usize,
  last: usize,
  scratch: usize,
  distances: usize,
  distanceStride: usize,
  out: usize,
  outStride: usize,
  columns: usize,
  rate: f64,
  root: bool,
  p0: f64,
  p1: f64,
  p2: f64,
): void {
  const v0 = f64x2.splat(p0),
    v1 = f64x2.splat(p1),
    v2 = f64x2.splat(p2);
  for (let i = first; i < last; i++) {
    for (let start: usize = 0; start < columns * 8; start += SEGMENT) {
      const end = min(SEGMENT, columns * 8 - start);
      const target = out + i * outStride + start;
      fillSlots(distances + i * distanceStride + start, end, scratch, rate, root);
      for (let j: usize = 0, slot = scratch; j < end; j += 16, slot += SLOT) {
        const polynomial = quadratic(v128.load(slot, 32), v0, v1, v2);
        storePair(
          target,
          j,
          end,
          multiplyAdd(polynomial, v128.load(slot), loadPair(target, j, end)),
        );
      }
    }
  }
}

/**
 * Three rows of `sums`, with an entry for each row: Σ w f, Σ w s f′(s), and Σ w ∂f/∂d.
 * The last one, and its terms in `slopes`, only if that address is not 0.
 */
export function weighDecay(
  first: usize,
  last: usize,
  scratch: usize,
  distances: usize,
  distanceStride: usize,
  weights: usize,
  weightStride: usize,
  columns: usize,
  rate: f64,
  root: bool,
  p0: f64,
  p1: f64,
  p2: f64,
  sums: usize,
  sumStride: usize,
  slopes: usize,
  slopeStride: usize,
): void {
  const v0 = f64x2.splat(p0),
    v1 = f64x2.splat(p1),
    v2 = f64x2.splat(p2);
  // f′(s) = (p′ − p) exp(−s)
  const q0 = f64x2.splat(p1 - p0),
    q1 = f64x2.splat(2 * p2 - p1),
    q2 = f64x2.splat(-p2);
  // ∂s/∂d is rate² / 2s with the root, and rate without.
  const chain = f64x2.splat(root ? (rate * rate) / 2 : rate);
  for (let i = first; i < last; i++) {
    let values = f64x2.splat(0),
      stretches = values,
      slopeSum = values;
    for (let start: usize = 0; start < columns * 8; start += SEGMENT) {
      const end = min(SEGMENT, columns * 8 - start);
      const distanceRow = distances + i * distanceStride + start;
      const weightRow = weights + i * weightStride + start;
      fillSlots(distanceRow, end, scratch, rate, root);
      for (let j: usize = 0, slot = scratch; j < end; j += 16, slot += SLOT) {
        const s = v128.load(slot, 32);
        const weighted = f64x2.mul(loadPair(weightRow, j, end), v128.load(slot));
        const derivative = f64x2.mul(quadratic(s, q0, q1, q2), weighted);
        values = multiplyAdd(quadratic(s, v0, v1, v2), weighted, values);
        stretches = multiplyAdd(s, derivative, stretches);
        if (slopes) {
          let slope = f64x2.mul(derivative, chain);
          if (root) slope = v128.and(f64x2.div(slope, s), f64x2.gt(s, f64x2.splat(NEAR)));
          slopeSum = f64x2.add(slopeSum, slope);
          storePair(slopes + i * slopeStride + start, j, end, slope);
        }
      }
    }
    store<f64>(sums + i * 8, sumPair(values));
    store<f64>(sums + sumStride + i * 8, sumPair(stretches));
    store<f64>(sums + sumStride * 2 + i * 8, sumPair(slopeSum));
  }
}
