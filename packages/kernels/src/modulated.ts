import { addScaled, type Block, blocks, type Workspace, withWorkspace } from "@matgpr/linalg";
import type { BoundKernel } from "./kernel.ts";
import type { Tile } from "./tile.ts";

/**
 * a(x) · k(x, x′) · a(x′): the process times a known function.
 * @see Rasmussen & Williams (2006), section 4.2.4
 */
export function modulated(
  kernel: BoundKernel,
  amplitudesAt: (points: Block) => Float64Array,
): BoundKernel {
  const label = `modulated ${kernel.label}`;
  const products = (tile: Tile, workspace: Workspace): Block =>
    tile.prepared(label, workspace, (out) => {
      const [left, right] = [tile.left, tile.right].map((side) =>
        workspace.vector(amplitudesAt(side)),
      );
      blocks.multiply(left, right, out, { transposeA: true });
    });

  return {
    label,
    parameters: kernel.parameters,
    add: (tile, values, scale, out) =>
      withWorkspace((workspace) => {
        const plain = blocks.clear(tile.block(workspace));
        kernel.add(tile, values, 1, plain);
        blocks.addElementProducts(plain, products(tile, workspace), out, scale);
      }),
    addVariances(points, values, scale, out) {
      const plain = new Float64Array(out.length);
      kernel.addVariances(points, values, scale, plain);
      addScaled(
        out,
        1,
        amplitudesAt(points).map((amplitude, i) => amplitude * amplitude * plain[i]),
      );
    },
    weigh: (tile, values, scale, weights, slopes) =>
      withWorkspace((workspace) => {
        const weighted = blocks.clear(tile.block(workspace));
        blocks.addElementProducts(weights, products(tile, workspace), weighted);
        return kernel.weigh(tile, values, scale, weighted, slopes);
      }),
  };
}
