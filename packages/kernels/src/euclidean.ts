// What the RBF and Matérn kernels share: a decay with r² = Σ (zᵢ − z′ᵢ)², where z = x / lengthscale.

import {
  addScaled,
  type Block,
  blocks,
  type Decay,
  type Workspace,
  withWorkspace,
} from "@matgpr/linalg";
import { covers, vanishing } from "./derivative.ts";
import { euclideanDerivative, type Profile } from "./euclidean-derivative.ts";
import { ofMatrices } from "./form.ts";
import { Inputs } from "./inputs.ts";
import { addUnitVariances, type BoundKernel, type KernelContext } from "./kernel.ts";
import { euclideanLengthscales, type LengthscaleOptions } from "./lengthscales.ts";
import type { Tile } from "./tile.ts";

/** From this many columns on, keeping distances for the derivatives is quicker than measuring them again. */
const WORTH_KEEPING = 64;

/** A decay, with its derivatives in r² if the kernel is smooth. */
export interface Shape extends Decay {
  readonly profile?: Profile;
}

export function bindEuclidean(
  name: string,
  { profile, ...decay }: Shape,
  options: LengthscaleOptions,
  context: KernelContext,
): BoundKernel {
  const label = context.label(name);
  const inputs = new Inputs(context);
  const { ard = false } = options;

  const parameters = euclideanLengthscales(label, inputs, options);
  const owners = inputs.groupOf.map((group) => (ard ? group : 0));
  const lengthOf = (values: Float64Array, place: number): number =>
    values[owners[place]] * (ard ? 1 : inputs.columns[place].scale);

  const sidesOf = (tile: Tile, values: Float64Array, workspace: Workspace): [Block, Block] =>
    inputs.gatherSides(tile, workspace, (_, place) => lengthOf(values, place));

  function distancesOf(
    tile: Tile,
    values: Float64Array,
    workspace: Workspace,
    sides?: [Block, Block],
  ): Block {
    const measure = (out: Block): Block => {
      blocks.squaredDistances(...(sides ?? sidesOf(tile, values, workspace)), out);
      return out;
    };
    return inputs.columns.length < WORTH_KEEPING
      ? measure(tile.block(workspace))
      : tile.prepared(label, workspace, measure, values.join());
  }

  return {
    label,
    parameters,
    addVariances: addUnitVariances,
    form: (values) => ({
      kind: "decay",
      decay,
      squared: true,
      coordinates: ofMatrices((points, workspace) =>
        inputs.gather(points, workspace, (_, place) => lengthOf(values, place)),
      ),
    }),

    differentiate:
      profile &&
      ((along) => ({
        ...vanishing({ label, parameters }),
        ...(covers(inputs.columns, along) &&
          euclideanDerivative(profile, { inputs, owners, lengthOf }, along)),
      })),

    add: (tile, values, scale, out) =>
      withWorkspace((workspace) =>
        blocks.addDecay(distancesOf(tile, values, workspace), decay, scale, out),
      ),

    weigh: (tile, values, scale, weights, slopes) =>
      withWorkspace((workspace) => {
        if (!ard) {
          const sums = blocks.weighDecay(distancesOf(tile, values, workspace), decay, weights);
          addScaled(slopes.data, (-(decay.root ? 1 : 2) * scale) / values[0], sums.stretches);
          return sums.values;
        }
        // With g = w ∂k/∂r², and ∂r²/∂ℓ = −2 (z − z′)² / ℓ, expanding the square leaves g z′ and g z′²: one product.
        const [left, right] = sidesOf(tile, values, workspace);
        const g = tile.block(workspace);
        const sums = blocks.weighDecay(
          distancesOf(tile, values, workspace, [left, right]),
          decay,
          weights,
          g,
        );
        const moments = weightedMoments(g, right, workspace);
        const { data } = moments;
        const { rows, columns } = left;
        for (let place = 0; place < columns; place++) {
          const group = inputs.groupOf[place];
          const factor = (-2 * scale) / values[group];
          for (let i = 0; i < rows; i++) {
            const z = data[left.offset + i * left.stride + place];
            const at = moments.offset + i * moments.stride + place;
            slopes.data[group * rows + i] +=
              factor * (z * (z * sums.slopes[i] - 2 * data[at]) + data[at + columns]);
          }
        }
        return sums.values;
      }),
  };
}

/** G [Z, Z∘Z] */
function weightedMoments(g: Block, z: Block, workspace: Workspace): Block {
  const { rows, columns } = z;
  const powers = blocks.clear(workspace.block(rows, 2 * columns));
  blocks.addMultiple(z, 1, powers.view(0, 0, rows, columns));
  blocks.addElementProducts(z, z, powers.view(0, columns, rows, columns));
  const moments = workspace.block(g.rows, 2 * columns);
  blocks.multiply(g, powers, moments);
  return moments;
}
