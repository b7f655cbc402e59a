// A batch that trades score against distance from the earlier picks, as `pickDiverse` does for a table in memory.
// Each extreme that its formula needs is one question to the pool.
import { checkpoint, type Matrix, range } from "@matgpr/linalg";
import { scoreAll } from "./acquisitions/acquisition.ts";
import { RULES } from "./acquisitions/named.ts";
import type { Batch, BatchRequest, Pick } from "./batch.ts";
import { type Candidates, featuresOf } from "./candidates.ts";
import {
  deviationsOf,
  divided,
  nearestDistances,
  pointsFromColumns,
} from "./policies/distances.ts";
import type { Experiment } from "./problem/repeats.ts";
import type { Search } from "./problem/search.ts";
import { bestRows } from "./screening/best-rows.ts";
import type { Pool } from "./screening/pool.ts";
import { diverseScore } from "./tables/diverse.ts";
import { utilityOf } from "./tables/utilities.ts";

export interface DiversityOptions {
  /** Of a diverse batch: 0.25 by default, and the model's features. */
  readonly diversityWeight?: number;
  readonly diversityColumns?: readonly string[];
}

type Values = (candidates: Candidates) => Promise<Float64Array>;

export async function pickApart(
  search: Search,
  pool: Pool,
  { scorer, count }: BatchRequest,
  { diversityWeight, diversityColumns }: DiversityOptions,
): Promise<Batch> {
  const picks: Pick[] = [];
  const objection = (experiment: Experiment): string | undefined =>
    search.objection(experiment, picks);
  const sample = await pool.sample();
  let { candidates } = sample;

  /** The open candidate of the highest value, among `candidates`. */
  async function highest(valuesOf: Values): Promise<{ site: number; value: number } | undefined> {
    const taken = picks.map(({ id }) => id);
    ({ candidates } = await pool.shortlist({ valuesOf, count: 1, taken, objection }));
    const values = (await valuesOf(candidates)).slice();
    for (const id of taken) values[candidates.siteOf(id)] = Number.NaN;
    const isOpen = (site: number): boolean => !objection(candidates.experiment(site));
    const site = bestRows(values, 32).find(isOpen) ?? bestRows(values, values.length).find(isOpen);
    return site === undefined ? undefined : { site, value: values[site] };
  }

  const featuresIn = once(async (own) => {
    const frame = own.frameOf(range(own.eligible.count));
    return diversityColumns
      ? pointsFromColumns([frame], { featureColumns: diversityColumns })[0]
      : featuresOf(search, frame);
  });
  const open = sample.rows.filter((site) => !objection(candidates.experiment(site)));
  const scales = deviationsOf([(await featuresIn(candidates)).selectRows(open)]);
  const pointsIn = once(async (own) => divided(await featuresIn(own), scales));
  const picked: Matrix[] = [];
  const nearestIn = once(async ({ eligible }) => ({
    distances: new Float64Array(eligible.count).fill(Number.NaN),
    done: 0,
  }));
  const distancesIn: Values = async (own) => {
    const known = await nearestIn(own);
    for (; known.done < picked.length; known.done++)
      nearestDistances(await pointsIn(own), picked[known.done]).forEach((distance, site) => {
        if (!(known.distances[site] <= distance)) known.distances[site] = distance;
      });
    return known.distances;
  };

  const scoresIn = once(({ eligible }) =>
    scoreAll(scorer.score, eligible, { signal: pool.control.signal }),
  );
  const best = await highest(scoresIn);
  if (!best) return { picks, candidates };
  // Rescaled logarithms would put all but the most hopeless candidates level with the best.
  const isLog = RULES[search.name].scale !== "utility";
  const plain = (score: number): number =>
    isLog ? Math.exp(score - Math.max(best.value, -Number.MAX_VALUE)) : score;
  const lowest = await highest(async (own) =>
    (await scoresIn(own)).map((score) => (plain(score) > -Infinity ? -plain(score) : Number.NaN)),
  );
  const [low, high] = [-(lowest?.value ?? 0), plain(best.value)];

  while (picks.length < count) {
    await checkpoint(pool.control, { stage: "suggest", fraction: picks.length / count });
    const farthest = picks.length > 0 ? ((await highest(distancesIn))?.value ?? 0) : 0;
    const next = await highest(async (own) => {
      const distances = await distancesIn(own);
      return (await scoresIn(own)).map((score, site) =>
        diverseScore(
          utilityOf(plain(score), low, high),
          distances[site],
          farthest,
          diversityWeight,
        ),
      );
    });
    if (!next) break;
    const { site, value: score } = next;
    const distance = (await distancesIn(candidates))[site];
    picks.push({
      id: candidates.idOf(site),
      experiment: candidates.experiment(site),
      score,
      distance,
    });
    picked.push((await pointsIn(candidates)).selectRows([site]));
  }
  return { picks, candidates };
}

/** A pool that is held asks about the same candidates every time. */
function once<Value>(
  compute: (candidates: Candidates) => Promise<Value>,
): (candidates: Candidates) => Promise<Value> {
  let last: { candidates: Candidates; value: Promise<Value> } | undefined;
  return (candidates) => {
    if (last?.candidates !== candidates) last = { candidates, value: compute(candidates) };
    return last.value;
  };
}
