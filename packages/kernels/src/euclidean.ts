// What the RBF and Matérn kernels share: a decay with r² = Σ (zᵢ − z′ᵢ)², where z = x / lengthscale.
import { type Block, blocks, type Decay, type Workspace, withWorkspace } from "@matgpr/linalg";
import { Inputs } from "./inputs.ts";
import { addUnitVariances, type BoundKernel, type KernelContext } from "./kernel.ts";
import { euclideanLengthscales, type LengthscaleOptions } from "./lengthscales.ts";
import type { Tile } from "./tile.ts";

export function bindEuclidean(name: string, decay: Decay, options: LengthscaleOptions, context: KernelContext): BoundKernel {
  const label = context.label(name);
  const inputs = new Inputs(context);
  const { ard = false } = options;

  function measure(tile: Tile, values: Float64Array, workspace: Workspace): [Block, Block, Block] {
    const [left, right] = inputs.gatherSides(tile, workspace, (column, place) =>
      ard ? values[inputs.groupOf[place]] : values[0] * column.scale,
    );
    const distances = tile.block(workspace);
    blocks.squaredDistances(left, right, distances);
    return [distances, left, right];
  }

  return {
    label,
    parameters: euclideanLengthscales(label, inputs, options),
    addVariances: addUnitVariances,

    add: (tile, values, scale, out) =>
      withWorkspace((workspace) => blocks.addDecay(measure(tile, values, workspace)[0], decay, scale, out)),

    pullBack: (tile, values, scale, weights, gradient) =>
      withWorkspace((workspace) => {
        const [distances, left, right] = measure(tile, values, workspace);
        const sums = blocks.pullBackDecay(distances, decay, weights, { slopes: ard });
        if (ard) {
          // ∂r²/∂ℓ = −2 (z − z′)² / ℓ
          weightedSquaredGaps(distances, sums.rowSlopes, left, right, workspace).forEach((gap, place) => {
            const group = inputs.groupOf[place];
            gradient[group] -= (2 * scale * gap) / values[group];
          });
        } else gradient[0] -= ((decay.root ? 1 : 2) * scale * sums.stretch) / values[0];
        return sums.value;
      }),
  };
}

/** Σᵢⱼ wᵢⱼ (aᵢₖ − bⱼₖ)² for every column k. Expanding the square leaves a single matrix product. */
function weightedSquaredGaps(w: Block, rowSums: Float64Array, a: Block, b: Block, workspace: Workspace): Float64Array {
  const count = a.columns;
  const columnSums = blocks.columnSums(w, workspace.block(1, b.rows)).row(0);
  const wb = workspace.block(a.rows, count);
  blocks.multiply(w, b, wb);
  const { data } = wb;
  const gaps = new Float64Array(count);
  for (let i = 0, atA = a.offset, atWb = wb.offset; i < a.rows; i++, atA += a.stride, atWb += wb.stride) {
    const weight = rowSums[i];
    for (let k = 0; k < count; k++) gaps[k] += data[atA + k] * (weight * data[atA + k] - 2 * data[atWb + k]);
  }
  for (let j = 0, at = b.offset; j < b.rows; j++, at += b.stride) {
    const weight = columnSums[j];
    for (let k = 0; k < count; k++) gaps[k] += weight * data[at + k] * data[at + k];
  }
  return gaps;
}
