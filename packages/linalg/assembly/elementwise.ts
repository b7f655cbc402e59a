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
  for (let j: usize = 0; j < columns; j++, recipe += 24) {
    const source = a + 8 * <usize>load<f64>(recipe);
    const centre = load<f64>(recipe, 8);
    const factor = load<f64>(recipe, 16);
    for (let i = first; i < last; i++) {
      store<f64>(out + i * stride + 8 * j, (load<f64>(source + i * aStride) - centre) * factor);
    }
  }
}
