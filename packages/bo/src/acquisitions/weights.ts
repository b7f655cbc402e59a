// Factors on what an experiment is worth, as logarithms: its chance of counting at all, and how much it would tell.
import { jointAtPoints } from "@matgpr/gp-core";
import { addScaled } from "@matgpr/linalg";
import { outputAt, type Sites } from "../problem/sites.ts";
import { addLogs, type Problem } from "./acquisition.ts";
import { logProbability } from "./tails.ts";

/** The probability that the true values keep all the limits. */
export async function logChanceWithinLimits(problem: Problem, sites: Sites): Promise<Float64Array> {
  const { objectives, limits, posteriors, signal } = problem;
  const all = new Float64Array(sites.count);
  for (const [limit, { span }] of limits.entries()) {
    const place = objectives.length + limit;
    const own = new Float64Array(sites.count).fill(-Infinity);
    for (const part of await posteriors[place].moments(sites.points[place], { signal })) {
      const logs = part.mean.map((mean, row) =>
        logProbability(span, mean, Math.sqrt(part.latentVariance[row])),
      );
      addLogs(own, Math.log(part.weight), logs);
    }
    addScaled(all, 1, own);
  }
  return all;
}

/**
 * How much of the variance of the true value a cheap measurement would remove, as a share of what the real
 * one would. It falls to nothing once the cheap level is known nearby, and the search then pays for the real one.
 * @see Huang et al. (2006), "Sequential kriging optimization using multiple-fidelity evaluations"
 */
export function logShareRevealed(problem: Problem, sites: Sites): Float64Array {
  const { objectives, outcomes, posteriors } = problem;
  const aimed = outcomes.slice(0, objectives.length || outcomes.length);
  const shares = Float64Array.from(sites.levels, (level) => (level === undefined ? 1 : 0));
  for (const level of new Set(sites.levels)) {
    if (level === undefined) continue;
    const rows = sites.rowsAt(level);
    aimed.forEach((outcome, place) => {
      const outputs = [outputAt(outcome, level), outputAt(outcome, undefined)];
      if (outputs[0] < 0) return;
      const points = sites.points[place].selectRows(rows);
      for (const { weight, latent } of posteriors[place].components) {
        jointAtPoints(latent, points, outputs).forEach(({ covariance, noiseVariance }, point) => {
          const [cheap, real] = [0, 1].map(
            (at) => covariance.get(at, 1) ** 2 / (covariance.get(at, at) + noiseVariance[at]),
          );
          shares[rows[point]] += (weight * Math.min(1, cheap / real || 0)) / aimed.length;
        });
      }
    });
  }
  return shares.map(Math.log);
}
