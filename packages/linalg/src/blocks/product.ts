import { ADD, LOWER_RESULT, UPPER_LEFT_OPERAND } from "../layout.ts";
import { checkShape } from "../matrix.ts";
import { run } from "../threads/run.ts";
import type { Block } from "../workspace.ts";

export interface ProductOptions {
  readonly transposeA?: boolean;
  readonly transposeB?: boolean;
  readonly scale?: number;
  /** Add to `out` rather than overwrite it. */
  readonly add?: boolean;
  /** Only the lower triangle of `out` is wanted; entries above it become undefined. */
  readonly lower?: boolean;
  /** A is square and upper triangular, so its zeros can be skipped. */
  readonly upperA?: boolean;
}

/** out = scale · A B */
export function multiply(a: Block, b: Block, out: Block, options: ProductOptions = {}): void {
  const { transposeA, transposeB, scale = 1, add, lower, upperA } = options;
  const { rows, columns } = out;
  const depth = transposeA ? a.rows : a.columns;
  if (
    rows !== (transposeA ? a.columns : a.rows) ||
    columns !== (transposeB ? b.rows : b.columns) ||
    depth !== (transposeB ? b.columns : b.rows)
  ) {
    checkShape(false, `a product of ${a.rows}×${a.columns} and ${b.rows}×${b.columns}`);
  }
  run(
    "multiply",
    { rows, cost: rows * columns * (depth + 4) * (lower || upperA ? 1 : 2), packs: true },
    a.address,
    transposeA ? 8 : a.strideBytes,
    transposeA ? a.strideBytes : 8,
    b.address,
    transposeB ? b.strideBytes : 8,
    transposeB ? 8 : b.strideBytes,
    out.address,
    out.strideBytes,
    columns,
    depth,
    scale,
    (add ? ADD : 0) | (lower ? LOWER_RESULT : 0) | (upperA ? UPPER_LEFT_OPERAND : 0),
  );
}

/** The lower triangle of out += scale · A Aᵀ */
export function symmetricUpdate(a: Block, out: Block, scale: number): void {
  multiply(a, a, out, { transposeB: true, scale, add: true, lower: true });
}

/** Copies the lower triangle over the upper one. */
export function mirrorLower({ data, offset, rows, stride }: Block): void {
  for (let i = 1; i < rows; i++) {
    for (let j = 0; j < i; j++) data[offset + j * stride + i] = data[offset + i * stride + j];
  }
}
