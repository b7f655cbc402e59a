// An acquisition scores experiments, given those that are pending. Batches and search spaces need nothing else.
import { logAddExp, Posterior, type Screen } from "@matgpr/gp-core";
import { type Control, checkpoint, MatgprError } from "@matgpr/linalg";
import type { Aims, Outcome } from "../problem/goals.ts";
import { asMeasured, type Sites } from "../problem/sites.ts";
import { type Ceiling, highestOf } from "./ceiling.ts";
import { momentsAt, screened } from "./screened.ts";

export interface Problem extends Aims {
  /** The objectives, then the limits. Sites and posteriors are in this order. */
  readonly outcomes: readonly Outcome[];
  readonly posteriors: readonly Posterior[];
  readonly measured: Sites;
  /** Experiments that stand for all the possible ones. */
  candidates(): Promise<Sites>;
  readonly beta: number;
  readonly samples: number;
  readonly seed: number;
  readonly signal?: AbortSignal;
  readonly screen?: Screen;
}

export interface Scorer {
  /** Higher is better. */
  score(sites: Sites): Promise<Float64Array>;
  /** An upper bound on the score, where one is much cheaper. */
  readonly bound?: (sites: Sites) => Promise<Float64Array>;
  /** A looser one that is cheaper still, but takes some preparing: for huge pools. */
  readonly ceiling?: (sites: Sites, floor?: number) => Promise<Float64Array>;
  /** The same, where it needs only the objective's points. Those of a grid need not even be listed. */
  readonly ceilingAtPoints?: Ceiling;
}

export type Acquisition = (pending: Sites) => Scorer | Promise<Scorer>;

const CHUNK = 4096;
/** Pieces grow while they take less than this. */
const QUICK_MS = 20;

/** In pieces, between which a search can be aborted. A score that cannot be computed is the lowest. */
export async function scoreAll(
  score: Scorer["score"],
  sites: Sites,
  control: Control & { readonly inBulk?: boolean },
): Promise<Float64Array> {
  const scores = new Float64Array(sites.count);
  for (let start = 0, size = control.inBulk ? CHUNK : 256; start < sites.count; ) {
    await checkpoint(control, { stage: "suggest", fraction: start / sites.count });
    const began = performance.now();
    scores.set(await score(sites.slice(start, start + size)), start);
    start += size;
    if (performance.now() - began < QUICK_MS) size = Math.min(4 * size, CHUNK);
  }
  for (let row = 0; row < scores.length; row++)
    if (Number.isNaN(scores[row])) scores[row] = -Infinity;
  return scores;
}

/** A normal distribution on the latent scale, for each of some sites. */
export interface Normals {
  readonly means: Float64Array;
  readonly stds: Float64Array;
}

/** For each outcome, of posteriors that have one component. */
export async function normalsAt({ posteriors, signal }: Problem, sites: Sites): Promise<Normals[]> {
  const all: Normals[] = [];
  for (const [outcome, posterior] of posteriors.entries()) {
    const [{ mean, latentVariance }] = await momentsAt(posterior, sites, outcome, signal);
    all.push({ means: mean, stds: latentVariance.map(Math.sqrt) });
  }
  return all;
}

/**
 * The problem if some experiments had turned out as predicted, which removes the uncertainty around them.
 * @see Ginsbourger et al. (2010), "kriging believer"
 */
export function believing(problem: Problem, sites: Sites): Problem {
  const posteriors = problem.posteriors.map((posterior, place) => {
    const points = asMeasured(sites, problem.outcomes[place], place);
    return points.rows > 0 ? posterior.believe(points) : posterior;
  });
  return { ...problem, posteriors };
}

const MOST_WORLDS = 1024;

/** Makes a logarithmic acquisition for Gaussian posteriors one for mixtures: its mean over their components. */
export function overComponents(
  build: (gaussian: Problem) => Acquisition,
): (problem: Problem) => Acquisition {
  return (problem) => {
    const count = problem.posteriors.reduce((all, { components }) => all * components.length, 1);
    if (count > MOST_WORLDS)
      throw new MatgprError(
        `The models' kernels make ${count} combinations, and a search takes ${MOST_WORLDS} at most. Give some models one kernel.`,
        { code: "too-large" },
      );
    const worlds = problem.posteriors.reduce(
      (some, { components }) =>
        some.flatMap(({ weight, posteriors }) =>
          components.map((component) => ({
            weight: weight * component.weight,
            posteriors: [...posteriors, new Posterior([{ ...component, weight: 1 }])],
          })),
        ),
      [{ weight: 1, posteriors: [] as Posterior[] }],
    );
    const acquisitions = worlds.map(({ posteriors }): Acquisition => {
      const own = build({ ...problem, posteriors });
      return async (pending) => screened(await own(pending), problem.screen);
    });
    if (worlds.length === 1) return acquisitions[0];
    return async (pending) => {
      const scorers = await Promise.all(acquisitions.map(async (own) => own(pending)));
      const mixed =
        (method: "score" | "bound") =>
        async (sites: Sites): Promise<Float64Array> => {
          const sums = new Float64Array(sites.count).fill(-Infinity);
          for (const [world, scorer] of scorers.entries())
            addLogs(
              sums,
              Math.log(worlds[world].weight),
              await (scorer[method] ?? scorer.score)(sites),
            );
          return sums;
        };
      return {
        score: mixed("score"),
        bound: scorers[0].bound && mixed("bound"),
        ...highestOf(scorers.map((scorer) => scorer.ceilingAtPoints)),
      };
    };
  };
}

/** exp(sums) += exp(logWeight + terms) */
export function addLogs(sums: Float64Array, logWeight: number, terms: Float64Array): void {
  for (let row = 0; row < sums.length; row++)
    sums[row] = logAddExp(sums[row], logWeight + terms[row]);
}
