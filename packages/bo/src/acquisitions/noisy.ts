// Improvement over the unknown true values of the measured and pending rows: Letham et al. (2019), and for
// several objectives Daulton et al. (2021). Only those values are sampled, and only for the few rows that
// could be on the front. Given a draw, a candidate is still normal, so its improvement has the closed form.
import { type LatentPosterior, normalQuantile } from "@matgpr/gp-core";
import {
  addScaled,
  cholesky,
  Matrix,
  multiply,
  type Random,
  range,
  seededRandom,
  solveTriangular,
} from "@matgpr/linalg";
import type { Sites } from "../problem/sites.ts";
import { paretoMask } from "../tables/objectives.ts";
import {
  type Acquisition,
  believing,
  type Normals,
  normalsAt,
  type Problem,
} from "./acquisition.ts";
import { gainCeiling } from "./ceiling.ts";
import { gainOver, keeping, logGains, pointOf } from "./improvement.ts";
import type { Point } from "./region.ts";

export function noisyImprovement(problem: Problem): Acquisition {
  const { samples, seed, outcomes, objectives } = problem;
  let contenders: Sites | undefined;
  return async (pending) => {
    contenders ??= await contendersIn(problem);
    const isCheap = (row: number): boolean => pending.levels[row] !== undefined;
    const believed = believing(problem, pending.select(range(pending.count).filter(isCheap)));
    const known = contenders.concat(pending.select(pending.rowsAt(undefined)));
    const draws = believed.posteriors.map(({ components: [{ latent }] }, outcome) => {
      const { fitted, target } = outcomes[outcome];
      const normals = baseSamples(known.count, samples, seededRandom(seed + outcome));
      return drawAt(
        latent,
        known.points[outcome],
        normals,
        fitted.output({ target }).scaling.scale,
      );
    });
    const drawn = range(samples).map((sample) => {
      const latents = draws.map(({ values }) => values.row(sample));
      const points = new Array<Point>(known.count).fill(objectives.map(() => -Infinity));
      for (const row of keeping(problem, latents)) points[row] = pointOf(problem, latents, row);
      return points;
    });
    const gains = drawn.map((points) => gainOver(problem, points));
    const utmost = gainOver(problem, beatenInEvery(drawn));
    return {
      ...gainCeiling(believed, utmost),
      bound: async (sites) => logGains(problem, [utmost], await normalsAt(believed, sites)),
      async score({ points }) {
        const normals = draws.map(({ given }, outcome) => given(points[outcome]));
        // Only the luck of the draws could put a score above its bound.
        const bounds = logGains(
          problem,
          [utmost],
          normals.map(({ marginal }) => marginal),
        );
        return logGains(problem, gains, normals).map((own, row) => Math.min(own, bounds[row]));
      },
    };
  };
}

/**
 * Points that every draw dominates, so that improvement over them is an upper bound that takes one evaluation:
 * each row at its worst, and the leader in each objective at its worst.
 */
function beatenInEvery(drawn: readonly Point[][]): Point[] {
  const leaders = (points: readonly Point[]): Point[] =>
    points[0].map((_, m) => points.reduce((best, own) => (own[m] > best[m] ? own : best)));
  return drawn
    .map((points) => [...points, ...leaders(points)])
    .reduce((worst, points) =>
      worst.map((point, row) => point.map((own, m) => Math.min(own, points[row][m]))),
    );
}

/** A Latin hypercube of standard normals: a row for each sample. Further columns leave the first ones as they are. */
function baseSamples(columns: number, samples: number, random: Random): Matrix {
  const quantiles = range(samples).map((place) => normalQuantile((place + 0.5) / samples));
  return Matrix.fromColumns(
    range(columns).map(() => random.shuffle(quantiles)),
    samples,
  );
}

interface Draws {
  /** A row for each sample. */
  readonly values: Matrix;
  /** Other points' means given each draw, and their deviations, which are the same for all. */
  readonly given: (points: Matrix) => Normals & { readonly marginal: Normals };
}

/** The share of a variance that is kept apart, so that replicates and exact values can be factored. */
const NUGGET = 1e-6;

function drawAt(latent: LatentPosterior, known: Matrix, normals: Matrix, scale: number): Draws {
  const { mean, covariance } = latent.joint(known, false);
  for (let at = 0; at < covariance.data.length; at += known.rows + 1)
    covariance.data[at] += NUGGET * (covariance.data[at] + (scale / 30) ** 2);
  const factor = cholesky(covariance);
  const around = (means: Float64Array, shifts: Matrix): Matrix => {
    for (let sample = 0; sample < shifts.rows; sample++) addScaled(shifts.row(sample), 1, means);
    return shifts;
  };
  return {
    values: around(mean, multiply(normals, factor, { transposeB: true })),
    given(points) {
      const { mean: means, latentVariance } = latent.moments(points);
      const loadings = solveTriangular(factor, latent.crossCovariance(points, known).transposed());
      const stds = latentVariance.map((variance, point) => {
        let rest = variance;
        for (let row = 0; row < known.rows; row++) rest -= loadings.get(row, point) ** 2;
        return Math.sqrt(Math.max(rest, NUGGET ** 2 * variance));
      });
      const marginal = { means, stds: latentVariance.map(Math.sqrt) };
      return { means: around(means, multiply(normals, loadings)).data, stds, marginal };
    },
  };
}

/** The measured rows that are on the front in any of many draws. Drawing each row alone errs towards keeping it. */
async function contendersIn(problem: Problem): Promise<Sites> {
  const { measured, objectives, samples, seed } = problem;
  const random = seededRandom(seed);
  const normals = await normalsAt(problem, measured);
  const kept = new Set([0]);
  for (let sample = 0; sample < samples; sample++) {
    const latents = normals.map(({ means, stds }) =>
      means.map((mean, row) => mean + stds[row] * random.normal()),
    );
    const rows = keeping(problem, latents);
    const columns = objectives.map(({ utility }, m) =>
      rows.map((row) => utility.ofLatent(latents[m][row])),
    );
    paretoMask(columns).forEach((isOnFront, place) => isOnFront && kept.add(rows[place]));
  }
  return measured.select([...kept]);
}
