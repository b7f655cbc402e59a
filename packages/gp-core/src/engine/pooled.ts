// The covariance of all the rows, from a system for their sites. Without replicates those are the same.
import type { BoundKernel } from "@matgpr/kernels";
import { type Block, blocks, Matrix, type Steps, stepsWithWorkspace } from "@matgpr/linalg";
import { addSquares, Pool } from "./replicates.ts";
import { type Sites, sumBySite } from "./sites.ts";
import type { Factor, System } from "./system.ts";

/** Its other methods are about the values that it factored last. */
export class PooledSystem {
  #latest!: { readonly pool: Pool; readonly factor: Factor };

  constructor(
    private readonly kernel: BoundKernel,
    private readonly sites: Sites,
    readonly ofSites: System,
  ) {}

  *factor(values: Float64Array, noise: Float64Array): Steps<Factor> {
    const pool = new Pool(this.sites, this.kernel, values, noise);
    const factor = yield* this.ofSites.factor(values, pool.noise);
    this.#latest = { pool, factor };
    return pool.factor(factor);
  }

  /**
   * ½ D P Dᵀ, with `weights` as solve.ts leaves them. D has `count` rows: ∂K α for each of the kernel's parameters,
   * zeros, and last those `ofNoise`. Only these vary within a site, so the others never grow to the length of the table.
   */
  information(weights: Block, count: number, ofNoise: readonly Float64Array[]): Steps<Matrix> {
    const { sites, ofSites } = this;
    const { pool, factor } = this.#latest;
    const [terms, first, last] = [weights.rows - 1, count - ofNoise.length, ofNoise.length];
    return stepsWithWorkspace(function* (workspace) {
      const sums = workspace.copy(sumBySite(sites, weights));
      const directions = workspace.block(count, sums.columns).fill(0);
      yield* ofSites.slopesTimes(sums.view(terms, 0, 1, sums.columns), directions);
      const own = workspace.copy(new Matrix(last, weights.columns));
      ofNoise.forEach((row, p) => own.row(p).set(row));

      const absorbed = workspace.block(count, terms);
      const transposeB = { transposeB: true };
      blocks.multiply(directions, sums.view(0, 0, terms, sums.columns), absorbed, transposeB);
      const bases = weights.view(0, 0, terms, weights.columns);
      blocks.multiply(own, bases, absorbed.view(first, 0, last, terms), transposeB);

      directions.view(first, 0, last, sums.columns).set(pool.takeMeans(own));
      factor.whiten(directions);
      const out = workspace.block(count, count).fill(0);
      blocks.symmetricUpdate(directions, out, 1 / 2);
      blocks.symmetricUpdate(own, out.view(first, first, last, last), 1 / 2);
      blocks.symmetricUpdate(absorbed, out, -1 / 2);
      blocks.mirrorLower(out);
      return out.toMatrix();
    });
  }

  /** As a `System` gives them. */
  traces(rows: Block): ReturnType<System["traces"]> {
    const { sites, ofSites } = this;
    const { pool } = this.#latest;
    if (sites.leaders.length === rows.columns) return ofSites.traces(rows);
    return stepsWithWorkspace(function* (workspace) {
      const sums = sumBySite(sites, rows);
      const { kernel, diagonal } = yield* ofSites.traces(workspace.copy(sums));
      const precisions = pool.precisions(addSquares(diagonal, 1, sums));
      return { kernel, diagonal: addSquares(precisions, -1, rows) };
    });
  }
}
