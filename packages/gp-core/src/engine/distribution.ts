import {
  checkProbability,
  logAddExp,
  normalCdf,
  normalLogDensity,
  normalQuantile,
} from "../normal.ts";
import type { Moments } from "./latent.ts";

export interface WeightedMoments extends Moments {
  readonly weight: number;
}

export interface NoiseOption {
  /** Whether this is about a new measurement (the default) or about the true value. */
  readonly noise?: boolean;
}

/** Halvings that narrow a mixture's quantile to the precision of a double. */
const BISECTIONS = 52;

/** For each row, a weighted mixture of normal distributions in the target's units; usually of one. */
export class Distribution {
  readonly mean: Float64Array;
  /** Of a new measurement, so with noise. */
  readonly std: Float64Array;
  /** Of the true value, so without noise. */
  readonly latentStd: Float64Array;

  constructor(readonly components: readonly WeightedMoments[]) {
    const rows = components[0].mean.length;
    const [mean, std, latentStd] = [0, 0, 0].map(() => new Float64Array(rows));
    for (const part of components)
      for (let i = 0; i < rows; i++) mean[i] += part.weight * part.mean[i];
    for (const part of components) {
      for (let i = 0; i < rows; i++) {
        const gap = part.mean[i] - mean[i];
        latentStd[i] += part.weight * (part.latentVariance[i] + gap * gap);
        std[i] += part.weight * part.noiseVariance[i];
      }
    }
    for (let i = 0; i < rows; i++) {
      std[i] = Math.sqrt(std[i] + latentStd[i]);
      latentStd[i] = Math.sqrt(latentStd[i]);
    }
    this.mean = mean;
    this.std = std;
    this.latentStd = latentStd;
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
      for (let step = 0; step < BISECTIONS && low < high; step++) {
        const middle = (low + high) / 2;
        if (this.#cdf(middle, row, noise) < probability) low = middle;
        else high = middle;
      }
      quantiles[row] = high;
    }
    return quantiles;
  }

  /** The logarithm of each row's density at its measured value. */
  logDensity(measured: ArrayLike<number>): Float64Array {
    return this.mean.map((_, row) =>
      this.components.reduce((sum, part) => {
        const std = stdOf(part, row, true);
        return logAddExp(
          sum,
          Math.log(part.weight / std) + normalLogDensity((measured[row] - part.mean[row]) / std),
        );
      }, -Infinity),
    );
  }

  #cdf(value: number, row: number, noise: boolean): number {
    let sum = 0;
    for (const part of this.components)
      sum += part.weight * normalCdf((value - part.mean[row]) / stdOf(part, row, noise));
    return sum;
  }
}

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
