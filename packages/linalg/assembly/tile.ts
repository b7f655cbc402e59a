// The innermost loop: a 4×4 tile of the result, held in eight SIMD registers.
// Its operands are strips, four rows interleaved so that each step reads 32 consecutive bytes.
// See Goto & van de Geijn (2008), "Anatomy of high-performance matrix multiplication".

import { multiplyAdd } from "./pairs";

/** Bytes in one step of a strip. */
export const STEP: usize = 32;

/** Copies `count` ≤ 4 lines of `depth` entries into a strip, filling absent lines with zeros. */
export function pack(
  source: usize,
  lineStride: usize,
  depthStride: usize,
  count: usize,
  depth: usize,
  strip: usize,
): void {
  const end = strip + depth * STEP;
  if (count == 4 && lineStride == 8) {
    for (; strip < end; strip += STEP, source += depthStride) {
      v128.store(strip, v128.load(source));
      v128.store(strip, v128.load(source, 16), 16);
    }
  } else if (count == 4 && depthStride == 8) {
    for (; strip + STEP < end; strip += 2 * STEP, source += 16) {
      const a = v128.load(source);
      const b = v128.load(source + lineStride);
      const c = v128.load(source + 2 * lineStride);
      const d = v128.load(source + 3 * lineStride);
      v128.store(strip, v128.shuffle<f64>(a, b, 0, 2));
      v128.store(strip, v128.shuffle<f64>(c, d, 0, 2), 16);
      v128.store(strip, v128.shuffle<f64>(a, b, 1, 3), 32);
      v128.store(strip, v128.shuffle<f64>(c, d, 1, 3), 48);
    }
  }
  for (; strip < end; strip += STEP, source += depthStride) {
    for (let line: usize = 0; line < 4; line++) {
      store<f64>(strip + 8 * line, line < count ? load<f64>(source + line * lineStride) : 0);
    }
  }
}

/** Copies a strip back into `count` rows. */
export function unpack(
  strip: usize,
  count: usize,
  depth: usize,
  target: usize,
  stride: usize,
): void {
  const end = strip + depth * STEP;
  for (; count == 4 && strip + STEP < end; strip += 2 * STEP, target += 16) {
    const ab0 = v128.load(strip),
      cd0 = v128.load(strip, 16);
    const ab1 = v128.load(strip, 32),
      cd1 = v128.load(strip, 48);
    v128.store(target, v128.shuffle<f64>(ab0, ab1, 0, 2));
    v128.store(target + stride, v128.shuffle<f64>(ab0, ab1, 1, 3));
    v128.store(target + 2 * stride, v128.shuffle<f64>(cd0, cd1, 0, 2));
    v128.store(target + 3 * stride, v128.shuffle<f64>(cd0, cd1, 1, 3));
  }
  for (; strip < end; strip += STEP, target += 8) {
    for (let line: usize = 0; line < count; line++)
      store<f64>(target + line * stride, load<f64>(strip + line * 8));
  }
}

// @inline
function combine(manhattan: bool, a: v128, b: v128, sum: v128): v128 {
  return f64x2.add(sum, manhattan ? f64x2.abs(f64x2.sub(a, b)) : f64x2.mul(a, b));
}

// @inline
function storeRow(row: usize, left: v128, right: v128, scale: v128, add: bool): void {
  if (add) {
    v128.store(row, multiplyAdd(left, scale, v128.load(row)));
    v128.store(row, multiplyAdd(right, scale, v128.load(row, 16)), 16);
  } else {
    v128.store(row, f64x2.mul(left, scale));
    v128.store(row, f64x2.mul(right, scale), 16);
  }
}

// @inline
function tile(
  manhattan: bool,
  a: usize,
  b: usize,
  depth: usize,
  c: usize,
  stride: usize,
  scale: f64,
  add: bool,
): void {
  const zero = f64x2.splat(0);
  let c00 = zero,
    c01 = zero,
    c10 = zero,
    c11 = zero;
  let c20 = zero,
    c21 = zero,
    c30 = zero,
    c31 = zero;
  for (const end = a + depth * STEP; a < end; a += STEP, b += STEP) {
    const b0 = v128.load(b);
    const b1 = v128.load(b, 16);
    let entry = v128.load64_splat(a);
    c00 = combine(manhattan, entry, b0, c00);
    c01 = combine(manhattan, entry, b1, c01);
    entry = v128.load64_splat(a, 8);
    c10 = combine(manhattan, entry, b0, c10);
    c11 = combine(manhattan, entry, b1, c11);
    entry = v128.load64_splat(a, 16);
    c20 = combine(manhattan, entry, b0, c20);
    c21 = combine(manhattan, entry, b1, c21);
    entry = v128.load64_splat(a, 24);
    c30 = combine(manhattan, entry, b0, c30);
    c31 = combine(manhattan, entry, b1, c31);
  }
  const scales = f64x2.splat(scale);
  storeRow(c, c00, c01, scales, add);
  storeRow(c + stride, c10, c11, scales, add);
  storeRow(c + 2 * stride, c20, c21, scales, add);
  storeRow(c + 3 * stride, c30, c31, scales, add);
}

/** cᵢⱼ = scale · Σₖ aᵢₖ bⱼₖ, plus the old cᵢⱼ if `add`. */
export function productTile(
  a: usize,
  b: usize,
  depth: usize,
  c: usize,
  stride: usize,
  scale: f64,
  add: bool,
): void {
  tile(false, a, b, depth, c, stride, scale, add);
}

/** The same with |aᵢₖ − bⱼₖ| in place of the product. */
export function manhattanTile(
  a: usize,
  b: usize,
  depth: usize,
  c: usize,
  stride: usize,
  scale: f64,
  add: bool,
): void {
  tile(true, a, b, depth, c, stride, scale, add);
}
