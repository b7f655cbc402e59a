import { type Block, blocks, dot, Matrix, type Workspace, withWorkspace } from "@matgpr/linalg";
import { Covariance } from "./covariance.ts";
import { byPart, noiseVariances, type Observations, type Process } from "./process.ts";
import { solve } from "./solve.ts";

/** Besides the factor and the inverse's work space, kernels may keep this many n×n matrices. */
const KEPT_MATRICES = 1.75;

/**
 * The log marginal likelihood of fixed observations, usable for as long as its workspace is.
 * Its three steps share one n×n matrix, so they come in order: `evaluate`, then if wanted
 * `information`, then `gradient`. P and α are as in solve.ts.
 */
export class MarginalLikelihood {
  readonly #covariance: Covariance;
  /** In turn: K, its factor, K⁻¹ and −W. */
  readonly #matrix: Block;
  readonly #weights: Block;
  readonly #values: Record<keyof Process, Float64Array>;

  constructor(
    private readonly process: Process,
    private readonly observations: Observations,
    workspace: Workspace,
  ) {
    const size = observations.points.rows;
    const store = { workspace, entriesLeft: KEPT_MATRICES * size * size };
    this.#covariance = new Covariance(
      process.kernel,
      workspace.copy(observations.points),
      0,
      store,
    );
    this.#matrix = workspace.block(size, size);
    this.#weights = workspace.block(process.mean.linearTerms.length + 1, size);
    this.#values = byPart(process, new Float64Array());
  }

  evaluate(values: Float64Array): number {
    const { process, observations } = this;
    const at = Object.assign(this.#values, byPart(process, values));
    this.#covariance.factor(at.kernel, noiseVariances(process, values, observations), this.#matrix);
    return solve(this.#matrix, process.mean, at.mean, observations, this.#weights)
      .logMarginalLikelihood;
  }

  /**
   * A positive semidefinite stand-in for minus the Hessian, in O(n²) a parameter: ½ (∂K α)ᵀ P (∂K α)
   * among those of the covariance, and ∂meanᵀ P ∂mean among those of the mean.
   * @see Gilmour, Thompson & Cullis (1995), "Average information REML"
   */
  information(): Matrix {
    const { kernel, mean, noise } = this.#values;
    const size = this.#matrix.rows;
    const terms = this.#weights.rows - 1;
    const count = kernel.length + mean.length + noise.length;
    const information = withWorkspace((workspace) => {
      const directions = workspace.block(count, size);
      const alpha = this.#weights.row(terms);
      this.#covariance.slopesTimes(kernel, this.#weights.view(terms, 0, 1, size), directions);
      const noiseDirections = this.#noiseSlopes().map((slopes) =>
        slopes.map((slope, i) => slope * alpha[i]),
      );
      [...this.#meanSlopes(), ...noiseDirections].forEach((row, index) =>
        directions.row(kernel.length + index).set(row),
      );

      const absorbed = workspace.block(count, terms);
      blocks.multiply(directions, this.#weights.view(0, 0, terms, size), absorbed, {
        transposeB: true,
      });
      blocks.solveRows(this.#matrix, directions);
      const out = workspace.block(count, count).fill(0);
      blocks.symmetricUpdate(directions, out, 1 / 2);
      blocks.symmetricUpdate(absorbed, out, -1 / 2);
      blocks.mirrorLower(out);
      return out.toMatrix();
    });
    const ofMean = (p: number): number =>
      Number(p >= kernel.length && p < kernel.length + mean.length);
    // By how many of an entry's two parameters belong to the mean.
    const factors = [1, 0, 2];
    return new Matrix(
      count,
      count,
      information.data.map(
        (entry, at) => entry * factors[ofMean(at % count) + ofMean(Math.floor(at / count))],
      ),
    );
  }

  /**
   * ½ tr(W ∂K) + αᵀ∂mean, with W = ααᵀ − P.
   * @see Rasmussen & Williams (2006), eq. 5.9
   */
  gradient(): Float64Array {
    const matrix = this.#matrix;
    const weights = this.#weights;
    blocks.invertFromFactor(matrix);
    blocks.multiply(weights, weights, matrix, {
      transposeA: true,
      scale: -1,
      add: true,
      lower: true,
    });
    const { data } = matrix;
    const diagonal = new Float64Array(matrix.rows).map((_, i) => data[matrix.diagonalAt(i)]);
    return Float64Array.from([
      ...this.#covariance.traces(this.#values.kernel, matrix).map((trace) => -trace),
      ...this.#meanSlopes().map((slopes) => dot(slopes, weights.row(weights.rows - 1))),
      ...this.#noiseSlopes().map((slopes) => -dot(slopes, diagonal) / 2),
    ]);
  }

  #meanSlopes(): Float64Array[] {
    return this.process.mean.slopes?.(this.observations.points, this.#values.mean) ?? [];
  }

  #noiseSlopes(): Float64Array[] {
    const { points, noise: stated } = this.observations;
    const all = this.process.noise.slopes?.(points, this.#values.noise) ?? [];
    return stated
      ? all.map((slopes) => slopes.map((slope, i) => (Number.isNaN(stated[i]) ? slope : 0)))
      : all;
  }
}
