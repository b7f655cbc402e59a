// Very cheap upper bounds on the scores of one objective that is raised or lowered. Each candidate is given the best
// mean and the largest deviation that its envelope allows, rounded the same way onto a lattice whose scores are kept.
import { type Envelope, envelopeOf, type LatentPosterior, logAddExp } from "@matgpr/gp-core";
import type { Matrix, PointGrid } from "@matgpr/linalg";
import type { Problem, Scorer } from "./acquisition.ts";
import type { LogGain } from "./region.ts";
import type { OfNormal } from "./utility.ts";

/** Steps of the lattice in one deviation of the measurements; its reach in the mean to either side, and in the deviation. */
const STEPS = 32;
const MEANS = 16 * STEPS;
const STDS = 4 * STEPS;

/** It takes more care over points that would reach `floor`, and is infinite where it knows nothing. */
export type Ceiling = (points: Matrix | PointGrid, floor: number) => Float64Array;

/** `most` must be no less than the score of any worse mean with any smaller deviation. */
export function ceilingOf(
  { objectives }: Problem,
  latent: LatentPosterior,
  most: OfNormal,
): Ceiling | undefined {
  const [{ utility, fitted, target }] = objectives;
  if (objectives.length > 1 || Number.isFinite(utility.aim)) return undefined;
  const { centre, scale } = fitted.output({ target }).scaling;
  const [sign, step] = [Math.sign(utility.aim), (scale || 1) / STEPS];
  let prepared: { envelope?: Envelope; lattice: Float64Array } | undefined;
  return (points, floor) => {
    prepared ??= {
      envelope: envelopeOf(latent),
      lattice: new Float64Array(2 * MEANS * STDS).fill(Number.NaN),
    };
    const { envelope, lattice } = prepared;
    const ceilings = new Float64Array(points.rows);
    const bounds = envelope?.(points);
    if (!bounds) return ceilings.fill(Infinity);
    const { mean, margin, std } = bounds;
    function ceilingAt(row: number): number {
      const i = Math.max(-MEANS, Math.floor((sign * (mean[row] - centre) + margin) / step) + 1);
      const j = Math.floor(std[row] / step) + 1;
      if (!(i < MEANS && j < STDS)) return Infinity;
      const at = (i + MEANS) * STDS + j;
      if (Number.isNaN(lattice[at])) {
        const score = most(centre + sign * i * step, j * step);
        lattice[at] = Number.isNaN(score) ? Infinity : score;
      }
      return lattice[at];
    }
    const high: number[] = [];
    for (let row = 0; row < ceilings.length; row++) {
      ceilings[row] = ceilingAt(row);
      if (ceilings[row] >= floor) high.push(row);
    }
    if (high.length > 0) bounds.tighten(high);
    for (const row of high) ceilings[row] = ceilingAt(row);
    return ceilings;
  };
}

/**
 * For ln E[g], with a gain g that never falls as the value gets better. A narrower normal gains no more
 * than this one on the better side of its mean, and no more than a very narrow one on the other.
 */
export function gainCeiling(problem: Problem, gain: LogGain): Ceilings {
  const [{ latent }] = problem.posteriors[0].components;
  const at: OfNormal = (mean, std) => gain(Float64Array.of(mean), Float64Array.of(std));
  const most: OfNormal = (mean, std) => logAddExp(at(mean, std), at(mean, std / STDS));
  return highestOf([ceilingOf(problem, latent, most)]);
}

type Ceilings = Pick<Scorer, "ceiling" | "ceilingAtPoints">;

/** A mixture scores no more than its best component. */
export function highestOf(ceilings: readonly (Ceiling | undefined)[]): Ceilings {
  if (!ceilings.every((ceiling) => ceiling !== undefined)) return {};
  const ceilingAtPoints: Ceiling = (points, floor) =>
    ceilings
      .map((ceiling) => ceiling(points, floor))
      .reduce((all, own) => all.map((highest, row) => Math.max(highest, own[row])));
  return {
    ceilingAtPoints,
    ceiling: async ({ points }, floor = Infinity) => ceilingAtPoints(points[0], floor),
  };
}
