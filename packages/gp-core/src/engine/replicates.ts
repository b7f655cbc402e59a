// Observations at one point say no more of the function than their precision-weighted mean does, and
// their scatter about it is pure noise. So the covariance among distinct points is all that is factored.
// See Binois, Gramacy & Ludkovski (2018), "Practical heteroscedastic Gaussian process modeling", section 3.1.
import type { BoundKernel } from "@matgpr/kernels";
import { type Block, Matrix, withWorkspace } from "@matgpr/linalg";
import { priorVariances } from "./covariance.ts";
import type { Sites } from "./sites.ts";
import type { Factor } from "./system.ts";

/** Replicates without noise would have a singular covariance, so they get this share of their variance. */
const LEAST_NOISE = 1e-12;

/** For each row: its site's first row, how far it moves the site's mean, and 1 over its surprise's deviation. */
interface Updates {
  readonly firsts: Int32Array;
  readonly gains: Float64Array;
  readonly scales: Float64Array;
}

/** Leaves each site's mean in its first place, and a standardised surprise in each of the others. */
function toSurprises(row: Float64Array, { firsts, gains, scales }: Updates): void {
  for (let i = 0; i < firsts.length; i++) {
    if (firsts[i] === i) continue;
    const surprise = row[i] - row[firsts[i]];
    if (surprise !== 0) row[firsts[i]] += gains[i] * surprise;
    row[i] = scales[i] * surprise;
  }
}

function toSurprisesTransposed(row: Float64Array, { firsts, gains, scales }: Updates): void {
  for (let i = firsts.length - 1; i >= 0; i--) {
    if (firsts[i] === i) continue;
    row[i] = scales[i] * row[i] + gains[i] * row[firsts[i]];
    row[firsts[i]] -= row[i];
  }
}

/** Each site's running mean, as in a Kalman filter. A row's surprise at it is independent of all else. */
export class Pool {
  /** The noise variance of each site's mean. */
  readonly noise: Float64Array;
  /** The share of their variance that replicates without noise were given; 0 as a rule. */
  readonly jitter: number = 0;
  readonly #updates: Updates;
  /** Of the surprises' covariance. */
  readonly logDeterminant: number = 0;

  constructor(
    private readonly sites: Sites,
    kernel: BoundKernel,
    values: Float64Array,
    noise: Float64Array,
  ) {
    const { points, siteOf, leaders } = sites;
    const priors = leaders.length < noise.length ? priorVariances(kernel, values, points) : [];
    const [gains, scales] = [0, 0].map(() => new Float64Array(noise.length));
    const firsts = new Int32Array(noise.length);
    const pooled = new Float64Array(leaders.length);
    for (let i = 0; i < noise.length; i++) {
      const site = siteOf[i];
      firsts[i] = leaders[site];
      if (firsts[i] === i) {
        pooled[site] = noise[i];
        continue;
      }
      const own = Math.max(noise[i], LEAST_NOISE * priors[site]);
      if (own > noise[i]) this.jitter = LEAST_NOISE;
      const surprise = pooled[site] + own;
      gains[i] = pooled[site] / surprise;
      scales[i] = 1 / Math.sqrt(surprise);
      pooled[site] = gains[i] * own;
      this.logDeterminant += Math.log(surprise);
    }
    this.noise = pooled;
    this.#updates = { firsts, gains, scales };
  }

  /** Returns each row's means by site, and leaves it only its standardised surprises. */
  takeMeans(rows: Block): Matrix {
    const { leaders } = this.sites;
    const means = new Matrix(rows.rows, leaders.length);
    for (let k = 0; k < rows.rows; k++) {
      const [row, mean] = [rows.row(k), means.row(k)];
      toSurprises(row, this.#updates);
      for (let site = 0; site < mean.length; site++) {
        mean[site] = row[leaders[site]];
        row[leaders[site]] = 0;
      }
    }
    return means;
  }

  /** A factor for all the rows, from one for the sites' means. */
  factor(ofSites: Factor): Factor {
    const { siteOf, leaders } = this.sites;
    if (leaders.length === siteOf.length) return ofSites;
    const updates = this.#updates;
    const atLeaders = (rows: Block, change: (means: Block) => void): void =>
      withWorkspace((workspace) => {
        const means = workspace.block(rows.rows, leaders.length);
        for (let k = 0; k < rows.rows; k++) {
          const [row, mean] = [rows.row(k), means.row(k)];
          for (let site = 0; site < mean.length; site++) mean[site] = row[leaders[site]];
        }
        change(means);
        for (let k = 0; k < rows.rows; k++) {
          const [row, mean] = [rows.row(k), means.row(k)];
          for (let site = 0; site < mean.length; site++) row[leaders[site]] = mean[site];
        }
      });
    return {
      whiten(rows) {
        for (let k = 0; k < rows.rows; k++) toSurprises(rows.row(k), updates);
        atLeaders(rows, (means) => ofSites.whiten(means));
      },
      whitenTransposed(rows) {
        atLeaders(rows, (means) => ofSites.whitenTransposed(means));
        for (let k = 0; k < rows.rows; k++) toSurprisesTransposed(rows.row(k), updates);
      },
      logDeterminant: () => ofSites.logDeterminant() + this.logDeterminant,
    };
  }

  /** α for each of the targets, from the α that goes with each site's mean. */
  weigh(targets: Float64Array, weightOf: (mean: number, site: number) => number): Float64Array {
    const row = targets.slice();
    toSurprises(row, this.#updates);
    this.sites.leaders.forEach((leader, site) => (row[leader] = weightOf(row[leader], site)));
    toSurprisesTransposed(row, this.#updates);
    return row;
  }

  /** The diagonal of K⁻¹ for all the rows, from that for the sites' means. */
  precisions(ofSites: Float64Array): Float64Array {
    const { siteOf } = this.sites;
    const { firsts, gains, scales } = this.#updates;
    const precisions = new Float64Array(siteOf.length);
    // The variance of what `whitenTransposed` makes of independent unit normals.
    const running = ofSites.slice();
    for (let i = siteOf.length - 1; i >= 0; i--) {
      const site = siteOf[i];
      const gain = firsts[i] === i ? 1 : gains[i];
      const own = scales[i] ** 2;
      precisions[i] = own + gain * gain * running[site];
      running[site] = own + (1 - gain) ** 2 * running[site];
    }
    return precisions;
  }
}

/** Adds `sign` times the sum of squares down each column. */
export function addSquares(sums: Float64Array, sign: number, rows: Block | Matrix): Float64Array {
  for (let k = 0; k < rows.rows; k++) {
    const row = rows.row(k);
    for (let i = 0; i < row.length; i++) sums[i] += sign * row[i] * row[i];
  }
  return sums;
}
