// A kernel at fixed parameters as a formula, which other hardware can evaluate.
import {
  type Block,
  blocks,
  type Decay,
  type Matrix,
  type Workspace,
  withWorkspace,
} from "@matgpr/linalg";
import type { BoundKernel } from "./kernel.ts";
import { Tile } from "./tile.ts";

/** What a formula measures of each point. */
type Coordinates = (points: Matrix) => Matrix;

interface Distance {
  readonly coordinates: Coordinates;
  /** Σ Δ² rather than Σ |Δ|. */
  readonly squared: boolean;
  /** Whether each coordinate follows from one column alone. */
  readonly isColumnwise?: boolean;
}

export type KernelForm =
  | { readonly kind: "sum" | "product"; readonly parts: readonly KernelForm[] }
  | { readonly kind: "scaled"; readonly factor: number; readonly inner: KernelForm }
  | ({ readonly kind: "decay"; readonly decay: Decay } & Distance)
  /** (s − d) / (s + d), where s is the sum of the two points' distances from 0. */
  | ({ readonly kind: "overlap" } & Distance)
  | { readonly kind: "dot"; readonly coordinates: Coordinates }
  /** Any other kernel computes its values itself. */
  | { readonly kind: "other"; between(left: Matrix, right: Matrix): Matrix };

/** It holds between any new values and the points `observed`. */
export function kernelForm(kernel: BoundKernel, values: Float64Array, observed: Block): KernelForm {
  const between = (left: Matrix, right: Matrix): Matrix =>
    withWorkspace((workspace) => {
      const tile = new Tile(workspace.copy(left), workspace.copy(right));
      const out = blocks.clear(tile.block(workspace));
      kernel.add(tile, values, 1, out);
      return out.toMatrix();
    });
  return kernel.form?.(values, observed) ?? { kind: "other", between };
}

export const ofMatrices =
  (coordinates: (points: Block, workspace: Workspace) => Block): Coordinates =>
  (points) =>
    withWorkspace((workspace) => coordinates(workspace.copy(points), workspace).toMatrix());
