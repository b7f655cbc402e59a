// Two neighbouring entries at a time. The odd one at the end of a row takes the same arithmetic,
// with zero in the second lane.

// @inline
export function loadPair(row: usize, offset: usize, end: usize): v128 {
  return offset + 8 < end ? v128.load(row + offset) : v128.load64_zero(row + offset);
}

// @inline
export function storePair(row: usize, offset: usize, end: usize, pair: v128): void {
  if (offset + 8 < end) v128.store(row + offset, pair);
  else v128.store64_lane(row + offset, pair, 0);
}

// @inline
export function sumPair(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

/** a·b + c, rounded twice: fused multiply-add would give other bits on other machines. */
// @inline
export function multiplyAdd(a: v128, b: v128, c: v128): v128 {
  return f64x2.add(f64x2.mul(a, b), c);
}
