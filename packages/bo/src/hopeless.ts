// Goals that no suggestion is likely to meet, which more often than not come from a slip in a bound or its unit.

import type { Problem } from "./acquisitions/acquisition.ts";
import { logChanceWithinLimits } from "./acquisitions/weights.ts";
import type { Sites } from "./problem/sites.ts";

const LEAST_CHANCE = 0.01;
const NONE = `No suggestion has a ${100 * LEAST_CHANCE}% chance of`;

export async function hopelessGoals(problem: Problem, picks: Sites): Promise<string[]> {
  const { objectives, limits } = problem;
  const isHopeless = async (own: Problem): Promise<boolean> =>
    (await logChanceWithinLimits(own, picks)).every((log) => log < Math.log(LEAST_CHANCE));
  const warnings: string[] = [];
  if (limits.length > 0 && (await isHopeless(problem)))
    warnings.push(`${NONE} falling within the goal's windows. Check their bounds and units.`);

  // A stated reference is a limit on its objective: nothing short of it counts.
  const references = objectives.map(({ utility, reference, isStated, ...outcome }) => ({
    ...outcome,
    span: isStated ? utility.above(reference) : { from: -Infinity, to: Infinity },
  }));
  const stated = objectives.filter(({ isStated }) => isStated).map(({ target }) => `"${target}"`);
  if (stated.length > 0 && (await isHopeless({ ...problem, objectives: [], limits: references })))
    warnings.push(
      `${NONE} beating the reference point in ${stated.join(" and ")}. It is the worst value worth having: check it and its units.`,
    );
  return warnings;
}
