import { type Block, blocks, range, type Workspace, withWorkspace } from "@matgpr/linalg";
import { Inputs } from "./inputs.ts";
import { addUnitVariances, type BoundKernel, type Kernel, type KernelContext } from "./kernel.ts";
import type { Tile } from "./tile.ts";

/**
 * k = 1 between rows with equal inputs, and 0 between any others: what is peculiar to a material and
 * unexplained by its features. Unlike noise, it is shared by all tasks and fidelities measured there.
 */
export function coincident(): Kernel {
  return Object.freeze({ kind: "coincident", bind });
}

function bind(context: KernelContext): BoundKernel {
  const label = context.label("coincident");
  const inputs = new Inputs(context);
  // The sines of whole numbers are rationally independent, so only equal points have equal sums.
  const mixture = range(inputs.columns.length).map((place) => Math.sin(place + 1));
  const keysOf = (points: Block, workspace: Workspace): Float64Array =>
    blocks.rowDots(
      inputs.gather(points, workspace),
      workspace.vector(mixture).repeatRow(0, points.rows),
    );

  const matches = (tile: Tile, workspace: Workspace): Block =>
    tile.prepared(label, workspace, (out) => {
      const [left, right] = [tile.left, tile.right].map((side) => keysOf(side, workspace));
      const { data, offset, stride } = out;
      for (let i = 0; i < left.length; i++) {
        for (let j = 0; j < right.length; j++)
          data[offset + i * stride + j] = left[i] === right[j] ? 1 : 0;
      }
    });

  return {
    label,
    parameters: [],
    addVariances: addUnitVariances,
    add: (tile, _values, scale, out) =>
      withWorkspace((workspace) => blocks.addMultiple(matches(tile, workspace), scale, out)),
    weigh: (tile, _values, _scale, weights) =>
      withWorkspace((workspace) => blocks.rowDots(matches(tile, workspace), weights)),
  };
}
