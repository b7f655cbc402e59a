// When a process moves to inducing points, and how many it takes.
import { runsOf } from "@matgpr/kernels";
import { groupBy, type Matrix, total } from "@matgpr/linalg";
import * as z from "zod/mini";
import { checkPointCount, gigabytes, MOST_POINTS } from "../engine/limits.ts";
import type { Process } from "../engine/process.ts";

/** Of one output. */
const MOST_EXACT_POINTS = 5000;
export const MOST_INDUCING_POINTS = 5000;

export const inducingOption = z.custom<number | false>(
  (count) =>
    count === false ||
    (Number.isInteger(count) && Number(count) >= 1 && Number(count) <= MOST_INDUCING_POINTS),
  `expected a whole number from 1 to ${MOST_INDUCING_POINTS}, or false for an exact model`,
);

/** The default number m keeps n·m² at this, some ten seconds' work, as far as its bounds allow. */
const WORK = 1e11;
const [FEWEST_BY_DEFAULT, MOST_BY_DEFAULT] = [1000, 3000];

/** The number of inducing points for these distinct points; nothing if the process is exact on them. */
export function inducingCount({ inducingPoints }: Process, points: Matrix): number | undefined {
  const { rows } = points;
  if (inducingPoints === false) {
    const wayOut = `They would need ${gigabytes(4 * rows ** 2)} GB. Allow inducing points, or use a subset of them.`;
    checkPointCount(rows, "An exact model", wayOut);
    return undefined;
  }
  if (inducingPoints !== undefined) return rows > inducingPoints ? inducingPoints : undefined;
  const isLarge = (count: number): boolean => count > MOST_EXACT_POINTS;
  if (!isLarge(rows) || (rows <= MOST_POINTS && !outputSizes(points).some(isLarge)))
    return undefined;
  const affordable = 100 * Math.round(Math.sqrt(WORK / rows) / 100);
  return Math.max(FEWEST_BY_DEFAULT, Math.min(MOST_BY_DEFAULT, affordable));
}

/** Whether so few rows are exact whatever they hold, which spares a search for replicates. */
export const isSurelyExact = ({ inducingPoints }: Process, rows: number): boolean =>
  rows <= (inducingPoints || MOST_EXACT_POINTS);

/** For each point, how many there are of its output. */
export function outputSizes(points: Matrix): Float64Array {
  const sizes = new Float64Array(points.rows);
  for (const runs of groupBy(runsOf(points, "output"), ({ value }) => value)) {
    const size = total(runs.map(({ start, end }) => end - start));
    for (const { start, end } of runs) sizes.fill(size, start, end);
  }
  return sizes;
}
