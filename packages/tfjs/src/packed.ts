import type { Matrix } from "@matgpr/linalg";

/** A matrix as `scale` times numbers of at most 1, so that a target's units cannot overflow float32. */
export interface Packed {
  readonly scale: number;
  readonly data: Float32Array;
  readonly shape: [rows: number, columns: number];
}

/** Keeps the first `width` columns. */
export function pack({ rows, columns, data: all }: Matrix, width = columns): Packed {
  let scale = Number.MIN_VALUE;
  for (let at = 0; at < all.length; at++) scale = Math.max(scale, Math.abs(all[at]));
  const data = new Float32Array(rows * width);
  for (let i = 0; i < rows; i++)
    for (let j = 0; j < width; j++) data[i * width + j] = all[i * columns + j] / scale;
  return { scale, data, shape: [rows, width] };
}
