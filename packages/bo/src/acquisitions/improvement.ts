// Improvement over the fitted values of the measured rows, which unlike the measurements are not flattered by
// lucky noise. With several objectives it is the gain in hypervolume. A row that breaks a limit gains nothing.
import { range } from "@matgpr/linalg";
import type { Sites } from "../problem/sites.ts";
import {
  type Acquisition,
  believing,
  type Normals,
  normalsAt,
  type Problem,
} from "./acquisition.ts";
import { gainCeiling } from "./ceiling.ts";
import { type LogGain, logGainOver, type Point } from "./region.ts";
import { logProbability } from "./tails.ts";

export function expectedImprovement(problem: Problem): Acquisition {
  const measured = fittedPoints(problem, problem.measured);
  return (pending) => {
    const believed = believing(problem, pending);
    const gain = gainOver(problem, [...measured, ...fittedPoints(problem, pending)]);
    return {
      score: async (sites) => logGains(problem, [gain], await normalsAt(believed, sites)),
      ...gainCeiling(believed, gain),
    };
  };
}

export function probabilityOfImprovement(problem: Problem): Acquisition {
  const [{ utility, reference }] = problem.objectives;
  const measured = fittedPoints(problem, problem.measured);
  return (pending) => {
    const believed = believing(problem, pending);
    const known = [...measured, ...fittedPoints(problem, pending)];
    const span = utility.above(known.reduce((best, [own]) => Math.max(best, own), reference));
    const chance: LogGain = (means, stds) => logProbability(span, means[0], stds[0]);
    return {
      score: async (sites) => logGains(problem, [chance], await normalsAt(believed, sites)),
      ...gainCeiling(believed, chance),
    };
  };
}

/** The utilities that are predicted for those of the sites that are run at full fidelity and keep the limits. */
function fittedPoints(problem: Problem, sites: Sites): Point[] {
  if (sites.count === 0) return [];
  const latents = problem.posteriors.map(({ components: [{ latent }] }, outcome) =>
    latent.means(sites.points[outcome]),
  );
  return keeping(problem, latents)
    .filter((row) => sites.levels[row] === undefined)
    .map((row) => pointOf(problem, latents, row));
}

/** Which rows keep every limit, given each outcome's latent values. */
export const keeping = (
  { objectives, limits }: Problem,
  latents: readonly Float64Array[],
): number[] =>
  range(latents[0].length).filter((row) =>
    limits.every(({ span }, limit) => {
      const value = latents[objectives.length + limit][row];
      return value >= span.from && value <= span.to;
    }),
  );

export const pointOf = (
  { objectives }: Problem,
  latents: readonly Float64Array[],
  row: number,
): Point => objectives.map(({ utility }, objective) => utility.ofLatent(latents[objective][row]));

export const gainOver = ({ objectives }: Problem, known: readonly Point[]): LogGain =>
  logGainOver(
    known,
    objectives.map(({ reference }) => reference),
    objectives.map(({ utility }) => utility),
  );

/**
 * Each site's gain times its probability of keeping the limits, averaged over draws. Each draw has its own
 * gain and its own means, which follow one another in `means`.
 */
export function logGains(
  { objectives, limits }: Problem,
  gains: readonly LogGain[],
  normals: readonly Normals[],
): Float64Array {
  const [means, stds] = [0, 0].map(() => new Float64Array(normals.length));
  const terms = new Float64Array(gains.length);
  const scores = new Float64Array(normals[0].stds.length);
  for (let row = 0; row < scores.length; row++) {
    for (let draw = 0; draw < gains.length; draw++) {
      for (let outcome = 0; outcome < normals.length; outcome++) {
        means[outcome] = normals[outcome].means[draw * scores.length + row];
        stds[outcome] = normals[outcome].stds[row];
      }
      terms[draw] = gains[draw](means, stds);
      for (let limit = 0, at = objectives.length; limit < limits.length; limit++, at++)
        terms[draw] += logProbability(limits[limit].span, means[at], stds[at]);
    }
    scores[row] = logMeanExp(terms);
  }
  return scores;
}

function logMeanExp(terms: Float64Array): number {
  let peak = terms[0];
  for (let at = 1; at < terms.length; at++) if (terms[at] > peak) peak = terms[at];
  if (terms.length === 1 || peak === -Infinity) return peak;
  let sum = 0;
  for (let at = 0; at < terms.length; at++) sum += Math.exp(terms[at] - peak);
  return peak + Math.log(sum / terms.length);
}
