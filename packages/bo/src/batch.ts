// Picks a batch one experiment at a time, each as if the earlier ones were pending. As a rule that can only lower
// a score, and where it would not, a candidate keeps the lowest score that it has had. So old scores are upper
// bounds, and only the leading candidates are scored again: Minoux (1978), "lazy greedy". The picks do not depend
// on which those are, or on how the pool is cut into shortlists.
import { type Control, checkpoint, forStep, total } from "@matgpr/linalg";
import { type Scorer, scoreAll } from "./acquisitions/acquisition.ts";
import type { Candidates } from "./candidates.ts";
import type { Experiment } from "./problem/repeats.ts";
import type { Search } from "./problem/search.ts";
import type { Sites } from "./problem/sites.ts";
import { Queue } from "./queue.ts";
import type { Pool } from "./screening/pool.ts";
import type { Placed } from "./tables/batch-columns.ts";

/** Its id is as `Candidates.idOf` gives it. */
export interface Pick extends Placed {
  readonly experiment: Experiment;
}

export interface Batch {
  readonly picks: readonly Pick[];
  /** Some candidates, among which are the picks. */
  readonly candidates: Candidates;
}

export interface BatchRequest {
  /** Given the experiments that were pending before the batch. */
  readonly scorer: Scorer;
  readonly count: number;
  /** Whether picks allow for earlier ones. */
  readonly sequential: boolean;
}

/** Scores start afresh after so many picks, or fewer if their posteriors would hold more than 2 GB. */
const MOST_ROUNDS = 16;
const MOST_ENTRIES = 2 ** 28;

export async function pickBatch(search: Search, pool: Pool, request: BatchRequest): Promise<Batch> {
  const { count, sequential } = request;
  const { control } = pool;
  // Each call to a screen has a cost of its own, which small pieces would not repay.
  const inBulk = search.problem.screen !== undefined;
  const quiet = { signal: control.signal, inBulk };
  const mostRounds = roundsAtMost(search);
  const picks: Pick[] = [];
  const objection = (experiment: Experiment): string | undefined =>
    search.objection(experiment, picks);
  let { pending } = search;
  let rounds = [request.scorer];
  // A pass is quicker if it looks at the latest score alone, and leaves repeats in. That may leave nothing to pick.
  let isThorough = false;
  for (;;) {
    const taken = picks.map(({ id }) => id);
    const asked = isThorough ? rounds.toReversed() : rounds.slice(-1);
    const shortlist = await pool.shortlist({
      valuesOf: ({ eligible }, floor) => lowestScores(asked, eligible, floor, quiet),
      ceiling: asked[0].ceilingAtPoints,
      // The first pick changes the scores most, and a short list sets a high floor sooner.
      count:
        sequential && mostRounds > 1 && taken.length > 0
          ? undefined
          : pool.shortFor(sequential ? 1 : count),
      taken,
      objection: isThorough ? objection : undefined,
    });
    const { candidates, last } = shortlist;
    const queue = new Queue(shortlist, taken, quiet);
    await queue.restart(rounds, { ...quiet, ...forStep(control, "suggest", 0, 2) });
    for (let best = await queue.pop(rounds); best; best = await queue.pop(rounds)) {
      const experiment = candidates.experiment(best.site);
      if (objection(experiment)) continue;
      picks.push({ id: candidates.idOf(best.site), experiment, score: best.score });
      await checkpoint(control, { stage: "suggest", fraction: (1 + picks.length / count) / 2 });
      if (picks.length === count) return { picks, candidates };
      if (!sequential) continue;
      pending = pending.concat(candidates.sites.select([best.site]));
      const isAfresh = rounds.length === mostRounds;
      rounds = [...(isAfresh ? [] : rounds), await search.acquisition(pending)];
      if (isAfresh && last) break;
      if (isAfresh) await queue.restart(rounds, quiet);
    }
    if (!last) return { picks, candidates };
    isThorough ||= picks.length === taken.length;
  }
}

function roundsAtMost({ canRise, problem }: Search): number {
  const entries = problem.posteriors.flatMap(({ components }) =>
    components.map(({ latent }) => latent.size ** 2),
  );
  return canRise ? 1 : Math.min(MOST_ROUNDS, Math.ceil(MOST_ENTRIES / total(entries)));
}

/** The lowest of some rounds' scores; or a bound on it, where that is below `floor`. */
async function lowestScores(
  rounds: readonly Scorer[],
  sites: Sites,
  floor: number,
  control: Control,
): Promise<Float64Array> {
  const [{ ceiling, bound }] = rounds;
  const above = ceiling && ((some: Sites): Promise<Float64Array> => ceiling(some, floor));
  const bounds = floor > -Infinity ? [above, bound].filter((own) => own !== undefined) : [];
  const [first, ...others] = [...bounds, ...rounds.map(({ score }) => score)];
  const values = await scoreAll(first, sites, { ...control, inBulk: bounds.length > 0 });
  for (const [step, score] of others.entries()) {
    const rows: number[] = [];
    for (let row = 0; row < values.length; row++) if (values[row] >= floor) rows.push(row);
    (await scoreAll(score, sites.select(rows), control)).forEach((own, place) => {
      values[rows[place]] = step < bounds.length ? own : Math.min(own, values[rows[place]]);
    });
  }
  return values;
}
