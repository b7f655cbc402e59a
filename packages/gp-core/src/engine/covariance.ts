import { type BoundKernel, Tile, type TileStore, WideTile } from "@matgpr/kernels";
import {
  type Block,
  blocks,
  MatgprError,
  Matrix,
  type Steps,
  total,
  withWorkspace,
} from "@matgpr/linalg";
import { spansOf, tileHeight } from "./limits.ts";
import { factorInPanels } from "./panels.ts";

/** Tried in turn, as shares of each diagonal entry, until a covariance can be factored. */
const JITTERS = [0, 1e-12, 1e-10, 1e-8, 1e-6, 1e-4];

/** The lower triangle of the covariance among points, from row `first` on, as a stack of tiles. */
export class Covariance {
  readonly #tiles: Tile[] = [];

  constructor(
    private readonly kernel: BoundKernel,
    points: Block,
    private readonly first = 0,
    store?: TileStore,
  ) {
    const { rows, columns } = points;
    // Each tile overshoots the diagonal by half its height, but taller tiles make better products.
    const height = rows <= 512 ? 64 : rows > 1500 && columns > 100 ? 256 : 128;
    for (let start = first; start < rows; start += height) {
      const end = Math.min(rows, start + height);
      this.#tiles.push(
        new Tile(
          points.view(start, 0, end - start, columns),
          points.view(0, 0, end, columns),
          start,
          store,
        ),
      );
    }
  }

  /** Writes K + diag(noise). */
  *fill(values: Float64Array, noise: Float64Array, out: Block): Steps {
    for (const tile of this.#tiles) {
      this.kernel.add(tile, values, 1, blocks.clear(under(tile, out)));
      if (isLong(tile)) yield;
    }
    const { data } = out;
    for (let i = this.first; i < out.rows; i++) data[out.diagonalAt(i)] += noise[i];
  }

  /** The sum of all of K's entries. Those left of a tile's square stand for their mirror images too. */
  total(values: Float64Array): number {
    const sums = this.#tiles.map((tile) =>
      withWorkspace((workspace) => {
        const entries = blocks.clear(tile.block(workspace));
        this.kernel.add(tile, values, 1, entries);
        const counts = workspace.block(1, entries.columns).fill(1);
        counts.row(0).fill(2, 0, tile.diagonal);
        return total(blocks.rowDots(entries, counts.repeatRow(0, entries.rows)));
      }),
    );
    return total(sums);
  }

  /**
   * Writes the Cholesky factor of K + diag(noise), whose rows before `first` must be in `out` already.
   * Returns the jitter that it took.
   */
  factor(values: Float64Array, noise: Float64Array, out: Block): Steps<number> {
    return factorWithJitter(out, this.first, () => this.fill(values, noise, out));
  }

  /** ½ tr(W ∂K) for each parameter, for a symmetric W given by its lower triangle, which is spoiled. */
  *traces(values: Float64Array, weights: Block): Steps<Float64Array> {
    const { data } = weights;
    const traces = new Float64Array(values.length);
    for (const tile of this.#tiles) {
      for (let i = tile.right.rows - tile.left.rows; i < tile.right.rows; i++) {
        const diagonal = weights.diagonalAt(i);
        data[diagonal] /= 2;
        for (let at = diagonal + 1, end = diagonal + tile.right.rows - i; at < end; at++)
          data[at] = 0;
      }
      const slopes = slopesAlongRows(this.kernel, tile, values, under(tile, weights));
      for (let p = 0; p < traces.length; p++) traces[p] += total(slopes.row(p));
      if (isLong(tile)) yield;
    }
    return traces;
  }

  /** Writes ∂K α for each parameter into a row of `out`. */
  *slopesTimes(values: Float64Array, alpha: Block, out: Block): Steps {
    for (const [index, { left, diagonal = 0 }] of this.#tiles.entries()) {
      const tile = new WideTile(this.#tiles.slice(index));
      const slopes = slopesAlongRows(this.kernel, tile, values, alpha.repeatRow(0, left.rows));
      out.view(0, diagonal, values.length, left.rows).set(slopes);
      if (isLong(tile)) yield;
    }
  }
}

/** Small problems are quicker without pauses. */
const isLong = ({ right }: Tile): boolean => right.rows > 512;

/** Σⱼ wᵢⱼ ∂Kᵢⱼ, with a row for each parameter and a column for each i. */
export function slopesAlongRows(
  kernel: BoundKernel,
  tile: Tile,
  values: Float64Array,
  weights: Block,
): Matrix {
  const slopes = new Matrix(values.length, weights.rows);
  kernel.weigh(tile, values, 1, weights, slopes);
  return slopes;
}

/** The kernel between each point and itself. */
export function priorVariances(
  kernel: BoundKernel,
  values: Float64Array,
  points: Matrix,
): Float64Array {
  const variances = new Float64Array(points.rows);
  for (const [start, end] of spansOf(points.rows, tileHeight(0, points.columns))) {
    withWorkspace((workspace) => {
      const some = workspace.copy(points.rowRange(start, end));
      kernel.addVariances(some, values, 1, variances.subarray(start, end));
    });
  }
  return variances;
}

function under({ left, right }: Tile, matrix: Block): Block {
  return matrix.view(right.rows - left.rows, 0, left.rows, right.rows);
}

/** Factors what `fill` writes into `out`, raising its diagonal as little as will do. Returns that share. */
export function* factorWithJitter(
  out: Block,
  first: number,
  fill: () => Steps | void,
  sizes?: Float64Array,
): Steps<number> {
  for (const jitter of JITTERS) {
    yield* fill() ?? [];
    const { data } = out;
    for (let i = first; jitter > 0 && i < out.rows; i++)
      data[out.diagonalAt(i)] += jitter * (sizes?.[i] ?? data[out.diagonalAt(i)]);
    if (yield* factorInPanels(out, first)) return jitter;
  }
  throw new MatgprError(
    "The covariance is not positive definite at these parameters. Allow some noise, or free any fixed parameters.",
    { code: "not-positive-definite" },
  );
}
