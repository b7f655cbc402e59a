import { Matrix, range, seededRandom } from "@matgpr/linalg";

export interface Sample {
  readonly x: Matrix;
  readonly y: Float64Array;
}

/** Changes every benchmark's inputs, to check that nothing is tuned to them. */
const SEED = Number(process.env.BENCH_SEED ?? 1);

/** Friedman's (1991) first function with unit noise: five inputs matter and the others do not. */
export function friedman(rows: number, columns: number, stream: number): Sample {
  const { uniform, normal } = seededRandom(10 * SEED + stream);
  const x = new Matrix(rows, columns, new Float64Array(rows * columns).map(uniform));
  const y = Float64Array.from(range(rows), (row) => {
    const [a, b, c, d, e] = x.row(row);
    return 10 * Math.sin(Math.PI * a * b) + 20 * (c - 0.5) ** 2 + 10 * d + 5 * e + normal();
  });
  return { x, y };
}
