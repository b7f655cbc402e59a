// Making a posterior keep its trends. Wherever its mean falls, the stretch of that fall gets an inequality;
// all are solved together; and so on until no fall is found. A mean that keeps its trends is left as it is.
import type { InputColumn } from "@matgpr/kernels";
import { type Steps, seededRandom } from "@matgpr/linalg";
import { LatentPosterior } from "../engine/latent.ts";
import { joinObservations } from "../engine/process.ts";
import { type Demand, type Fall, searchFalls } from "./falls.ts";
import { forbid, pointsOf, type Solved } from "./inequalities.ts";
import { type Line, Lines } from "./lines.ts";

/** Falls as shares of the target's range: the deepest that may be left, what keeps the work going, and what is mended meanwhile. */
const PROMISED = 1e-3;
const SOUGHT = 3e-4;
const MENDED = 1e-4;
/** Searches in a row that must find nothing. */
const CLEAN_SEARCHES = 3;
const MOST_ROUNDS = 80;
/** After this many rounds that were all worse than an earlier one, a trend that is still broken is given up. */
const PATIENCE = 15;
const MOST_INEQUALITIES = 1000;
const MOST_CANDIDATES = 120;
/** Of two falls whose slopes are more correlated than this, mending the deeper is expected to mend both. */
const ALIKE = 0.75;
/** The data contradict a trend if they show a fall this many standard deviations deep, and of this share of the range. */
const PLAIN = { deviations: 4, share: 0.1 };

export interface Held {
  /** With the inequalities as its first observations. */
  readonly latent: LatentPosterior;
  readonly warnings: readonly string[];
}

export function* holdTrends(
  free: LatentPosterior,
  demands: readonly Demand[],
  features: readonly InputColumn[],
  seed: number | undefined,
): Steps<Held> {
  if (demands.length === 0) return { latent: free, warnings: [] };
  const lines = new Lines(free.observations.points, features, demands, seededRandom(seed));
  const suspects: Line[][] = demands.map(() => []);
  let latest = free;
  let solved: Solved | undefined;
  let falls: Fall[] = [];
  let best: { round: number; deepest: number; solved?: Solved } = { round: 0, deepest: Infinity };

  for (let round = 0, clean = 0; clean < CLEAN_SEARCHES; round++) {
    falls = [];
    for (const [k, demand] of demands.entries()) {
      const found = yield* searchFalls(latest, demand, lines, suspects[k], clean > 0);
      suspects[k] = found.suspects;
      falls.push(...found.falls.filter((fall) => isDeeper(fall, MENDED)));
    }
    clean = falls.some((fall) => isDeeper(fall, SOUGHT)) ? 0 : clean + 1;
    const { kept = [] } = solved ?? {};
    const deepest = falls.reduce((most, fall) => Math.max(most, shareOf(fall)), 0);
    if (deepest < best.deepest) best = { round, deepest, solved };
    const isStuck = deepest > PROMISED && round >= best.round + PATIENCE;
    if (isStuck || round >= MOST_ROUNDS || kept.length >= MOST_INEQUALITIES) {
      // Chasing a trend that cannot hold may have made it worse.
      if (deepest > PROMISED) solved = best.solved;
      break;
    }
    if (clean > 0) continue;
    // Inequalities along one column stay together, so that kernels meet few runs.
    const all = [...kept, ...unlike(latest, falls)].sort(
      (a, b) => demands.indexOf(a.demand) - demands.indexOf(b.demand),
    );
    solved = forbid(all, free, latest);
    latest = free.condition(solved.observations);
  }

  const broken = falls.filter((fall) => isDeeper(fall, PROMISED)).map(unmet);
  if (!solved) return { latent: free, warnings: broken };
  const { process, values, observations } = free;
  return {
    latent: yield* LatentPosterior.inSteps(
      process,
      values,
      joinObservations(solved.observations, observations),
      free.inducingAfter(solved.observations.points.rows),
    ),
    warnings: [
      ...solved.unaided
        .filter((fall) => fall.deviations > PLAIN.deviations && isDeeper(fall, PLAIN.share))
        .map(contradicted),
      ...broken,
    ],
  };
}

type Depth = Pick<Fall, "depth" | "demand">;

/** Of the target's range, beyond what a soft trend allows. */
const shareOf = ({ depth, demand }: Depth): number => (depth - demand.noiseStd) / demand.size;
const isDeeper = (fall: Depth, share: number): boolean => shareOf(fall) > share;

/** The deepest falls, less any that is much like a deeper one. */
function unlike(latent: LatentPosterior, falls: readonly Fall[]): Fall[] {
  const deepest = falls
    .toSorted((a, b) => b.depth / b.demand.size - a.depth / a.demand.size)
    .slice(0, MOST_CANDIDATES);
  const { covariance } = latent.joint(pointsOf(deepest), false);
  const kept: number[] = [];
  deepest.forEach(({ demand }, i) => {
    const isLike = (j: number): boolean =>
      demand.direction * deepest[j].demand.direction * covariance.get(i, j) >
      ALIKE * Math.sqrt(covariance.get(i, i) * covariance.get(j, j));
    if (!kept.some(isLike)) kept.push(i);
  });
  return kept.map((i) => deepest[i]);
}

function describe({ target, direction, column, minimumSlope }: Demand): string {
  const pace = minimumSlope > 0 ? ` by at least ${minimumSlope} a unit` : "";
  return `"${target}" ${direction > 0 ? "increases" : "decreases"} with "${column.name}"${pace}`;
}

const unmet = ({ demand }: Fall): string =>
  `The trend that ${describe(demand)} could not be made to hold everywhere. Narrow its range, or try a more flexible kernel.`;

const contradicted = ({ demand }: Pick<Fall, "demand">): string =>
  `The data contradict the trend that ${describe(demand)}, and the model follows the trend. Check its direction, or limit it with from and to.`;
