import {
  addScaled,
  type Block,
  blocks,
  type Decay,
  validate,
  type Workspace,
  withWorkspace,
} from "@matgpr/linalg";
import * as z from "zod/mini";
import { Inputs } from "./inputs.ts";
import { addUnitVariances, type BoundKernel, type Kernel, type KernelContext } from "./kernel.ts";
import { lengthscaleParameter, TYPICAL_SPREAD } from "./lengthscales.ts";
import { type ParameterOptions, positiveOptions } from "./parameter.ts";
import type { Tile } from "./tile.ts";

export interface LaplacianOptions {
  /** In standard deviations of the inputs. */
  readonly lengthscale?: ParameterOptions;
}

/**
 * Laplacian: k = exp(−Σ |xᵢ − x′ᵢ| / lengthscale).
 * Suits properties with kinks and steps along single inputs, as a tree ensemble does.
 */
export function laplacian(options: LaplacianOptions = {}): Kernel {
  const schema = z.strictObject({ lengthscale: z.optional(positiveOptions) });
  const checked = validate(schema, options, "The Laplacian kernel");
  return Object.freeze({
    kind: "laplacian",
    ...checked,
    bind: (context: KernelContext) => bind(checked, context),
  });
}

const decayOver = (lengthscale: number): Decay => ({
  rate: 1 / lengthscale,
  root: false,
  polynomial: [1, 0, 0],
});

function bind({ lengthscale }: LaplacianOptions, context: KernelContext): BoundKernel {
  const label = context.label("laplacian");
  const inputs = new Inputs(context);
  // Manhattan distances between standardised points grow as d.
  const prior = { median: 2 * inputs.dimension, spread: TYPICAL_SPREAD };
  const distances = (tile: Tile, workspace: Workspace): Block =>
    tile.prepared(inputs, workspace, (out) =>
      blocks.manhattanDistances(...inputs.gatherSides(tile, workspace), out),
    );

  return {
    label,
    parameters: [lengthscaleParameter(`${label}.lengthscale`, prior, lengthscale)],
    addVariances: addUnitVariances,

    add: (tile, values, scale, out) =>
      withWorkspace((workspace) =>
        blocks.addDecay(distances(tile, workspace), decayOver(values[0]), scale, out),
      ),

    weigh: (tile, values, scale, weights, slopes) =>
      withWorkspace((workspace) => {
        const sums = blocks.weighDecay(distances(tile, workspace), decayOver(values[0]), weights);
        addScaled(slopes.data, -scale / values[0], sums.stretches);
        return sums.values;
      }),
  };
}
