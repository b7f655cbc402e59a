// Very cheap upper bounds on the scores of one objective that is raised or lowered. Each candidate is given the best
// mean and the largest deviation that its envelope allows, rounded the same way onto a lattice whose scores are kept.
import { type Envelope, envelopeOf, type LatentPosterior, logAddExp } from "@matgpr/gp-core";
import type { Problem, Scorer } from "./acquisition.ts";
import type { LogGain } from "./region.ts";
import type { OfNormal } from "./utility.ts";

/** Steps of the lattice in one deviation of the measurements; its reach in the mean to either side, and in the deviation. */
const STEPS = 32;
const MEANS = 16 * STEPS;
const STDS = 4 * STEPS;

/** `most` must be no less than the score of any worse mean with any smaller deviation. */
export function ceilingOf(
  { objectives }: Problem,
  latent: LatentPosterior,
  most: OfNormal,
): Scorer["ceiling"] {
  const [{ utility, fitted, target }] = objectives;
  if (objectives.length > 1 || Number.isFinite(utility.aim)) return undefined;
  const { centre, scale } = fitted.output({ target }).scaling;
  const [sign, step] = [Math.sign(utility.aim), (scale || 1) / STEPS];
  let prepared: { envelope?: Envelope; lattice: Float64Array } | undefined;
  return async ({ points, count }) => {
    prepared ??= {
      envelope: envelopeOf(latent),
      lattice: new Float64Array(2 * MEANS * STDS).fill(Number.NaN),
    };
    const { envelope, lattice } = prepared;
    const ceilings = new Float64Array(count).fill(Infinity);
    if (!envelope) return ceilings;
    const { mean, std } = envelope.at(points[0]);
    const { margin } = envelope;
    for (let row = 0; row < count; row++) {
      const i = Math.max(-MEANS, Math.floor((sign * (mean[row] - centre) + margin) / step) + 1);
      const j = Math.floor(std[row] / step) + 1;
      if (!(i < MEANS && j < STDS)) continue;
      const at = (i + MEANS) * STDS + j;
      if (Number.isNaN(lattice[at])) {
        const score = most(centre + sign * i * step, j * step);
        lattice[at] = Number.isNaN(score) ? Infinity : score;
      }
      ceilings[row] = lattice[at];
    }
    return ceilings;
  };
}

/**
 * For ln E[g], with a gain g that never falls as the value gets better. A narrower normal gains no more
 * than this one on the better side of its mean, and no more than a very narrow one on the other.
 */
export function gainCeiling(problem: Problem, gain: LogGain): Scorer["ceiling"] {
  const [{ latent }] = problem.posteriors[0].components;
  const at: OfNormal = (mean, std) => gain(Float64Array.of(mean), Float64Array.of(std));
  return ceilingOf(problem, latent, (mean, std) => logAddExp(at(mean, std), at(mean, std / STDS)));
}

/** A mixture scores no more than its best component. */
export function highestOf(ceilings: readonly Scorer["ceiling"][]): Scorer["ceiling"] {
  if (!ceilings.every((ceiling) => ceiling !== undefined)) return undefined;
  return async (sites) => {
    const all = await ceilings[0](sites);
    for (const ceiling of ceilings.slice(1)) {
      const own = await ceiling(sites);
      for (let row = 0; row < all.length; row++) all[row] = Math.max(all[row], own[row]);
    }
    return all;
  };
}
