import { checkShape } from "../matrix.ts";
import { run } from "../threads/run.ts";
import { type Block, withWorkspace } from "../workspace.ts";
import { rowDotsInto } from "./elementwise.ts";

function runPairwise(name: string, a: Block, b: Block, out: Block, ...extra: number[]): void {
  if (a.columns !== b.columns)
    checkShape(false, `points of ${a.columns} and ${b.columns} coordinates`);
  const job = { rows: a.rows, cost: 2 * a.rows * b.rows * (a.columns + 8), packs: true };

  run(
    name,
    job,
    a.address,
    a.strideBytes,
    b.address,
    b.strideBytes,
    out.address,
    out.strideBytes,
    b.rows,
    a.columns,
    ...extra,
  );
}

/** outᵢⱼ = |aᵢ − bⱼ|². Fastest on centred points. */
export function squaredDistances(a: Block, b: Block, out: Block): void {
  withWorkspace((workspace) => {
    const aNorms = rowDotsInto(a, a, workspace.block(1, a.rows));
    const bNorms = rowDotsInto(b, b, workspace.block(1, b.rows));
    runPairwise("squaredDistances", a, b, out, aNorms.address, bNorms.address);
  });
}

/** outᵢⱼ = Σₖ |aᵢₖ − bⱼₖ| */
export function manhattanDistances(a: Block, b: Block, out: Block): void {
  runPairwise("manhattanDistances", a, b, out);
}
