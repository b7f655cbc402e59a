import { addScaled, blocks, withWorkspace } from "@matgpr/linalg";
import { Inputs } from "./inputs.ts";
import type { BoundKernel, Kernel, KernelContext } from "./kernel.ts";

/**
 * Linear: k = z·z′ / d on the d standardised inputs, which makes a typical variance 1.
 * Alone it gives Bayesian linear regression.
 * @see Rasmussen & Williams (2006), section 4.2.2
 */
export function linear(): Kernel {
  return Object.freeze({ kind: "linear", bind });
}

function bind(context: KernelContext): BoundKernel {
  const inputs = new Inputs(context);
  return {
    label: context.label("linear"),
    parameters: [],

    add: (tile, _values, scale, out) =>
      withWorkspace((workspace) => {
        const [left, right] = inputs.gatherSides(tile, workspace);
        blocks.multiply(left, right, out, {
          transposeB: true,
          scale: scale / inputs.dimension,
          add: true,
        });
      }),

    addVariances: (points, _values, scale, out) =>
      withWorkspace((workspace) => {
        const gathered = inputs.gather(points, workspace);
        addScaled(out, scale / inputs.dimension, blocks.rowDots(gathered, gathered));
      }),

    weigh: (tile, _values, _scale, weights) =>
      withWorkspace((workspace) => {
        const [left, right] = inputs.gatherSides(tile, workspace);
        const weighted = workspace.block(left.rows, left.columns);
        blocks.multiply(weights, right, weighted, { scale: 1 / inputs.dimension });
        return blocks.rowDots(left, weighted);
      }),
  };
}
