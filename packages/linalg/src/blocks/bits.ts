import { run } from "../threads/run.ts";
import type { Block, Workspace } from "../workspace.ts";

/** Rows of zeros and ones, 64 to an entry of `words`. */
export interface Bits {
  readonly words: Block;
  /** One row: how many ones each has. */
  readonly counts: Block;
}

/** Undefined if any entry is neither 0 nor 1. */
export function packBits(a: Block, workspace: Workspace): Bits | undefined {
  const width = Math.ceil(a.columns / 64);
  const words = workspace.block(a.rows + 3, width).view(0, 0, a.rows, width);
  const counts = workspace.block(1, a.rows);
  const job = { rows: a.rows, cost: 8 * a.rows * a.columns };
  run(
    "packBits",
    job,
    a.address,
    a.strideBytes,
    a.columns,
    words.address,
    words.strideBytes,
    counts.address,
  );
  return counts.row(0).includes(-1) ? undefined : { words, counts };
}

/** outᵢⱼ = the number of bits in which aᵢ and bⱼ differ. */
export function hammingDistances({ words: a }: Bits, { words: b }: Bits, out: Block): void {
  const job = { rows: a.rows, cost: 8 * a.rows * b.rows * a.columns };
  run(
    "hammingDistances",
    job,
    a.address,
    a.strideBytes,
    b.address,
    b.strideBytes,
    out.address,
    out.strideBytes,
    b.rows,
    a.columns,
  );
}

/** Turns each distance d into (s − d) / (s + d), where s = aSizesᵢ + bSizesⱼ; and into 1 where s is 0. */
export function distancesToOverlaps(distances: Block, aSizes: Block, bSizes: Block): void {
  const { rows, columns, address, strideBytes } = distances;
  run(
    "distancesToOverlaps",
    { rows, cost: 16 * rows * columns },
    address,
    strideBytes,
    columns,
    aSizes.address,
    bSizes.address,
  );
}
