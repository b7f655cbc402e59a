import { addScaled, pick } from "@matgpr/linalg";
import { checkProbability, logAddExp, normalLogDensity, normalQuantile } from "../normal.ts";
import { linkedCrps, mixtureCdf, mixtureCrps, type WeightedNormal } from "./crps.ts";
import type { Moments } from "./latent.ts";
import type { Link } from "./link.ts";

export interface WeightedMoments extends Moments {
  readonly weight: number;
}

export interface NoiseOption {
  /** Whether this is about a new measurement (the default) or about the true value. */
  readonly noise?: boolean;
}

/** Halvings that narrow a mixture's quantile to the precision of a double. */
const BISECTIONS = 52;

/** For each row, a weighted mixture of normal distributions, usually of one, mapped to the target's units. */
export class Distribution {
  /** Of a new measurement. */
  readonly mean: Float64Array;
  /** Of a new measurement, so with noise. */
  readonly std: Float64Array;
  /** Of the true value, so without noise. */
  readonly latentStd: Float64Array;

  constructor(
    /** On the latent scale. */
    readonly components: readonly WeightedMoments[],
    readonly link?: Link,
  ) {
    ({ mean: this.mean, std: this.std } = this.#moments(true));
    this.latentStd = this.#moments(false).std;
  }

  /** What noise adds: std² = latentStd² + noiseStd². */
  get noiseStd(): Float64Array {
    return this.std.map((std, row) => Math.sqrt(Math.max(0, std ** 2 - this.latentStd[row] ** 2)));
  }

  /** The central interval that holds `level` of the probability. */
  interval(level: number, options?: NoiseOption): { lower: Float64Array; upper: Float64Array } {
    checkProbability("level", level);
    return {
      lower: this.quantile((1 - level) / 2, options),
      upper: this.quantile((1 + level) / 2, options),
    };
  }

  quantile(probability: number, { noise = true }: NoiseOption = {}): Float64Array {
    checkProbability("probability", probability);
    const z = normalQuantile(probability);
    const quantiles = new Float64Array(this.mean.length);
    for (let row = 0; row < quantiles.length; row++) {
      // A mixture's quantile lies between those of its components.
      let low = Infinity;
      let high = -Infinity;
      for (const part of this.components) {
        const own = part.mean[row] + z * stdOf(part, row, noise);
        low = Math.min(low, own);
        high = Math.max(high, own);
      }
      const mixture = low < high ? this.#mixture(row, noise) : [];
      for (let step = 0; step < BISECTIONS && low < high; step++) {
        const middle = (low + high) / 2;
        if (mixtureCdf(mixture, middle) < probability) low = middle;
        else high = middle;
      }
      quantiles[row] = this.link ? this.link.inverse(high) : high;
    }
    return quantiles;
  }

  /** The logarithm of each row's density at its measured value. */
  logDensity(measured: ArrayLike<number>): Float64Array {
    const { link } = this;
    return this.mean.map((_, row) => {
      const value = measured[row];
      if (link?.objection(value) !== undefined) return -Infinity;
      const latent = link ? link.forward(value) : value;
      const jacobian = link ? link.slope(value) : 1;
      return this.components.reduce((sum, part) => {
        const std = stdOf(part, row, true);
        const own = normalLogDensity((latent - part.mean[row]) / std);
        return logAddExp(sum, Math.log((part.weight * jacobian) / std) + own);
      }, -Infinity);
    });
  }

  /** Each row's probability of its value or less. */
  cdf(values: ArrayLike<number>, { noise = true }: NoiseOption = {}): Float64Array {
    const { link } = this;
    return this.mean.map((mean, row) => {
      const value = values[row];
      if (Number.isNaN(mean + value)) return Number.NaN;
      if (link && value >= link.domain().upper) return 1;
      if (link?.objection(value) !== undefined) return 0;
      return mixtureCdf(this.#mixture(row, noise), link ? link.forward(value) : value);
    });
  }

  /** Each row's continuous ranked probability score at its measured value, in the target's units. */
  crps(measured: ArrayLike<number>): Float64Array {
    const { link } = this;
    return this.mean.map((_, row) => {
      const mixture = this.#mixture(row, true);
      return link ? linkedCrps(mixture, link, measured[row]) : mixtureCrps(mixture, measured[row]);
    });
  }

  /** The law of total variance, over the components in the target's units. */
  #moments(noise: boolean): { mean: Float64Array; std: Float64Array } {
    const parts = this.components.map((part) => inTargetUnits(part, noise, this.link));
    const [mean, std] = [0, 0].map(() => new Float64Array(parts[0].mean.length));
    for (const part of parts) addScaled(mean, part.weight, part.mean);
    for (const part of parts) {
      for (let i = 0; i < std.length; i++)
        std[i] += part.weight * (part.variance[i] + (part.mean[i] - mean[i]) ** 2);
    }
    for (let i = 0; i < std.length; i++) std[i] = Math.sqrt(std[i]);
    return { mean, std };
  }

  #mixture(row: number, noise: boolean): WeightedNormal[] {
    return this.components.map((part) => ({
      weight: part.weight,
      mean: part.mean[row],
      std: stdOf(part, row, noise),
    }));
  }
}

function inTargetUnits(
  { weight, mean, latentVariance, noiseVariance }: WeightedMoments,
  noise: boolean,
  link?: Link,
): { weight: number; mean: Float64Array; variance: Float64Array } {
  const variance = noise ? addScaled(latentVariance.slice(), 1, noiseVariance) : latentVariance;
  if (!link) return { weight, mean, variance };
  const mapped = { weight, mean: mean.slice(), variance: variance.slice() };
  for (let i = 0; i < mean.length; i++) {
    if (!Number.isNaN(mean[i]))
      ({ mean: mapped.mean[i], variance: mapped.variance[i] } = link.moments(mean[i], variance[i]));
  }
  return mapped;
}

export const selectMoments = (all: Moments, rows: readonly number[]): Moments => ({
  mean: pick(all.mean, rows),
  latentVariance: pick(all.latentVariance, rows),
  noiseVariance: pick(all.noiseVariance, rows),
});

function stdOf({ latentVariance, noiseVariance }: Moments, row: number, noise: boolean): number {
  return Math.sqrt(latentVariance[row] + (noise ? noiseVariance[row] : 0));
}

/** Puts the rows of several predictions by one model in their places among `rowCount`. Other rows are NaN. */
export function assemble(
  pieces: readonly {
    readonly rows: ArrayLike<number>;
    readonly components: readonly WeightedMoments[];
  }[],
  rowCount: number,
): WeightedMoments[] {
  return pieces[0].components.map(({ weight }, index) => {
    const gather = (field: keyof Moments): Float64Array => {
      const all = new Float64Array(rowCount).fill(Number.NaN);
      for (const { rows, components } of pieces) {
        const some = components[index][field];
        for (let i = 0; i < rows.length; i++) all[rows[i]] = some[i];
      }
      return all;
    };
    return {
      weight,
      mean: gather("mean"),
      latentVariance: gather("latentVariance"),
      noiseVariance: gather("noiseVariance"),
    };
  });
}
