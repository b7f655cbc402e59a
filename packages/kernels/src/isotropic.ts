// What kernels share whose distances do not depend on their one length scale, and so are computed once.

import {
  addScaled,
  type Block,
  blocks,
  type Decay,
  type Workspace,
  withWorkspace,
} from "@matgpr/linalg";
import * as z from "zod/mini";
import { ofMatrices } from "./form.ts";
import type { Inputs } from "./inputs.ts";
import { addUnitVariances, type BoundKernel } from "./kernel.ts";
import { lengthscaleParameter } from "./lengthscales.ts";
import { type ParameterOptions, type Prior, positiveOptions } from "./parameter.ts";
import type { Tile } from "./tile.ts";

export interface IsotropicOptions {
  /** "l1": exp(−Σ|Δ| / lengthscale). "l2": exp(−ΣΔ² / 2·lengthscale²). */
  readonly metric?: "l1" | "l2";
  readonly lengthscale?: ParameterOptions;
}

export const isotropicFields = {
  metric: z.optional(z.enum(["l1", "l2"])),
  lengthscale: z.optional(positiveOptions),
};

/** What distances are measured in. */
interface Space {
  coordinates(points: Block, workspace: Workspace): Block;
  /** Kernels with the same key measure the same distances, and share them. */
  readonly key?: string;
  readonly isColumnwise?: boolean;
}

/** The inputs, standardised. */
export const spaceOf = (inputs: Inputs, key?: string): Space => ({
  coordinates: (points, workspace) => inputs.gather(points, workspace),
  key,
  isColumnwise: true,
});

export function bindIsotropic(
  label: string,
  { metric, lengthscale }: IsotropicOptions,
  prior: Prior,
  { coordinates, key = label, isColumnwise }: Space,
): BoundKernel {
  const [power, measure] =
    metric === "l2" ? [2, blocks.squaredDistances] : [1, blocks.manhattanDistances];
  const decayOver = (length: number): Decay => ({
    rate: 1 / (power * length ** power),
    root: false,
    polynomial: [1, 0, 0],
  });
  const distances = (tile: Tile, workspace: Workspace): Block =>
    tile.prepared(key, workspace, (out) =>
      measure(coordinates(tile.left, workspace), coordinates(tile.right, workspace), out),
    );

  return {
    label,
    parameters: [lengthscaleParameter(`${label}.lengthscale`, prior, lengthscale)],
    addVariances: addUnitVariances,
    form: ([length]) => ({
      kind: "decay",
      decay: decayOver(length),
      squared: metric === "l2",
      isColumnwise,
      coordinates: ofMatrices(coordinates),
    }),

    add: (tile, values, scale, out) =>
      withWorkspace((workspace) =>
        blocks.addDecay(distances(tile, workspace), decayOver(values[0]), scale, out),
      ),

    weigh: (tile, values, scale, weights, slopes) =>
      withWorkspace((workspace) => {
        const sums = blocks.weighDecay(distances(tile, workspace), decayOver(values[0]), weights);
        addScaled(slopes.data, (-power * scale) / values[0], sums.stretches);
        return sums.values;
      }),
  };
}
