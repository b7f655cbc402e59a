// Fewer rows for a search: to rehearse it, and to bound its cost on a large table.
import { runsOf } from "@matgpr/kernels";
import { groupBy, range } from "@matgpr/linalg";
import { comparePoints } from "../engine/order.ts";
import { type Observations, type Process, selectObservations } from "../engine/process.ts";
import { findSites, type Sites } from "../engine/sites.ts";
import { inducingCount, isSurelyExact } from "../sparse/size.ts";

export interface Sample {
  readonly observations: Observations;
  /** Its rows, in sets of a kind. Given these, the search on a large sample is rehearsed. */
  readonly strata?: readonly (readonly number[])[];
}

/** From this many rows on, the search is rehearsed on every third, at a small share of the cost. */
const REHEARSAL_ROWS = 200;
const THINNING = 3;
const SMALL_STRATUM = 60;

export function forRehearsal(
  { kernel }: Process,
  { observations, strata }: Sample,
): Sample | undefined {
  if (!strata || observations.points.rows < REHEARSAL_ROWS) return undefined;
  const sites = findSites(kernel, observations.points);
  if (sites.leaders.length < REHEARSAL_ROWS) return undefined;
  const { siteCount, ...fewer } = thin(observations, strata, sites, (size) =>
    size < SMALL_STRATUM ? size : Math.floor((size + 1) / THINNING),
  );
  return siteCount > sites.leaders.length / 2 ? undefined : fewer;
}

/** With inducing points, the search takes this many of them (or a third, if that is more) and this many rows. */
const SEARCH_POINTS = 500;
const SEARCH_ROWS = 10_000;
/** A smaller rise in the log posterior, for each row, does not show beside the error of the approximation. */
const TOLERANCE_PER_ROW = 2e-4;

/** The process and the sample themselves, unless the process needs inducing points. */
export function abridge(
  process: Process,
  sample: Sample,
): Sample & { process: Process; tolerance?: number } {
  const { observations } = sample;
  const { points } = observations;
  const sites = !isSurelyExact(process, points.rows) && findSites(process.kernel, points);
  const count = sites && inducingCount(process, sites.points);
  if (!sites || !count) return { process, ...sample };
  const strata =
    sample.strata ??
    runsOf(points, "output").map(({ start, end }) => range(end - start).map((row) => start + row));
  const most = levelFor(
    strata.map(({ length }) => length),
    SEARCH_ROWS,
  );
  return {
    process: {
      ...process,
      inducingPoints: Math.min(count, Math.max(SEARCH_POINTS, Math.ceil(count / THINNING))),
    },
    tolerance: TOLERANCE_PER_ROW * Math.min(SEARCH_ROWS, sites.leaders.length),
    ...thin(observations, strata, sites, (size) => Math.min(size, most)),
  };
}

/** The highest cap on these sizes that keeps their sum within a budget. */
function levelFor(sizes: readonly number[], budget: number): number {
  let left = budget;
  for (const [place, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - place));
    if (size > share) return share;
    left -= size;
  }
  return Infinity;
}

/**
 * Some of each stratum, spread evenly over its targets' range whatever order they came in.
 * Strata of one size keep the same places, so that a full grid of tasks stays one.
 * Replicates cost next to nothing, so they count as one row and stay together.
 */
function thin(
  observations: Observations,
  all: NonNullable<Sample["strata"]>,
  { points, siteOf, leaders }: Sites,
  countFor: (size: number) => number,
): Sample & { siteCount: number } {
  const { targets } = observations;
  const replicates = groupBy(range(targets.length), (row) => siteOf[row]);
  const tops = replicates.map((rows) =>
    rows.reduce((top, row) => Math.max(top, targets[row]), -Infinity),
  );
  let byPoint: ReturnType<typeof comparePoints> | undefined;
  const compare = (a: number, b: number): number =>
    tops[a] - tops[b] || (byPoint ??= comparePoints(points))(b, a);
  const strata = all.map((rows) => rows.filter((row) => leaders[siteOf[row]] === row));
  const kept = strata.map((rows) => {
    const count = countFor(rows.length);
    if (count === rows.length) return rows;
    const model = strata.find(({ length }) => length === rows.length) as readonly number[];
    const ranked = range(rows.length).sort((a, b) => compare(siteOf[model[a]], siteOf[model[b]]));
    return range(count).map((k) => rows[ranked[Math.floor(((k + 0.5) * rows.length) / count)]]);
  });
  const sets = kept.map((rows) =>
    rows.flatMap((row) => replicates[siteOf[row]]).sort((a, b) => a - b),
  );
  let next = 0;
  return {
    observations: selectObservations(observations, sets.flat()),
    strata: sets.map((some) => some.map(() => next++)),
    siteCount: kept.flat().length,
  };
}
