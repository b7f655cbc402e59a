import { MANHATTAN } from "../src/layout";
import { loadPair, multiplyAdd, storePair, sumPair } from "./pairs";
import { multiply } from "./product";

/** A squared distance below this share of the squared norms has lost too many digits to be kept. */
const CANCELLED: f64 = 1e-4;

/** |a − b|² = |a|² + |b|² − 2 a·b, summed term by term for the few pairs where that cancels. */
export function squaredDistances(
  first: usize,
  last: usize,
  scratch: usize,
  a: usize,
  aStride: usize,
  b: usize,
  bStride: usize,
  out: usize,
  stride: usize,
  columns: usize,
  depth: usize,
  aNorms: usize,
  bNorms: usize,
): void {
  multiply(first, last, scratch, a, aStride, 8, b, bStride, 8, out, stride, columns, depth, -2, 0);
  const end = columns * 8;
  const cancelled = f64x2.splat(CANCELLED);
  for (let i = first; i < last; i++) {
    const row = out + i * stride;
    const norm = v128.load64_splat(aNorms + 8 * i);
    for (let j: usize = 0; j < end; j += 16) {
      const norms = f64x2.add(norm, loadPair(bNorms, j, end));
      const distances = f64x2.add(norms, loadPair(row, j, end));
      storePair(row, j, end, distances);
      const doubtful = i64x2.bitmask(f64x2.lt(distances, f64x2.mul(norms, cancelled)));
      if (!doubtful) continue;
      const point = a + i * aStride;
      const other = b + (j >> 3) * bStride;
      if (doubtful & 1) store<f64>(row + j, squaredGap(point, other, depth));
      if (doubtful & 2) store<f64>(row + j, squaredGap(point, other + bStride, depth), 8);
    }
  }
}

// @inline
function squaredGap(a: usize, b: usize, depth: usize): f64 {
  let sum = f64x2.splat(0);
  for (let k: usize = 0, end = depth * 8; k < end; k += 16) {
    const gap = f64x2.sub(loadPair(a, k, end), loadPair(b, k, end));
    sum = multiplyAdd(gap, gap, sum);
  }
  return sumPair(sum);
}

export function manhattanDistances(
  first: usize,
  last: usize,
  scratch: usize,
  a: usize,
  aStride: usize,
  b: usize,
  bStride: usize,
  out: usize,
  stride: usize,
  columns: usize,
  depth: usize,
): void {
  multiply(
    first,
    last,
    scratch,
    a,
    aStride,
    8,
    b,
    bStride,
    8,
    out,
    stride,
    columns,
    depth,
    1,
    MANHATTAN,
  );
}
