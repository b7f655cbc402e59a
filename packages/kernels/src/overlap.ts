// What the Tanimoto and MinMax kernels share. Both are (s − d) / (s + d), where s is the sum of the two
// points' sizes and d their distance: with squares for Tanimoto and without for MinMax. On bits the two agree.

import { type Block, blocks, type Workspace, withWorkspace } from "@matgpr/linalg";
import { Amounts } from "./amounts.ts";
import { ofMatrices } from "./form.ts";
import { addUnitVariances, type BoundKernel, type KernelContext } from "./kernel.ts";
import type { Tile } from "./tile.ts";

export function bindOverlap(name: string, squared: boolean, context: KernelContext): BoundKernel {
  const amounts = new Amounts(name, context);

  const overlaps = (tile: Tile, workspace: Workspace): Block =>
    tile.prepared(`${name} ${amounts.key}`, workspace, (out) => {
      const [left, right] = [tile.left, tile.right].map((points) => amounts.of(points, workspace));
      const rightBits = blocks.toBits(right, workspace);
      const leftBits =
        tile.left === tile.right ? rightBits : rightBits && blocks.toBits(left, workspace);
      if (leftBits && rightBits) {
        blocks.hammingDistances(leftBits, rightBits, out);
        blocks.distancesToOverlaps(out, leftBits.counts, rightBits.counts);
      } else {
        const [leftSizes, rightSizes] = [left, right].map((side) =>
          workspace.vector(amounts.sizes(side, squared)),
        );
        (squared ? blocks.squaredDistances : blocks.manhattanDistances)(left, right, out);
        blocks.distancesToOverlaps(out, leftSizes, rightSizes);
      }
    });

  return {
    label: context.label(name),
    parameters: [],
    addVariances: addUnitVariances,
    form: () => ({ kind: "overlap", squared, coordinates: ofMatrices(amounts.of.bind(amounts)) }),
    add: (tile, _values, scale, out) =>
      withWorkspace((workspace) => blocks.addMultiple(overlaps(tile, workspace), scale, out)),
    weigh: (tile, _values, _scale, weights) =>
      withWorkspace((workspace) => blocks.rowDots(overlaps(tile, workspace), weights)),
  };
}
