// Which candidates' predicted means no other open candidate's beat in every objective.
import { Distribution } from "@matgpr/gp-core";
import { addScaled, checkpoint, range } from "@matgpr/linalg";
import type { Batch } from "../batch.ts";
import type { Candidates } from "../candidates.ts";
import type { Search } from "../problem/search.ts";
import type { Sites } from "../problem/sites.ts";
import { paretoMask } from "../tables/objectives.ts";
import type { Pool } from "./pool.ts";

/** The eligible candidates that would be no repeats. */
export async function openIn(
  search: Search,
  { eligible, experiment }: Candidates,
): Promise<number[]> {
  const open: number[] = [];
  for (let site = 0; site < eligible.count; site++) {
    if (site % 1024 === 1023)
      await checkpoint({ signal: search.problem.signal }, { stage: "suggest", fraction: 1 });
    if (!search.objection(experiment(site), [])) open.push(site);
  }
  return open;
}

export const hasFront = ({ problem }: Search): boolean =>
  problem.objectives.length > 1 && !problem.explores;

/** The ids of those on the front of these candidates. */
export async function frontOf(search: Search, candidates: Candidates): Promise<Set<number>> {
  const open = await openIn(search, candidates);
  const isOnFront = paretoMask(await predictedUtilities(search, candidates.sites.select(open)));
  return new Set(open.filter((_, place) => isOnFront[place]).map(candidates.idOf));
}

/** The ids of the picks that are on the front of the whole pool. Each pass looks for rows that beat those left. */
export async function picksOnFront(search: Search, pool: Pool, batch: Batch): Promise<Set<number>> {
  const { candidates, picks } = batch;
  const taken = picks.map(({ id }) => id);
  const own = await predictedUtilities(
    search,
    candidates.sites.select(taken.map(candidates.siteOf)),
  );
  let left = range(picks.length);
  async function valuesOf({ eligible }: Candidates): Promise<Float64Array> {
    const theirs = await predictedUtilities(search, eligible);
    const beats = (site: number, pick: number): boolean =>
      theirs.every((values, m) => values[site] >= own[m][pick]) &&
      theirs.some((values, m) => values[site] > own[m][pick]);
    return theirs[0].map(
      (_, site) => left.filter((pick) => beats(site, pick)).length || Number.NaN,
    );
  }
  for (;;) {
    const rivals = await pool.shortlist({
      valuesOf,
      count: pool.shortFor(1),
      taken,
      objection: (experiment) => search.objection(experiment, []),
    });
    const front = await frontOf(search, rivals.candidates);
    left = left.filter((pick) => front.has(taken[pick]));
    if (!rivals.last || left.length === 0) return new Set(left.map((pick) => taken[pick]));
  }
}

async function predictedUtilities(
  { problem }: Search,
  { points, count }: Sites,
): Promise<Float64Array[]> {
  const { objectives, signal } = problem;
  const columns: Float64Array[] = [];
  for (const [place, { fitted, utility }] of objectives.entries()) {
    const { posterior } = fitted.fit;
    const means = utility.link
      ? new Distribution(await posterior.moments(points[place], { signal }), utility.link).mean
      : posterior.components.reduce<Float64Array>(
          (sum, { weight, latent }) => addScaled(sum, weight, latent.means(points[place])),
          new Float64Array(count),
        );
    columns.push(means.map((mean) => utility.of(mean)));
  }
  return columns;
}
