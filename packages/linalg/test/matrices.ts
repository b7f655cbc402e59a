import { Matrix, seededRandom, symmetricUpdate } from "../src/index.ts";

export function randomMatrix(rows, columns, seed = 0) {
  const { normal } = seededRandom(seed);
  return new Matrix(rows, columns, new Float64Array(rows * columns).map(normal));
}

export function positiveDefinite(size) {
  const diagonal = new Matrix(size, size);
  for (let i = 0; i < size; i++) diagonal.data[i * (size + 1)] = size;
  return symmetricUpdate(diagonal, randomMatrix(size, size));
}
