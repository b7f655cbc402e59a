import { runsOf } from "@matgpr/kernels";
import { type Block, dot, finishSteps, Matrix, type Steps, type Workspace } from "@matgpr/linalg";
import { inducingCount } from "../sparse/size.ts";
import { inducingSystem } from "../sparse/system.ts";
import { isFullGrid, KroneckerSystem } from "./kronecker.ts";
import { PooledSystem } from "./pooled.ts";
import {
  byPart,
  noiseVariances,
  type Observations,
  type Process,
  parametersOf,
  signalAt,
} from "./process.ts";
import { findSites, sitesApart, sumBySite } from "./sites.ts";
import { solve, writeDesign } from "./solve.ts";
import { denseSystem, type System } from "./system.ts";

/** The cheapest form of the observations' covariance. */
export function systemOf(
  process: Process,
  observations: Observations,
  workspace: Workspace,
): PooledSystem {
  const { kernel } = process;
  const { points } = observations;
  const starts = Float64Array.from(parametersOf(process), ({ start }) => start);
  const isGrid = (): boolean =>
    isFullGrid(points, [
      noiseVariances(process, starts, observations),
      ...noiseSlopes(process, starts, observations),
    ]);
  const sites = findSites(kernel, points);
  const distinct = sites.points;
  const pooling = (system: System): PooledSystem => new PooledSystem(kernel, sites, system);
  const count = inducingCount(process, distinct);
  if (count !== undefined) return pooling(inducingSystem(kernel, distinct, count, workspace));
  if (kernel.separable && isGrid()) {
    const ones = new Matrix(1, points.rows, new Float64Array(points.rows).fill(1));
    if (isFullGrid(distinct, [sumBySite(sites, ones).data]))
      return pooling(new KroneckerSystem(kernel.separable, distinct, workspace));
    // Unequal numbers of replicates spoil the grid, which may have saved more than they do.
    if (points.rows ** 3 < runsOf(points, "output").length ** 2 * distinct.rows ** 3)
      return new PooledSystem(
        kernel,
        sitesApart(points),
        new KroneckerSystem(kernel.separable, points, workspace),
      );
  }
  return pooling(denseSystem(kernel, distinct, workspace));
}

function noiseSlopes(
  process: Process,
  values: Float64Array,
  observations: Observations,
): Float64Array[] {
  const { points, noise: stated } = observations;
  const signal = signalAt(process, values, observations);
  const all = process.noise.slopes?.(points, byPart(process, values).noise, signal) ?? [];
  return stated
    ? all.map((slopes) => slopes.map((slope, i) => (Number.isNaN(stated[i]) ? slope : 0)))
    : all;
}

/**
 * The log marginal likelihood of fixed observations, usable for as long as its workspace is.
 * Its three steps share their matrices, so they come in order: `evaluate`, then if wanted
 * `information`, then `gradient`. P and α are as in solve.ts. Derivatives are in the parameters of
 * the kernel and the noise. The mean's count through its linear terms, and their own places hold 0.
 */
export class MarginalLikelihood {
  readonly #system: PooledSystem;
  readonly #weights: Block;
  #values: Float64Array = new Float64Array();

  constructor(
    private readonly process: Process,
    private readonly observations: Observations,
    workspace: Workspace,
  ) {
    this.#system = systemOf(process, observations, workspace);
    this.#weights = workspace.block(process.mean.linearTerms.length + 1, observations.points.rows);
  }

  evaluate(values: Float64Array): number {
    return finishSteps(this.evaluateInSteps(values));
  }

  information(): Matrix {
    return finishSteps(this.informationInSteps());
  }

  gradient(): Float64Array {
    return finishSteps(this.gradientInSteps());
  }

  *evaluateInSteps(values: Float64Array): Steps<number> {
    const { process, observations } = this;
    const at = byPart(process, values);
    const noise = noiseVariances(process, values, observations);
    this.#values = values;
    const factor = yield* this.#system.factor(at.kernel, noise);
    writeDesign(process.mean, at.mean, observations, this.#weights);
    return solve(factor, process.mean.linearTerms, this.#weights).logMarginalLikelihood;
  }

  /**
   * ½ (∂K α)ᵀ P (∂K α): a positive semidefinite stand-in for minus the Hessian, in O(n²) a parameter.
   * @see Gilmour, Thompson & Cullis (1995), "Average information REML"
   */
  informationInSteps(): Steps<Matrix> {
    const alpha = this.#weights.row(this.#weights.rows - 1);
    const ofNoise = this.#noiseSlopes().map((slopes) => slopes.map((slope, i) => slope * alpha[i]));
    return this.#system.information(this.#weights, this.#values.length, ofNoise);
  }

  /**
   * ½ tr((ααᵀ − P) ∂K)
   * @see Rasmussen & Williams (2006), eq. 5.9
   */
  *gradientInSteps(): Steps<Float64Array> {
    const { kernel, diagonal } = yield* this.#system.traces(this.#weights);
    return Float64Array.from([
      ...kernel.map((trace) => -trace),
      ...this.process.mean.parameters.map(() => 0),
      ...this.#noiseSlopes().map((slopes) => -dot(slopes, diagonal) / 2),
    ]);
  }

  #noiseSlopes(): Float64Array[] {
    return noiseSlopes(this.process, this.#values, this.observations);
  }
}
