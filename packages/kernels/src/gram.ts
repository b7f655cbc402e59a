import { blocks, MatgprError, type Matrix, range, withWorkspace } from "@matgpr/linalg";
import { type Kernel, type KernelContext, labeller } from "./kernel.ts";
import { Tile } from "./tile.ts";

/** A context that takes points as they are, with columns named feature_0, feature_1, and so on. */
export function plainContext(columnCount: number): KernelContext {
  const columns = range(columnCount).map((index) => {
    const name = `feature_${index}`;
    return { index, name, source: name, kind: "continuous" as const, centre: 0, scale: 1 };
  });
  return { columns, auxiliary: [], variance: 1, label: labeller() };
}

/** The kernel between each row of `a` and each row of `b`, unscaled and at its parameters' starting values. */
export function gram(kernel: Kernel, a: Matrix, b: Matrix = a): Matrix {
  if (a.columns !== b.columns) {
    throw new MatgprError(
      `Points of ${a.columns} and ${b.columns} coordinates cannot be compared.`,
      { code: "shape" },
    );
  }
  const bound = kernel.bind(plainContext(a.columns));
  const values = Float64Array.from(bound.parameters, ({ start }) => start);
  return withWorkspace((workspace) => {
    const left = workspace.copy(a);
    const tile = a === b ? new Tile(left, left, 0) : new Tile(left, workspace.copy(b));
    const out = blocks.clear(tile.block(workspace));
    bound.add(tile, values, 1, out);
    return out.toMatrix();
  });
}
