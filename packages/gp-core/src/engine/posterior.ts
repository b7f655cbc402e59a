import {
  type Control,
  checkCount,
  checkpoint,
  finishSteps,
  Matrix,
  type Random,
  range,
  type Steps,
} from "@matgpr/linalg";
import { logAddExp } from "../normal.ts";
import { assemble, selectMoments, type WeightedMoments } from "./distribution.ts";
import type { Hurdle } from "./hurdle.ts";
import { LatentPosterior } from "./latent.ts";
import { checkPointCount } from "./limits.ts";
import type { Observations } from "./process.ts";

export interface Component {
  readonly weight: number;
  readonly latent: LatentPosterior;
  /** How many of its observations are knowledge rather than data. They come first. */
  readonly assumed: number;
}

/** The observations that are data. */
export function measuredIn({
  latent: { observations },
  assumed,
}: Component): Required<Observations> {
  const { points, targets, noise } = observations;
  return {
    points: points.rowRange(assumed, points.rows),
    targets: targets.subarray(assumed),
    noise: noise.subarray(assumed),
  };
}

/** Arithmetic between two chances to abort a prediction: about a fifth of a second. */
const CHUNK_COST = 1e10;

/** A weighted mixture of Gaussian processes that share their measured points; usually of one. */
export class Posterior {
  constructor(readonly components: readonly Component[]) {}

  get measuredPoints(): Matrix {
    return measuredIn(this.components[0]).points;
  }

  /** The most that a component has. */
  get inducingPoints(): number {
    return Math.max(
      ...this.components.map(({ latent: { inducing } }) => (inducing ? inducing.rows.length : 0)),
    );
  }

  /** Of the data alone. */
  get logMarginalLikelihood(): number {
    return this.components.reduce((sum, component) => {
      const { weight, latent, assumed } = component;
      const own =
        assumed > 0
          ? LatentPosterior.of(
              latent.process,
              latent.values,
              measuredIn(component),
              latent.inducingAfter(-assumed),
            )
          : latent;
      return logAddExp(sum, Math.log(weight) + own.logMarginalLikelihood);
    }, -Infinity);
  }

  /** This posterior given further observations. Parameters and weights stay as they are. */
  *condition(more: Observations): Steps<Posterior> {
    const components: Component[] = [];
    for (const component of this.components)
      components.push({ ...component, latent: yield* component.latent.conditionInSteps(more) });
    return new Posterior(components);
  }

  /** This posterior if the true values at some points were known to be just what it expects. */
  believe(points: Matrix): Posterior {
    return new Posterior(
      this.components.map((component) => {
        const { mean, latentVariance } = component.latent.moments(points);
        // A trace of noise keeps the factor sound when points coincide.
        const noise = latentVariance.map((variance) => variance * 1e-6);
        return {
          ...component,
          latent: component.latent.condition({ points, targets: mean, noise }),
        };
      }),
    );
  }

  /** Of each component; or of a hurdle, which takes their place. */
  momentsNow(points: Matrix, hurdle?: Hurdle): WeightedMoments[] {
    if (hurdle) return [hurdle.moments(points)];
    return this.components.map(({ weight, latent }) => ({ weight, ...latent.moments(points) }));
  }

  /** The same, in pieces between which it can be aborted. */
  async moments(
    points: Matrix,
    control: Control = {},
    hurdle?: Hurdle,
  ): Promise<WeightedMoments[]> {
    const { size } = this.components[0].latent;
    const chunk = Math.max(256, Math.ceil(CHUNK_COST / (size * (size + 4 * points.columns + 100))));
    const pieces: { rows: number[]; components: WeightedMoments[] }[] = [];
    let start = 0;
    do {
      await checkpoint(control, { stage: "predict", fraction: start / Math.max(1, points.rows) });
      const some = points.rowRange(start, Math.min(points.rows, start + chunk));
      const components = this.momentsNow(some, hurdle);
      if (some.rows === points.rows) return components;
      pieces.push({ rows: range(some.rows).map((row) => start + row), components });
      start += chunk;
    } while (start < points.rows);
    return assemble(pieces, points.rows);
  }

  /** For each measured point. */
  leaveOneOut(): WeightedMoments[] {
    return finishSteps(this.leaveOneOutInSteps());
  }

  *leaveOneOutInSteps(most?: number): Steps<WeightedMoments[]> {
    const all: WeightedMoments[] = [];
    for (const { weight, latent, assumed } of this.components) {
      const rows = range(latent.observations.points.rows).slice(assumed);
      all.push({ weight, ...selectMoments(yield* latent.leaveOneOutInSteps(most), rows) });
    }
    return all;
  }

  /** The law of total covariance: the components' own, plus that of their means. */
  covariance(points: Matrix, noisy: boolean): Matrix {
    checkPointCount(points.rows, "A joint covariance");
    const size = points.rows;
    const joints = this.components.map(({ weight, latent }) => ({
      weight,
      ...latent.joint(points, noisy),
    }));
    const covariance = new Matrix(size, size);
    for (const part of joints) {
      const gaps = part.mean.map((own, i) =>
        joints.reduce((gap, { weight, mean }) => gap + weight * (own - mean[i]), 0),
      );
      for (let i = 0, at = 0; i < size; i++) {
        for (let j = 0; j < size; j++, at++)
          covariance.data[at] += part.weight * (part.covariance.data[at] + gaps[i] * gaps[j]);
      }
    }
    return covariance;
  }

  /** Joint draws, one in each row. Each comes whole from one component. */
  sample(points: Matrix, noisy: boolean, count: number, random: Random): Matrix {
    checkPointCount(points.rows, "Joint sampling");
    checkCount("The number of samples", count, 1);
    const draws = this.components.map(({ latent }) => latent.sample(points, noisy, count, random));
    for (let row = 0; row < count; row++) {
      let share = random.uniform();
      const chosen = this.components.findIndex(({ weight }) => (share -= weight) < 0);
      draws[0].row(row).set((draws.at(chosen) as Matrix).row(row));
    }
    return draws[0];
  }
}
