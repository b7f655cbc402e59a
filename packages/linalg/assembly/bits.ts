// Rows of zeros and ones, most of them zeros. One side of a comparison lists where its ones are. The other
// is laid out in panels: for 64 rows at a time, a cache line for each column with a byte for each row.
// So one line added for each listed one counts the ones in common with 64 rows.
// The last step, from distances to overlaps, serves counts as well.

import { loadPair, storePair } from "./pairs";

/** Lists each row's ones as 32-bit column numbers, and writes how many it has; or −1 if it holds any other value. */
export function listOnes(
  first: usize,
  last: usize,
  _scratch: usize,
  a: usize,
  stride: usize,
  columns: usize,
  lists: usize,
  listStride: usize,
  counts: usize,
): void {
  for (let i = first; i < last; i++) {
    const row = a + i * stride;
    const list = lists + i * listStride;
    let count = 0;
    for (let start: usize = 0; start < columns && count >= 0; start += 4) {
      const at = row + start * 8;
      if (start + 4 <= columns && !v128.any_true(v128.or(v128.load(at), v128.load(at, 16))))
        continue;
      for (let j = start; j < min(columns, start + 4) && count >= 0; j++) {
        const value = load<f64>(row + j * 8);
        if (value == 1) store<u32>(list + 4 * count++, <u32>j);
        else if (value != 0) count = -1;
      }
    }
    store<f64>(counts + i * 8, <f64>count);
  }
}

/** Sets the bytes of listed ones in panels that start as zeros. */
export function fillPanels(
  first: usize,
  last: usize,
  _scratch: usize,
  lists: usize,
  listStride: usize,
  counts: usize,
  panels: usize,
  panelStride: usize,
): void {
  for (let i = first; i < last; i++) {
    const bytes = panels + (i >> 6) * panelStride + (i & 63);
    const end = <usize>load<f64>(counts + i * 8) * 4;
    for (let at: usize = 0; at < end; at += 4)
      store<u8>(bytes + <usize>load<u32>(lists + i * listStride + at) * 64, 1);
  }
}

/** outᵢⱼ = the number of columns in which aᵢ and bⱼ differ: their ones, less twice those in common. */
export function hammingDistances(
  first: usize,
  last: usize,
  scratch: usize,
  lists: usize,
  listStride: usize,
  aCounts: usize,
  panels: usize,
  panelStride: usize,
  bCounts: usize,
  out: usize,
  stride: usize,
  columns: usize,
): void {
  for (let j: usize = 0; j < columns; j += 64, panels += panelStride) {
    const end = min(64, columns - j) * 8;
    for (let i = first; i < last; i++) {
      const count = load<f64>(aCounts + i * 8);
      countCommon(lists + i * listStride, <usize>count, panels, scratch);
      for (let at: usize = 0; at < end; at += 16) {
        const common = f64x2.convert_low_i32x4_s(v128.load64_zero(scratch + (at >> 1)));
        const ones = f64x2.add(f64x2.splat(count), loadPair(bCounts + j * 8, at, end));
        storePair(out + i * stride + j * 8, at, end, f64x2.sub(ones, f64x2.add(common, common)));
      }
    }
  }
}

/** Writes 64 counts of 32 bits. They are gathered in bytes, so 255 lines at most at a time. */
export function countCommon(list: usize, length: usize, panel: usize, counts: usize): void {
  const zero = i8x16.splat(0);
  for (let at: usize = 0; at < 256; at += 16) v128.store(counts + at, zero);
  for (const end = list + length * 4; list < end; ) {
    let c0 = zero,
      c1 = zero,
      c2 = zero,
      c3 = zero;
    for (const stop = min(end, list + 255 * 4); list < stop; list += 4) {
      const line = panel + <usize>load<u32>(list) * 64;
      c0 = i8x16.add(c0, v128.load(line));
      c1 = i8x16.add(c1, v128.load(line, 16));
      c2 = i8x16.add(c2, v128.load(line, 32));
      c3 = i8x16.add(c3, v128.load(line, 48));
    }
    addBytes(c0, counts);
    addBytes(c1, counts + 64);
    addBytes(c2, counts + 128);
    addBytes(c3, counts + 192);
  }
}

// @inline
function addBytes(bytes: v128, counts: usize): void {
  addShorts(i16x8.extend_low_i8x16_u(bytes), counts);
  addShorts(i16x8.extend_high_i8x16_u(bytes), counts + 32);
}

// @inline
function addShorts(shorts: v128, counts: usize): void {
  v128.store(counts, i32x4.add(v128.load(counts), i32x4.extend_low_i16x8_u(shorts)));
  v128.store(counts, i32x4.add(v128.load(counts, 16), i32x4.extend_high_i16x8_u(shorts)), 16);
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
