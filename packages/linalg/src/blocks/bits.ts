import { run } from "../threads/run.ts";
import { type Block, type Workspace, withWorkspace } from "../workspace.ts";
import { clear } from "./elementwise.ts";

/** Rows of zeros and ones, as the places of the ones. */
export interface Bits {
  readonly columns: number;
  readonly lists: Block;
  /** One row: how many ones each has. */
  readonly counts: Block;
}

/** Undefined if any entry is neither 0 nor 1. */
export function toBits(
  { address, strideBytes, rows, columns }: Block,
  workspace: Workspace,
): Bits | undefined {
  const lists = workspace.block(rows, Math.ceil(columns / 2));
  const counts = workspace.block(1, rows);
  run(
    "listOnes",
    { rows, cost: 8 * rows * columns },
    address,
    strideBytes,
    columns,
    lists.address,
    lists.strideBytes,
    counts.address,
  );
  return counts.row(0).includes(-1) ? undefined : { columns, lists, counts };
}

/** outᵢⱼ = the number of columns in which aᵢ and bⱼ differ. */
export function hammingDistances(a: Bits, b: Bits, out: Block): void {
  const where = ({ lists, counts }: Bits): number[] => [
    lists.address,
    lists.strideBytes,
    counts.address,
  ];
  withWorkspace((workspace) => {
    const { address, strideBytes } = clear(
      workspace.block(Math.ceil(out.columns / 64), 8 * b.columns),
    );
    run("fillPanels", { rows: out.columns, cost: 0 }, ...where(b), address, strideBytes);
    const job = { rows: out.rows, cost: 30 * out.rows * out.columns, packs: true };
    run(
      "hammingDistances",
      job,
      ...where(a),
      address,
      strideBytes,
      b.counts.address,
      out.address,
      out.strideBytes,
      out.columns,
    );
  });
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
