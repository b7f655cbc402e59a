import { loadPair, multiplyAdd, storePair, sumPair } from "./pairs";

/** outᵢ = Σⱼ aᵢⱼ bᵢⱼ. With a zero stride for b, this is a matrix times a vector. */
export function rowDots(
  first: usize,
  last: usize,
  _scratch: usize,
  a: usize,
  aStride: usize,
  b: usize,
  bStride: usize,
  columns: usize,
  out: usize,
): void {
  const end = columns * 8;
  for (let i = first; i < last; i++) {
    const left = a + i * aStride;
    const right = b + i * bStride;
    let even = f64x2.splat(0),
      odd = even;
    let j: usize = 0;
    for (; j + 32 <= end; j += 32) {
      even = multiplyAdd(v128.load(left + j), v128.load(right + j), even);
      odd = multiplyAdd(v128.load(left + j, 16), v128.load(right + j, 16), odd);
    }
    for (; j < end; j += 16)
      even = multiplyAdd(loadPair(left, j, end), loadPair(right, j, end), even);
    store<f64>(out + 8 * i, sumPair(f64x2.add(even, odd)));
  }
}

export function clear(
  first: usize,
  last: usize,
  _scratch: usize,
  a: usize,
  stride: usize,
  columns: usize,
): void {
  const end = columns * 8;
  for (let i = first; i < last; i++) {
    for (let j: usize = 0; j < end; j += 16) storePair(a + i * stride, j, end, f64x2.splat(0));
  }
}

/** outᵢⱼ += scale · aᵢⱼ bᵢⱼ */
export function addElementProducts(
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
  scale: f64,
): void {
  const end = columns * 8;
  const scales = f64x2.splat(scale);
  for (let i = first; i < last; i++) {
    const row = out + i * stride;
    for (let j: usize = 0; j < end; j += 16) {
      const product = f64x2.mul(
        loadPair(a + i * aStride, j, end),
        loadPair(b + i * bStride, j, end),
      );
      storePair(row, j, end, multiplyAdd(product, scales, loadPair(row, j, end)));
    }
  }
}

/** outᵢⱼ = (aᵢₖ − centre) · factor, where row j of `recipe` holds k, centre and factor. */
export function gatherColumns(
  first: usize,
  last: usize,
  _scratch: usize,
  a: usize,
  aStride: usize,
  out: usize,
  stride: usize,
  columns: usize,
  recipe: usize,
): void {
  // Eight rows at a time: few enough to stay in cache, and enough to repay reading the recipe.
  for (; first < last; first += 8) {
    const rows = min(8, last - first);
    for (let j: usize = 0, step = recipe; j < columns; j++, step += 24) {
      let source = a + first * aStride + <usize>load<f64>(step) * 8;
      let target = out + first * stride + j * 8;
      const centre = load<f64>(step, 8);
      const factor = load<f64>(step, 16);
      for (let i: usize = 0; i < rows; i++, source += aStride, target += stride) {
        store<f64>(target, (load<f64>(source) - centre) * factor);
      }
    }
  }
}
