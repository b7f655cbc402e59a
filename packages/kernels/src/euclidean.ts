// What the RBF and Matérn kernels share: a decay with r² = Σ (zᵢ − z′ᵢ)², where z = x / lengthscale.

import {
  addScaled,
  type Block,
  blocks,
  type Decay,
  Matrix,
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
import { Warping } from "./warp.ts";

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

  const warping = new Warping(label, inputs, options.warps);
  const isWarped = warping.places.length > 0;
  const parameters = [...euclideanLengthscales(label, inputs, options), ...warping.parameters];
  const owners = inputs.groupOf.map((group) => (ard ? group : 0));
  const lengthOf = (values: Float64Array, place: number): number =>
    values[owners[place]] * (ard ? 1 : inputs.columns[place].scale);

  function coordinatesOf(points: Block, values: Float64Array, workspace: Workspace): Block {
    const plain = inputs.gather(points, workspace, (_, place) => lengthOf(values, place));
    return warping.apply(points, values, (place) => lengthOf(values, place), plain);
  }

  const sidesOf = (tile: Tile, values: Float64Array, workspace: Workspace): [Block, Block] =>
    tile.sides((points) => coordinatesOf(points, values, workspace));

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
      isColumnwise: true,
      coordinates: ofMatrices((points, workspace) => coordinatesOf(points, values, workspace)),
    }),

    differentiate:
      !profile || isWarped
        ? undefined
        : (along) => ({
            ...vanishing({ label, parameters }),
            ...(covers(inputs.columns, along) &&
              euclideanDerivative(profile, { inputs, owners, lengthOf }, along)),
          }),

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
        const moments = weightedMoments(g, right, right, workspace);
        let { data } = moments;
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
        if (!isWarped) return sums.values;

        // Likewise ∂r²/∂bend = 2 (z − z′) (b − b′), where b is the slope of z in its bend.
        const [leftSlopes, rightSlopes] = tile.sides((points) =>
          warping.slopes(points, values, (place) => lengthOf(values, place), workspace),
        );
        const bends = weightedMoments(g, rightSlopes, right, workspace, warping.places);
        // Taking more memory may have moved it.
        ({ data } = bends);
        warping.places.forEach((place, warp, { length }) => {
          const out = slopes.row(parameters.length - length + warp);
          for (let i = 0; i < rows; i++) {
            const z = data[left.offset + i * left.stride + place];
            const b = data[leftSlopes.offset + i * leftSlopes.stride + warp];
            const gz = data[moments.offset + i * moments.stride + place];
            const at = bends.offset + i * bends.stride + warp;
            out[i] +=
              2 * scale * (b * (z * sums.slopes[i] - gz) - z * data[at] + data[at + length]);
          }
        });
        return sums.values;
      }),
  };
}

/** G [B, B∘Z], where each column of B goes with the column of Z at its place. */
function weightedMoments(
  g: Block,
  b: Block,
  z: Block,
  workspace: Workspace,
  places?: readonly number[],
): Block {
  const { rows, columns } = b;
  const powers = blocks.clear(workspace.block(rows, 2 * columns));
  const products = powers.view(0, columns, rows, columns);
  blocks.addMultiple(b, 1, powers.view(0, 0, rows, columns));
  if (places) {
    const recipe = workspace.copy(Matrix.fromRows(places.map((place) => [place, 0, 1])));
    const chosen = blocks.gatherColumns(z, recipe, workspace.block(rows, columns));
    blocks.addElementProducts(b, chosen, products);
  } else blocks.addElementProducts(b, z, products);
  const moments = workspace.block(g.rows, 2 * columns);
  blocks.multiply(g, powers, moments);
  return moments;
}
