import { type BoundKernel, Tile, type TileStore } from "@matgpr/kernels";
import { type Block, blocks, MatgprError } from "@matgpr/linalg";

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
    const height = rows <= 512 ? 64 : 128;
    for (let start = first; start < rows; start += height) {
      const end = Math.min(rows, start + height);
      this.#tiles.push(new Tile(points.view(start, 0, end - start, columns), points.view(0, 0, end, columns), start, store));
    }
  }

  /** Writes K + diag(noise). */
  fill(values: Float64Array, noise: Float64Array, out: Block): void {
    for (const tile of this.#tiles) this.kernel.add(tile, values, 1, under(tile, out).fill(0));
    const { data } = out;
    for (let i = this.first; i < out.rows; i++) data[out.diagonalAt(i)] += noise[i];
  }

  /**
   * Writes the Cholesky factor of K + diag(noise), whose rows before `first` must be in `out` already.
   * Returns the jitter that it took.
   */
  factor(values: Float64Array, noise: Float64Array, out: Block): number {
    return factorWithJitter(out, this.first, () => this.fill(values, noise, out));
  }

  /** gradientₚ += scale · ½ tr(W ∂K/∂valuesₚ), for a symmetric W given by its lower triangle, which is spoiled. */
  pullBack(values: Float64Array, scale: number, weights: Block, gradient: Float64Array): void {
    const { data } = weights;
    for (const tile of this.#tiles) {
      for (let i = tile.right.rows - tile.left.rows; i < tile.right.rows; i++) {
        const diagonal = weights.diagonalAt(i);
        data[diagonal] /= 2;
        for (let at = diagonal + 1, end = diagonal + tile.right.rows - i; at < end; at++) data[at] = 0;
      }
      this.kernel.pullBack(tile, values, scale, under(tile, weights), gradient);
    }
  }
}

function under({ left, right }: Tile, matrix: Block): Block {
  return matrix.view(right.rows - left.rows, 0, left.rows, right.rows);
}

/** Factors what `fill` writes into `out`, raising its diagonal as little as will do. Returns that share. */
export function factorWithJitter(out: Block, first: number, fill: () => void, sizes?: Float64Array): number {
  for (const jitter of JITTERS) {
    fill();
    const { data } = out;
    for (let i = first; jitter > 0 && i < out.rows; i++) data[out.diagonalAt(i)] += jitter * (sizes?.[i] ?? data[out.diagonalAt(i)]);
    if (first > 0 ? blocks.extendCholesky(out, first) : blocks.cholesky(out)) return jitter;
  }
  throw new MatgprError(
    "The covariance is not positive definite at these parameters. Allow some noise, or free any fixed parameters.",
    { code: "not-positive-definite" },
  );
}
