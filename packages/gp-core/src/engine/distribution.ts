import { addScaled, pick } from "@matgpr/linalg";
import { checkProbability, logAddExp, normalLogDensity, normalQuantile } from "../normal.ts";
import { linkedCrps, mixtureCdf, mixtureCrps, type WeightedNormal } from "./crps.ts";
import type { Moments } from "./latent.ts";
import type { Link } from "./link.ts";
import { withTails } from "./tails.ts";

export interface WeightedMoments extends Moments {
  readonly weight: number;
  /** For each row, the chance that the value is exactly 0 instead. It goes with a link whose domain starts there. */
  readonly zeros?: Float64Array;
}

export interface NoiseOption {
  /** Whether this is about a new measurement (the default) or about the true value. */
  readonly noise?: boolean;
}

/** Halvings that narrow a mixture's quantile to the precision of a double. */
const BISECTIONS = 52;
/** Where the mass at zero is put on the latent scale, in deviations below 0. */
const FAR_BELOW = 40;
const NORMAL = withTails(1);

/** For each row, a weighted mixture of normal distributions, usually of one, mapped to the target's units. */
export class Distribution {
  /** Of a new measurement. */
  readonly mean: Float64Array;
  /** Of a new measurement, so with noise. */
  readonly std: Float64Array;
  /** Of the true value, so without noise. */
  readonly latentStd: Float64Array;
  readonly #shape: readonly WeightedNormal[];

  constructor(
    /** On the latent scale. */
    readonly components: readonly WeightedMoments[],
    readonly link?: Link,
    /** As `withTails` takes it. It changes the shape of a measurement's distribution, and not its mean or variance. */
    readonly tails = 1,
  ) {
    this.#shape = withTails(tails);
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
    const shape = noise ? this.#shape : NORMAL;
    const normal = normalQuantile(probability);
    const [narrow, wide] = [0, -1].map((end) => normal * (shape.at(end) as WeightedNormal).std);
    const usual = bisect(shape, probability, Math.min(narrow, wide), Math.max(narrow, wide));
    const quantiles = new Float64Array(this.mean.length);
    for (let row = 0; row < quantiles.length; row++) {
      // A mixture's quantile lies between those of its components.
      let low = Infinity;
      let high = -Infinity;
      for (const part of this.components) {
        const zero = part.zeros?.[row] ?? 0;
        const rest = Math.max(0, probability - zero) / (1 - zero) || 0;
        const z = zero > 0 ? normalQuantile(rest) : usual;
        const own = z === -Infinity ? 0 : part.mean[row] + z * stdOf(part, row, noise);
        low = Math.min(low, own);
        high = Math.max(high, own);
      }
      const latent = low < high ? bisect(this.#mixture(row, noise), probability, low, high) : high;
      quantiles[row] = this.link ? this.link.inverse(latent) : latent;
    }
    return quantiles;
  }

  /** The logarithm of each row's density at its measured value; at a pile of zeros, of its probability. */
  logDensity(measured: ArrayLike<number>): Float64Array {
    const { link } = this;
    return this.mean.map((_, row) => {
      const value = measured[row];
      if (link?.objection(value) !== undefined) return -Infinity;
      const latent = link ? link.forward(value) : value;
      const jacobian = link ? link.slope(value) : 1;
      const mixture = this.#mixture(row, true);
      if (value === 0 && this.components[0].zeros) return Math.log(mixtureCdf(mixture, 0));
      return mixture.reduce((sum, { weight, mean, std }) => {
        const own = normalLogDensity((latent - mean) / std);
        return logAddExp(sum, Math.log((weight * jacobian) / std) + own);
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
    return this.components.flatMap((part) => {
      const [mean, std, zero] = [part.mean[row], stdOf(part, row, noise), part.zeros?.[row] ?? 0];
      const weight = part.weight * (1 - zero);
      const rest = (noise ? this.#shape : NORMAL).map((own) => ({
        weight: weight * own.weight,
        mean,
        std: std * own.std,
      }));
      return zero > 0
        ? [...rest, { weight: part.weight * zero, mean: -FAR_BELOW * std, std }]
        : rest;
    });
  }
}

function bisect(
  mixture: readonly WeightedNormal[],
  probability: number,
  low: number,
  high: number,
): number {
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (mixtureCdf(mixture, middle) < probability) low = middle;
    else high = middle;
  }
  return high;
}

function inTargetUnits(
  { weight, mean, latentVariance, noiseVariance, zeros }: WeightedMoments,
  noise: boolean,
  link?: Link,
): { weight: number; mean: Float64Array; variance: Float64Array } {
  const variance = noise ? addScaled(latentVariance.slice(), 1, noiseVariance) : latentVariance;
  if (!link) return { weight, mean, variance };
  const mapped = { weight, mean: mean.slice(), variance: variance.slice() };
  for (let i = 0; i < mean.length; i++) {
    if (Number.isNaN(mean[i])) continue;
    const own = link.moments(mean[i], variance[i]);
    const zero = zeros?.[i] ?? 0;
    mapped.mean[i] = (1 - zero) * own.mean;
    mapped.variance[i] =
      zero > 0 ? (1 - zero) * (own.variance + zero * own.mean ** 2) : own.variance;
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
  return pieces[0].components.map(({ weight, zeros }, index) => {
    const gather = (field: keyof Moments | "zeros"): Float64Array => {
      const all = new Float64Array(rowCount).fill(Number.NaN);
      for (const { rows, components } of pieces) {
        const some = components[index][field] as Float64Array;
        for (let i = 0; i < rows.length; i++) all[rows[i]] = some[i];
      }
      return all;
    };
    return {
      weight,
      mean: gather("mean"),
      latentVariance: gather("latentVariance"),
      noiseVariance: gather("noiseVariance"),
      ...(zeros && { zeros: gather("zeros") }),
    };
  });
}
