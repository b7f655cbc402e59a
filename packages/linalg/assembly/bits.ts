// Rows of zeros and ones, packed 64 to a word so that comparing two takes a few popcounts.

import { loadPair, storePair } from "./pairs";

/** Packs each row, and writes how many ones it has; or −1 if it holds any other value. */
export function packBits(
  first: usize,
  last: usize,
  _scratch: usize,
  a: usize,
  stride: usize,
  columns: usize,
  words: usize,
  wordStride: usize,
  counts: usize,
): void {
  const end = columns * 8;
  const ones = f64x2.splat(1);
  for (let i = first; i < last; i++) {
    const row = a + i * stride;
    let count: u64 = 0;
    let strays = f64x2.splat(0);
    for (
      let start: usize = 0, target = words + i * wordStride;
      start < end;
      start += 512, target += 8
    ) {
      // Each lane collects every other bit. Any order will do, as long as all rows share it.
      let lanes = i64x2.splat(0);
      for (let j = start, stop = min(end, start + 512); j < stop; j += 16) {
        const pair = loadPair(row, j, end);
        const isOne = f64x2.eq(pair, ones);
        strays = v128.or(strays, v128.andnot(pair, isOne));
        lanes = i64x2.sub(i64x2.add(lanes, lanes), isOne);
      }
      const word = <u64>(i64x2.extract_lane(lanes, 0) | (i64x2.extract_lane(lanes, 1) << 32));
      store<u64>(target, word);
      count += popcnt(word);
    }
    store<f64>(counts + i * 8, v128.any_true(strays) ? -1 : <f64>count);
  }
}

/** outᵢⱼ = the number of bits in which aᵢ and bⱼ differ, four j at a time. */
export function hammingDistances(
  first: usize,
  last: usize,
  _scratch: usize,
  a: usize,
  aStride: usize,
  b: usize,
  bStride: usize,
  out: usize,
  stride: usize,
  columns: usize,
  words: usize,
): void {
  for (let i = first; i < last; i++) {
    for (let j: usize = 0; j < columns; j += 4) {
      hammingTile(
        a + i * aStride,
        b + j * bStride,
        bStride,
        words,
        out + i * stride + j * 8,
        min(4, columns - j),
      );
    }
  }
}

/** Reads four rows of b, so b must have room for three more than it holds. */
export function hammingTile(
  a: usize,
  b: usize,
  stride: usize,
  words: usize,
  out: usize,
  count: usize,
): void {
  let d0: u64 = 0,
    d1: u64 = 0,
    d2: u64 = 0,
    d3: u64 = 0;
  for (const end = a + words * 8; a < end; a += 8, b += 8) {
    const word = load<u64>(a);
    d0 += popcnt(word ^ load<u64>(b));
    d1 += popcnt(word ^ load<u64>(b + stride));
    d2 += popcnt(word ^ load<u64>(b + stride * 2));
    d3 += popcnt(word ^ load<u64>(b + stride * 3));
  }
  store<f64>(out, <f64>(<i32>d0));
  if (count > 1) store<f64>(out, <f64>(<i32>d1), 8);
  if (count > 2) store<f64>(out, <f64>(<i32>d2), 16);
  if (count > 3) store<f64>(out, <f64>(<i32>d3), 24);
}

/** Turns each distance d into (s − d) / (s + d), where s = aSizeᵢ + bSizeⱼ; and into 1 where s is 0. */
export function distancesToOverlaps(
  first: usize,
  last: usize,
  _scratch: usize,
  out: usize,
  stride: usize,
  columns: usize,
  aSizes: usize,
  bSizes: usize,
): void {
  const end = columns * 8;
  for (let i = first; i < last; i++) {
    const row = out + i * stride;
    const size = v128.load64_splat(aSizes + i * 8);
    for (let j: usize = 0; j < end; j += 16) {
      const sizes = f64x2.pmax(
        f64x2.add(size, loadPair(bSizes, j, end)),
        f64x2.splat(f64.MIN_NORMAL_VALUE),
      );
      const distances = loadPair(row, j, end);
      storePair(row, j, end, f64x2.div(f64x2.sub(sizes, distances), f64x2.add(sizes, distances)));
    }
  }
}
