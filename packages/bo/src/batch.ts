// Picks a batch one experiment at a time, each as if the earlier ones were pending. As a rule that can only
// lower a score, so old scores are upper bounds, and only candidates that reach the head of the queue are
// scored again: Minoux (1978), "lazy greedy".
import { type Control, checkpoint, forStep, range } from "@matgpr/linalg";
import FlatQueue from "flatqueue";
import type { Scorer } from "./acquisitions/acquisition.ts";
import type { Search } from "./problem/search.ts";
import type { Sites } from "./problem/sites.ts";

export interface BatchRequest {
  readonly candidates: Sites;
  /** Given the experiments that were pending before the batch. */
  readonly scorer: Scorer;
  readonly count: number;
  /** Whether picks allow for earlier ones. */
  readonly sequential: boolean;
  /** Asked just before a candidate would be picked. */
  accept(candidate: number): boolean;
}

export interface Pick {
  readonly row: number;
  readonly score: number;
  /** In a diverse batch, to the nearest earlier pick. */
  readonly distance?: number;
}

const CHUNK = 4096;
const FIRST_RESCAN = 32;

/** In pieces, between which a search can be aborted. A score that cannot be computed is the lowest. */
export async function scoreAll(
  score: Scorer["score"],
  sites: Sites,
  control: Control,
): Promise<Float64Array> {
  const scores = new Float64Array(sites.count);
  for (let start = 0; start < sites.count; start += CHUNK) {
    await checkpoint(control, { stage: "suggest", fraction: start / sites.count });
    scores.set(await score(sites.slice(start, start + CHUNK)), start);
  }
  return scores.map((own) => (Number.isNaN(own) ? -Infinity : own));
}

export async function pickBatch(
  { acquisition, canRise, pending }: Search,
  { candidates, scorer: first, count, sequential, accept }: BatchRequest,
  control: Control,
): Promise<Pick[]> {
  const queue = new FlatQueue<number>(candidates.count);
  const scoredInRound = new Int32Array(candidates.count);
  const picks: Pick[] = [];
  let scorer = first;
  let round = 0;
  async function enqueue(rows: number[], exactly: boolean, step: Control): Promise<void> {
    const bound = exactly ? undefined : scorer.bound;
    const sites =
      rows.length === candidates.count && !exactly ? candidates : candidates.select(rows);
    (await scoreAll(bound ?? scorer.score, sites, step)).forEach((score, place) => {
      scoredInRound[rows[place]] = bound ? -1 : round;
      queue.push(rows[place], -score);
    });
  }
  function popStale(most: number): number[] {
    const rows: number[] = [];
    while (rows.length < most && scoredInRound[queue.peek() as number] < round)
      rows.push(queue.pop() as number);
    return rows;
  }

  const quiet = { signal: control.signal };
  await enqueue(range(candidates.count), false, forStep(control, "suggest", 0, 2));
  for (let rescan = FIRST_RESCAN; picks.length < count && queue.length > 0; ) {
    const stale = popStale(rescan);
    if (stale.length > 0) {
      await enqueue(stale, true, quiet);
      rescan *= 2;
      continue;
    }
    const pick = { score: -(queue.peekValue() as number), row: queue.pop() as number };
    if (!accept(pick.row)) continue;
    picks.push(pick);
    await checkpoint(control, { stage: "suggest", fraction: (1 + picks.length / count) / 2 });
    if (!sequential || picks.length === count) continue;
    scorer = await acquisition(pending.concat(candidates.select(picks.map(({ row }) => row))));
    round++;
    rescan = FIRST_RESCAN;
    if (canRise) await enqueue(popStale(Infinity), false, quiet);
  }
  return picks;
}
