import { addScaled, type Block, blocks, type Workspace, withWorkspace } from "@matgpr/linalg";
import { ofMatrices } from "./form.ts";
import { Inputs } from "./inputs.ts";
import type { Along, BoundKernel, InputColumn, Kernel, KernelContext } from "./kernel.ts";

/**
 * Linear: k = z·z′ / d on the d standardised inputs, which makes a typical variance 1.
 * Alone it gives Bayesian linear regression.
 * @see Rasmussen & Williams (2006), section 4.2.2
 */
export function linear(): Kernel {
  return Object.freeze({ kind: "linear", bind });
}

/** Gives each point's z, or a derivative of it. */
type Side = (points: Block, workspace: Workspace) => Block;

function bind(context: KernelContext): BoundKernel {
  const inputs = new Inputs(context);
  const label = context.label("linear");
  const sideAlong = (column?: InputColumn): Side => {
    if (!column) return (points, workspace) => inputs.gather(points, workspace);
    const rates = inputs.columns.map(({ index, scale }) =>
      index === column.index ? 1 / scale : 0,
    );
    return ({ rows }, workspace) =>
      workspace.copy(workspace.vector(rates).repeatRow(0, rows).toMatrix());
  };
  const differentiate = ({ left, right }: Along): BoundKernel =>
    bindProducts(label, sideAlong(left), sideAlong(right), inputs.dimension);
  const inner = { kind: "dot" as const, coordinates: ofMatrices(sideAlong()) };
  return {
    ...differentiate({}),
    differentiate,
    form: () => ({ kind: "scaled", factor: 1 / inputs.dimension, inner }),
  };
}

function bindProducts(label: string, leftOf: Side, rightOf: Side, dimension: number): BoundKernel {
  return {
    label,
    parameters: [],

    add: ({ left, right }, _values, scale, out) =>
      withWorkspace((workspace) =>
        blocks.multiply(leftOf(left, workspace), rightOf(right, workspace), out, {
          transposeB: true,
          scale: scale / dimension,
          add: true,
        }),
      ),

    addVariances: (points, _values, scale, out) =>
      withWorkspace((workspace) => {
        const products = blocks.rowDots(leftOf(points, workspace), rightOf(points, workspace));
        addScaled(out, scale / dimension, products);
      }),

    weigh: (tile, _values, _scale, weights) =>
      withWorkspace((workspace) => {
        const left = leftOf(tile.left, workspace);
        const weighted = workspace.block(left.rows, left.columns);
        blocks.multiply(weights, rightOf(tile.right, workspace), weighted, {
          scale: 1 / dimension,
        });
        return blocks.rowDots(left, weighted);
      }),
  };
}
