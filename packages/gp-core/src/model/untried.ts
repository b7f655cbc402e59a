import { isSameSetting, type LearnedFeature } from "@matgpr/data";
import type { BoundKernel, Tile } from "@matgpr/kernels";
import { type Block, blocks, range, withWorkspace } from "@matgpr/linalg";

/**
 * Nothing can be learned about an input that never varied, yet it may matter as much as any other.
 * So each other setting of such inputs adds an independent draw from the kernel: the mean there stays
 * the same, and the variance grows by the prior's. Among training rows this is the kernel itself.
 */
export function allowForUntried(
  kernel: BoundKernel,
  constants: readonly LearnedFeature[],
): BoundKernel {
  if (constants.length === 0) return kernel;

  /** For each point, its setting as text; empty if it is the training rows'. */
  const settingsOf = ({ data, offset, rows, stride }: Block): string[] =>
    range(rows).map((i) => {
      const valueOf = ({ index }: LearnedFeature): number => data[offset + i * stride + index];
      const isTried = constants.every((column) => isSameSetting(valueOf(column), column.fill));
      return isTried ? "" : constants.map(valueOf).join();
    });

  function add(tile: Tile, values: Float64Array, scale: number, out: Block): void {
    kernel.add(tile, values, scale, out);
    const left = settingsOf(tile.left);
    const right = left.some(Boolean) ? settingsOf(tile.right) : [];
    if (!right.some(Boolean)) return;
    withWorkspace((workspace) => {
      const own = blocks.clear(tile.block(workspace));
      kernel.add(tile, values, scale, own);
      left.forEach((setting, i) => {
        const [from, to] = [own.row(i), out.row(i)];
        for (let j = 0; setting && j < right.length; j++)
          if (right[j] === setting) to[j] += from[j];
      });
    });
  }

  return {
    ...kernel,
    add,
    form: (values, observed) =>
      settingsOf(observed).some(Boolean) ? undefined : kernel.form?.(values, observed),
    addVariances(points, values, scale, out) {
      const own = new Float64Array(out.length);
      kernel.addVariances(points, values, scale, own);
      settingsOf(points).forEach((setting, i) => (out[i] += (setting ? 2 : 1) * own[i]));
    },
  };
}
