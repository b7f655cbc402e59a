// Left out, an observation has mean yᵢ − αᵢ/Pᵢᵢ and variance 1/Pᵢᵢ, with α and P as in solve.ts.
// See Rasmussen & Williams (2006), eq. 5.12.
import { concatenate, range, type Steps, stepsWithWorkspace } from "@matgpr/linalg";
import { ownVariances, POWER } from "../sparse/power.ts";
import type { Summary } from "../sparse/summary.ts";
import type { LatentPosterior, Moments } from "./latent.ts";
import { spansOf } from "./limits.ts";
import { invertInPanels } from "./panels.ts";
import { byPart } from "./process.ts";
import { addSquares } from "./replicates.ts";
import type { State } from "./state.ts";
import { diagonalOf } from "./system.ts";

/** α, and the diagonal of P. */
type Terms = [alpha: Float64Array, precisions: Float64Array];

/** Of the sites that inducing points sum up, it takes `most`, evenly spaced, and gives the others NaN. */
export function* leaveOneOut(latent: LatentPosterior, state: State, most: number): Steps<Moments> {
  const { targets, noise } = latent.observations;
  const { summary } = state;
  let terms = yield* ofExact(state);
  // The part of r that is not in a row's own variance is still unknown.
  const unseen = new Float64Array(targets.length);
  if (summary) {
    const {
      inducing: { start },
      sites,
      unexplained,
    } = summary;
    const within = yield* ofSummarized(latent, summary, most);
    terms = terms.map((exact, k) =>
      [exact.subarray(0, start), within[k], exact.subarray(start)].reduce(concatenate),
    ) as Terms;
    sites.siteOf.forEach((site, row) => (unseen[start + row] = (1 - POWER) * unexplained[site]));
  }
  const [alpha, precisions] = terms;
  return {
    mean: targets.map((target, i) => target - alpha[i] / precisions[i]),
    latentVariance: precisions.map((own, i) => Math.max(0, 1 / own - noise[i]) + unseen[i]),
    noiseVariance: noise,
  };
}

function ofExact({ exact, factor, pool, weights }: State): Steps<Terms> {
  const [first, last] = [weights.columns - exact.points.rows, weights.rows - 1];
  return stepsWithWorkspace(function* (workspace) {
    if (exact.points.rows === 0) return [exact.targets, exact.targets];
    const inverse = workspace.copy(factor);
    yield* invertInPanels(inverse);
    const precisions = addSquares(
      pool.precisions(diagonalOf(inverse)),
      -1,
      weights.rowRange(0, last),
    );
    return [weights.row(last).subarray(first), precisions.subarray(first)];
  });
}

/** Arithmetic between two pauses. */
const STEP_COST = 4e9;
/** Below this, 1 − v/d is rounding error. */
const LEAST_SHARE = 1e-6;

/** A site's mean ȳ, with variance d about a value whose posterior variance is v, has α = (ȳ − mean)/d and P = (1 − v/d)/d. */
function* ofSummarized(latent: LatentPosterior, summary: Summary, most: number): Steps<Terms> {
  const { process, values, observations, size } = latent;
  const { inducing, sites, pool, unexplained } = summary;
  const variances = ownVariances(pool.noise, unexplained);
  const [means, precisions] = [0, 0].map(() => variances.map(() => Number.NaN));
  const count = Math.min(most, variances.length);
  const taken = range(count).map((place) => Math.floor((place * variances.length) / count));
  for (const span of spansOf(count, Math.ceil(STEP_COST / size ** 2))) {
    const some = taken.slice(...span);
    const points = sites.points.selectRows(some);
    const { mean, latentVariance } = latent.moments(points);
    const ofMean = process.mean.variances?.(points, byPart(process, values).mean);
    some.forEach((site, i) => {
      const shared = Math.max(0, latentVariance[i] - (ofMean?.[i] ?? 0) - unexplained[site]);
      means[site] = mean[i];
      precisions[site] = Math.max(1 - shared / variances[site], LEAST_SHARE) / variances[site];
    });
    yield;
  }
  const alpha = pool.weigh(
    observations.targets.subarray(inducing.start, inducing.end),
    (own, site) => (own - means[site]) / variances[site],
  );
  return [alpha, pool.precisions(precisions)];
}
