import { Tile } from "@matgpr/kernels";
import {
  addScaled,
  average,
  type Block,
  blocks,
  finishSteps,
  inverseFromFactor,
  Matrix,
  type Random,
  type Steps,
  total,
  type Workspace,
  withWorkspace,
} from "@matgpr/linalg";
import { chooseInducing, type Inducing, summarize } from "../sparse/summary.ts";
import { Covariance, factorWithJitter, priorVariances } from "./covariance.ts";
import { leaveOneOut } from "./leave-one-out.ts";
import { tileHeight } from "./limits.ts";
import {
  byPart,
  joinObservations,
  noiseVariances,
  type Observations,
  type Process,
  parametersOf,
  sliceObservations,
} from "./process.ts";
import { type Projection, type Projector, projector } from "./projection.ts";
import { type Reduction, reductionOf } from "./reduction.ts";
import { findSites, joinSites, sitesApart } from "./sites.ts";
import { type State, stateOf } from "./state.ts";

/** A normal distribution for each point. */
export interface Moments {
  readonly mean: Float64Array;
  readonly latentVariance: Float64Array;
  readonly noiseVariance: Float64Array;
}

const MOST_BESIDE_SUMMARY = 4000;

const joinAll = joinObservations as (
  ...both: [Required<Observations>, Required<Observations>]
) => Required<Observations>;

/**
 * One Gaussian process at fixed parameters, given its observations.
 * @see Rasmussen & Williams (2006), algorithm 2.1 and eq. 2.42
 */
export class LatentPosterior {
  private constructor(
    readonly process: Process,
    readonly values: Float64Array,
    /** With the noise variance of each. */
    readonly observations: Required<Observations>,
    private readonly state: State,
  ) {}

  /** Unless `inducing` says how, it takes inducing points if there are many observations. */
  static of(...given: Parameters<typeof LatentPosterior.inSteps>): LatentPosterior {
    return finishSteps(LatentPosterior.inSteps(...given));
  }

  static *inSteps(
    process: Process,
    values: Float64Array,
    { points, targets, noise: stated }: Observations,
    inducing?: Inducing | false,
  ): Steps<LatentPosterior> {
    const noise = noiseVariances(process, values, { points, targets, noise: stated });
    const all = { points, targets, noise };
    const chosen = inducing ?? (yield* chooseInducing(process, values, points));
    const summary = chosen ? yield* summarize(process, values, all, chosen) : undefined;
    const exact = chosen
      ? joinAll(sliceObservations(all, 0, chosen.start), sliceObservations(all, chosen.end))
      : all;
    const own = findSites(process.kernel, exact.points);
    const sites = summary ? joinSites(sitesApart(summary.points), own) : own;
    const state = yield* stateOf(process, values, { summary, exact, sites });
    return new LatentPosterior(process, values, all, state);
  }

  /** Which observations it sees through inducing points; false if it is exact. */
  get inducing(): Inducing | false {
    return this.state.summary?.inducing ?? false;
  }

  /** `inducing`, once this many more observations (or fewer) stand before all the others. */
  inducingAfter(count: number): Inducing | false {
    const { inducing } = this;
    return inducing && { ...inducing, start: inducing.start + count, end: inducing.end + count };
  }

  /** How many points a new one is compared with. */
  get size(): number {
    return this.state.factor.rows;
  }

  get logMarginalLikelihood(): number {
    return this.state.logMarginalLikelihood;
  }

  /** The coefficient of each of the mean's linear terms. */
  get coefficients(): Float64Array {
    return this.state.coefficients.map(
      (shift, index) => this.process.mean.linearTerms[index].start + shift,
    );
  }

  get coefficientCovariance(): Matrix {
    return inverseFromFactor(this.state.basisFactor);
  }

  /** The share by which the covariance's diagonal had to be raised; 0 as a rule. */
  get jitter(): number {
    return this.state.jitter;
  }

  /** This posterior given further observations, in O(size²) for each. */
  condition(more: Observations): LatentPosterior {
    return finishSteps(this.conditionInSteps(more));
  }

  *conditionInSteps(more: Observations): Steps<LatentPosterior> {
    const { process, values, state } = this;
    const added = { ...more, noise: noiseVariances(process, values, more) };
    const all = joinAll(this.observations, added);
    const { summary } = state;
    // Past a point, a new summary is cheaper than a larger factor.
    if (summary && state.exact.points.rows + more.points.rows > MOST_BESIDE_SUMMARY)
      return yield* LatentPosterior.inSteps(process, values, all, {
        ...summary.inducing,
        end: all.points.rows,
      });
    const exact = summary ? joinAll(state.exact, added) : all;
    const sites = joinSites(state.sites, findSites(process.kernel, more.points));
    const next = yield* stateOf(process, values, { summary, exact, sites }, state);
    return new LatentPosterior(process, values, all, next);
  }

  /** The means alone, in O(n) a point. */
  means(points: Matrix): Float64Array {
    const means = new Float64Array(points.rows);
    this.#eachTile(points, ({ mean }, start) => means.set(mean, start));
    return means;
  }

  moments(points: Matrix): Moments {
    const { kernel, mean: priorMean, noise } = this.process;
    const at = byPart(this.process, this.values);
    const [expected, mean, latentVariance] = [0, 0, 0].map(() => new Float64Array(points.rows));
    this.#eachTile(points, (projection, start, block) => {
      expected.set(projection.expected, start);
      mean.set(projection.mean, start);
      const variances = latentVariance.subarray(start, start + block.rows);
      kernel.addVariances(block, at.kernel, 1, variances);
      const { explained, trend } = projection.spread();
      const [removed, added] = [explained, trend].map((rows) => blocks.rowDots(rows, rows));
      // The difference is lost in rounding below ε times the prior variance.
      for (let i = 0; i < block.rows; i++)
        variances[i] =
          Math.max(variances[i] - removed[i], Number.EPSILON * variances[i]) + added[i];
    });
    addScaled(latentVariance, 1, priorMean.variances?.(points, at.mean) ?? []);
    const noiseVariance = noise.evaluate(points, at.noise, { expected, latent: mean });
    return { mean, latentVariance, noiseVariance };
  }

  /** `moments` in pieces, for other hardware or rougher arithmetic. */
  reduce(): Reduction {
    return reductionOf(this.process, this.values, this.state);
  }

  /** The joint distribution at the points, of new measurements if `noisy` and otherwise of the latent values. */
  joint(points: Matrix, noisy: boolean): Omit<Moments, "latentVariance"> & { covariance: Matrix } {
    const { kernel, mean: priorMean, noise } = this.process;
    const at = byPart(this.process, this.values);
    return withWorkspace((workspace) => {
      const block = workspace.copy(points);
      const { expected, mean, spread } = this.#projector(workspace)(points, block, workspace);
      const noiseVariance = noise.evaluate(points, at.noise, { expected, latent: mean });
      const own = noisy ? noiseVariance.slice() : new Float64Array(points.rows);
      addScaled(own, 1, priorMean.variances?.(points, at.mean) ?? []);
      const covariance = workspace.block(points.rows, points.rows);
      finishSteps(new Covariance(kernel, block).fill(at.kernel, own, covariance));
      const { explained, trend } = spread();
      blocks.symmetricUpdate(explained, covariance, -1);
      blocks.symmetricUpdate(trend, covariance, 1);
      blocks.mirrorLower(covariance);
      return { mean, noiseVariance, covariance: covariance.toMatrix() };
    });
  }

  /** The distribution of the average of the latent values at the points. It takes one solve, where `joint` takes one for each. */
  average(points: Matrix): Moments {
    const { kernel, mean: priorMean } = this.process;
    const at = byPart(this.process, this.values);
    return withWorkspace((workspace) => {
      const block = workspace.copy(points);
      const { mean, spread } = this.#projector(workspace)(points, block, workspace);
      const { explained, trend } = spread(true);
      const [[removed], [added]] = [explained, trend].map((row) => blocks.rowDots(row, row));
      const own = total(priorMean.variances?.(points, at.mean) ?? []);
      const prior = (new Covariance(kernel, block).total(at.kernel) + own) / points.rows ** 2;
      return {
        mean: Float64Array.of(average(mean)),
        latentVariance: Float64Array.of(Math.max(0, prior - removed) + added),
        noiseVariance: Float64Array.of(0),
      };
    });
  }

  /** The covariance of the latent value at each point with that at each of a few others. */
  crossCovariance(points: Matrix, others: Matrix): Matrix {
    const { kernel } = byPart(this.process, this.values);
    const covariance = new Matrix(points.rows, others.rows);
    withWorkspace((shared) => {
      const right = shared.copy(others);
      const theirs = this.#projector(shared)(others, right, shared).spread();
      this.#eachTile(points, ({ spread }, start, block) =>
        withWorkspace((workspace) => {
          const tile = new Tile(block, right);
          const out = blocks.clear(tile.block(workspace));
          this.process.kernel.add(tile, kernel, 1, out);
          const { explained, trend } = spread();
          const adding = { transposeB: true, add: true };
          blocks.multiply(explained, theirs.explained, out, { ...adding, scale: -1 });
          blocks.multiply(trend, theirs.trend, out, adding);
          covariance.data.set(out.toMatrix().data, start * others.rows);
        }),
      );
    });
    return covariance;
  }

  /** Draws from `joint`, one in each row. */
  sample(points: Matrix, noisy: boolean, count: number, random: Random): Matrix {
    const size = points.rows;
    const { mean, covariance } = this.joint(points, noisy);
    return withWorkspace((workspace) => {
      // Rounding errors in the covariance are of the prior variance's size, so the jitter is too.
      const sizes = priorVariances(
        this.process.kernel,
        byPart(this.process, this.values).kernel,
        points,
      );
      const factor = workspace.block(size, size);
      finishSteps(factorWithJitter(factor, 0, () => void factor.set(covariance), sizes));
      for (let i = 0; i < size; i++) factor.row(i).fill(0, i + 1);
      const normals = workspace.copy(
        new Matrix(count, size, new Float64Array(count * size).map(random.normal)),
      );
      const draws = workspace.block(count, size);
      for (let i = 0; i < count; i++) draws.row(i).set(mean);
      blocks.multiply(normals, factor, draws, { transposeB: true, add: true });
      return draws.toMatrix();
    });
  }

  /** Each observation as predicted from all the others. */
  leaveOneOut(): Moments {
    return finishSteps(this.leaveOneOutInSteps());
  }

  /** With inducing points, it can keep to a sample of `most` sites, and give the others NaN. */
  leaveOneOutInSteps(most = Infinity): Steps<Moments> {
    return leaveOneOut(this, this.state, most);
  }

  /** Projects the points a tile at a time. */
  #eachTile(
    points: Matrix,
    visit: (projection: Projection, start: number, block: Block) => void,
  ): void {
    const height = tileHeight(this.size, points.columns);
    withWorkspace((shared) => {
      const project = this.#projector(shared);
      for (let start = 0; start < points.rows; start += height) {
        withWorkspace((workspace) => {
          const some = points.rowRange(start, Math.min(points.rows, start + height));
          const block = workspace.copy(some);
          visit(project(some, block, workspace), start, block);
        });
      }
    });
  }

  #projector(shared: Workspace): Projector {
    return projector(this.process, this.values, this.state, shared);
  }
}

/** Each parameter, and the coefficient of each linear term. */
export const parametersByName = ({
  process,
  values,
  coefficients,
}: LatentPosterior): Record<string, number> =>
  Object.fromEntries([
    ...parametersOf(process).map(({ name }, index) => [name, values[index]]),
    ...process.mean.linearTerms.map(({ name }, index) => [name, coefficients[index]]),
  ]);
