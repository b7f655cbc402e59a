// A shortlist's candidates by the lowest of their scores in some rounds, each of which is computed only if it could matter.
import type { Control } from "@matgpr/linalg";
import { type Scorer, scoreAll } from "./acquisitions/acquisition.ts";
import { bestRows } from "./screening/best-rows.ts";
import type { Shortlist } from "./screening/pool.ts";

const FIRST_RESCAN = 32;

export class Queue {
  /** Upper bounds; NaN for those that have left. */
  readonly #keys: Float64Array;
  /** A bit for each round whose score is in the key. */
  readonly #scored: Int32Array;
  /** The leading candidates in reverse, as long as no key has changed. */
  #head: number[] = [];

  constructor(
    private readonly shortlist: Shortlist,
    taken: readonly number[],
    private readonly control: Control,
  ) {
    const { eligible, siteOf } = shortlist.candidates;
    this.#keys = new Float64Array(eligible.count);
    this.#scored = new Int32Array(eligible.count);
    for (const id of taken) this.#keys[siteOf(id)] = Number.NaN;
  }

  /** Forgets all scores, and takes those of the latest round, or bounds on them. */
  async restart(rounds: readonly Scorer[], control: Control): Promise<void> {
    const { bound, score } = rounds[rounds.length - 1];
    const values = await scoreAll(bound ?? score, this.shortlist.candidates.eligible, control);
    values.forEach((value, site) => {
      if (!Number.isNaN(this.#keys[site])) this.#keys[site] = value;
    });
    this.#scored.fill(bound ? 0 : 1 << (rounds.length - 1));
    this.#head = [];
  }

  /** The best candidate of the pool, unless that may be one that is not on the shortlist. */
  async pop(rounds: readonly Scorer[]): Promise<{ site: number; score: number } | undefined> {
    const { candidates, last } = this.shortlist;
    const [keys, scored] = [this.#keys, this.#scored];
    const latest = rounds.length - 1;
    for (let rescan = FIRST_RESCAN, confirm = 1; ; ) {
      if (this.#head.length === 0) this.#head = bestRows(keys, rescan).reverse();
      const site = this.#head.at(-1);
      if (site === undefined) return undefined;
      const score = keys[site];
      if (
        last &&
        (score < last.value || (score === last.value && candidates.indexOf(site) > last.row))
      )
        return undefined;
      if (scored[site] === (1 << rounds.length) - 1) {
        keys[this.#head.pop() as number] = Number.NaN;
        return { site, score };
      }
      if (scored[site] >> latest === 0) {
        await this.#lower(this.#head, rounds, latest);
        rescan *= 2;
      } else {
        // Earlier rounds are seldom lower, so only the very first candidates are checked against them.
        for (let round = 0; round < latest; round++)
          await this.#lower(this.#head.slice(-confirm), rounds, round);
        confirm *= 2;
      }
      this.#head = [];
    }
  }

  async #lower(sites: readonly number[], rounds: readonly Scorer[], round: number): Promise<void> {
    const stale = sites.filter((site) => !(this.#scored[site] & (1 << round)));
    const some = this.shortlist.candidates.sites.select(stale);
    (await scoreAll(rounds[round].score, some, this.control)).forEach((score, place) => {
      const site = stale[place];
      this.#keys[site] = this.#scored[site] ? Math.min(this.#keys[site], score) : score;
      this.#scored[site] |= 1 << round;
    });
  }
}
