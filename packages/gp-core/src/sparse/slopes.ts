// Derivatives of Q and r (see basis.ts) in the kernel's parameters. With Φ = A L⁻¹ = K_nm K_mm⁻¹,
// ∂Q = ∂K_nm Φᵀ + Φ ∂K_mn − Φ ∂K_mm Φᵀ.
import { Tile } from "@matgpr/kernels";
import {
  addScaled,
  type Block,
  blocks,
  type Steps,
  stepsWithWorkspace,
  total,
  withWorkspace,
} from "@matgpr/linalg";
import { slopesAlongRows } from "../engine/covariance.ts";
import { spansOf } from "../engine/limits.ts";
import { transposedInverse } from "../engine/panels.ts";
import { type Basis, NUGGET, scaleRows } from "./basis.ts";

/** The points start ≤ i < end: against the inducing ones, and their rows of A. */
export interface Slab {
  readonly start: number;
  readonly end: number;
  readonly tile: Tile;
  readonly coordinates: Block;
}

/** Writes ∂Q α for each parameter into a row of `out`. */
export function sharedSlopesTimes(
  basis: Basis,
  slabs: readonly Slab[],
  alpha: Block,
  out: Block,
): Steps {
  const { kernel, values, points, factor, size } = basis;
  const count = values.length;
  const alphaOf = ({ start, end }: Slab): Block => alpha.view(0, start, 1, end - start);
  const outOf = ({ start, end }: Slab): Block => out.view(0, start, count, end - start);
  return stepsWithWorkspace(function* (workspace) {
    // β = Φᵀα
    const beta = workspace.block(1, size).fill(0);
    for (const slab of slabs) blocks.multiply(alphaOf(slab), slab.coordinates, beta, { add: true });
    blocks.solveRowsTransposed(factor, beta);
    const times = (tile: Tile, vector: Block): ReturnType<typeof slopesAlongRows> =>
      slopesAlongRows(kernel, tile, values, vector.repeatRow(0, tile.left.rows));

    const inner = times(new Tile(points, points, 0), beta);
    for (const slab of slabs) {
      outOf(slab).set(times(slab.tile, beta));
      addScaled(inner.data, -1, times(new Tile(points, slab.tile.left), alphaOf(slab)).data);
      yield;
    }
    const through = workspace.copy(inner);
    blocks.solveRows(factor, through);
    for (const slab of slabs)
      blocks.multiply(through, slab.coordinates, outOf(slab), {
        transposeB: true,
        scale: -1,
        add: true,
      });
  });
}

/** Kernels give derivatives only by the tile, so those on the diagonal come from small ones. */
const DIAGONAL_TILE = 64;

/** ½ tr(M ∂Q) + ½ Σ cᵢ ∂k(xᵢ, xᵢ) for each parameter, where `weigh` writes a slab's rows of M A and returns its c. */
export function contract(
  basis: Basis,
  slabs: readonly Slab[],
  weigh: (slab: Slab, out: Block) => Float64Array,
): Steps<Float64Array> {
  const { kernel, covariance, values, size } = basis;
  const traces = new Float64Array(values.length);
  const add = (scale: number, tile: Tile, weights: Block): void => {
    const slopes = slopesAlongRows(kernel, tile, values, weights);
    for (let p = 0; p < traces.length; p++) traces[p] += scale * total(slopes.row(p));
  };
  return stepsWithWorkspace(function* (lasting) {
    const inverse = transposedInverse(basis.factor, lasting.block(size, size));
    // AᵀM A, and in the end ΦᵀM Φ.
    const inner = blocks.clear(lasting.block(size, size));
    for (const slab of slabs) {
      const { tile, coordinates } = slab;
      withWorkspace((workspace) => {
        const [weighted, weights] = [tile.block(workspace), tile.block(workspace)];
        const own = weigh(slab, weighted);
        blocks.multiply(coordinates, weighted, inner, { transposeA: true, add: true, lower: true });
        blocks.multiply(weighted, inverse, weights, { transposeB: true });
        add(1, tile, weights);
        for (const [start, end] of spansOf(own.length, DIAGONAL_TILE)) {
          const some = tile.left.view(start, 0, end - start, tile.left.columns);
          const square = workspace.block(some.rows, some.rows).fill(0);
          for (let i = 0; i < some.rows; i++) square.data[square.diagonalAt(i)] = own[start + i];
          add(1 / 2, new Tile(some, some, 0), square);
        }
      });
      yield;
    }
    const half = lasting.block(size, size);
    blocks.mirrorLower(inner);
    blocks.multiply(inverse, inner, half, { upperA: true });
    blocks.multiply(inverse, half, inner, { upperA: true, transposeB: true, lower: true });
    for (let i = 0; i < size; i++) inner.data[inner.diagonalAt(i)] *= 1 + NUGGET;
    return addScaled(traces, -1, yield* covariance.traces(values, inner));
  });
}

/** Σ wᵢ ∂rᵢ over a slab, for each parameter. */
export const unexplainedSlopes = (
  basis: Basis,
  slab: Slab,
  weights: Float64Array,
): Steps<Float64Array> =>
  contract(basis, [slab], ({ coordinates }, out) => {
    scaleRows(
      coordinates,
      weights.map((weight) => -2 * weight),
      out,
    );
    return weights.map((weight) => 2 * weight);
  });
