// With K_mm = L Lᵀ among the inducing points, a point has the coordinates a = L⁻¹ k_m(x). They give it the
// covariance Q = A Aᵀ with the others, and leave it a variance r = k(x, x) − aᵀa.
import type { BoundKernel, Tile } from "@matgpr/kernels";
import { type Block, blocks, type Matrix, type Steps, type Workspace } from "@matgpr/linalg";
import { Covariance, priorVariances } from "../engine/covariance.ts";

/** Inducing values have this share of their variance as noise, which keeps L sound as parameters move. */
export const NUGGET = 1e-10;

export class Basis {
  readonly points: Block;
  readonly covariance: Covariance;
  /** L */
  readonly factor: Block;
  values: Float64Array = new Float64Array();
  nuggets: Float64Array = new Float64Array();

  constructor(
    readonly kernel: BoundKernel,
    points: Matrix,
    workspace: Workspace,
  ) {
    this.points = workspace.copy(points);
    this.covariance = new Covariance(kernel, this.points);
    this.factor = workspace.block(points.rows, points.rows);
  }

  get size(): number {
    return this.points.rows;
  }

  /** The other methods are about the latest values. */
  *moveTo(values: Float64Array): Steps {
    const priors = priorVariances(this.kernel, values, this.points.toMatrix());
    const nuggets = priors.map((prior) => NUGGET * prior + Number.MIN_VALUE);
    const jitter = yield* this.covariance.factor(values, nuggets, this.factor);
    this.values = values;
    this.nuggets = nuggets.map((nugget, i) => nugget + jitter * (priors[i] + nugget));
  }

  /** Writes A for the left points of a tile whose right points are the inducing ones. Returns r. */
  project(tile: Tile, out: Block): Float64Array {
    const priors = new Float64Array(out.rows);
    this.kernel.addVariances(tile.left, this.values, 1, priors);
    this.kernel.add(tile, this.values, 1, blocks.clear(out));
    blocks.solveRows(this.factor, out);
    const explained = blocks.rowDots(out, out);
    return priors.map((prior, i) => Math.max(prior - explained[i], (NUGGET * prior) / 100));
  }
}

/** outᵢⱼ = factorᵢ · aᵢⱼ, in place by default. */
export function scaleRows(a: Block, factors: Float64Array, out = a): Block {
  const { data, rows, columns } = a;
  for (let i = 0; i < rows; i++) {
    const [from, to, factor] = [a.offset + i * a.stride, out.offset + i * out.stride, factors[i]];
    for (let j = 0; j < columns; j++) data[to + j] = factor * data[from + j];
  }
  return out;
}

export const inverseRoots = (variances: Float64Array): Float64Array =>
  variances.map((variance) => 1 / Math.sqrt(variance));
