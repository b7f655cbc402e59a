import { type Matrix, range, withWorkspace } from "@matgpr/linalg";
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
  const bound = kernel.bind(plainContext(a.columns));
  const values = Float64Array.from(bound.parameters, ({ start }) => start);
  return withWorkspace((workspace) => {
    const points = workspace.copy(a.stack(b));
    const left = points.view(0, 0, a.rows, a.columns);
    const tile = new Tile(left, points.view(a.rows, 0, b.rows, a.columns), a === b ? 0 : undefined);
    const out = tile.block(workspace).fill(0);
    bound.add(tile, values, 1, out);
    return out.toMatrix();
  });
}
