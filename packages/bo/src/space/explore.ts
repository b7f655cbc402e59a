// A space as a pool: a broad sample of it, and the best experiments that a search finds for each place in the
// batch. Choosing from that pool then follows the same rules as from any other, and gives the same columns.
import type { Frame } from "@matgpr/data";
import { checkpoint, MatgprError, type Random, seededRandom } from "@matgpr/linalg";
import { featuresOf } from "../candidates.ts";
import { type Judge, judgeOf } from "../judge.ts";
import type { PolicyOptions } from "../policies/options.ts";
import { screenCandidates } from "../policies/screen.ts";
import type { JudgeOptions } from "../problem/options.ts";
import type { Search } from "../problem/search.ts";
import { clamp } from "./axis.ts";
import { climb, type Score, type Scored } from "./climb.ts";
import { matchColumns } from "./columns.ts";
import { listOf, type Region, regionOf, tableOf } from "./region.ts";
import type { Point } from "./rules.ts";
import { keyOf, samplePoints } from "./sample.ts";
import type { Space } from "./spec.ts";
import { distinctBest, pointsNearBest } from "./starts.ts";
import { matchUnits } from "./units.ts";

export interface ExploreOptions extends JudgeOptions, PolicyOptions {
  readonly count: number;
  /** Whether picks allow for earlier ones. */
  readonly sequential: boolean;
}

const MOST_PICKS = 400;
const SAMPLE = 768;
/** After the first pick, only so many of the best points are scored again. */
const RESCORED = 256;
/** There is a local search for each input that varies, within these limits. */
const FEWEST_STARTS = 8;
const MOST_STARTS = 24;

export class Explorer {
  /** Rows from all over the space; all of them if it is small. */
  readonly sample: Frame;
  readonly isComplete: boolean;
  readonly #region: Region;
  readonly #points: readonly Point[];
  readonly #random: Random;

  constructor(
    private readonly space: Space,
    private readonly options: ExploreOptions,
  ) {
    if (options.count > MOST_PICKS)
      throw new MatgprError(
        `A batch from a space may have ${MOST_PICKS} experiments at most. Ask for fewer, or choose from a pool.`,
        { code: "too-large" },
      );
    this.#region = regionOf(space, options.constraints);
    this.#random = seededRandom(options.seed);
    const all = listOf(this.#region);
    this.isComplete = all !== undefined;
    this.#points = all ?? samplePoints(this.#region, SAMPLE, this.#random);
    this.sample = tableOf(this.#region, this.#points);
  }

  /** Throws, or gives warnings. */
  check(search: Search): string[] {
    const { space, sample } = this;
    const unread = matchColumns(space, sample, search, this.options.cost);
    const far = search.problem.outcomes.flatMap(({ fitted }) => matchUnits(space, sample, fitted));
    return [...unread, ...new Set(far)];
  }

  async pool(search: Search): Promise<Frame> {
    if (this.isComplete) return this.sample;
    const [region, random] = [this.#region, this.#random];
    const { sequential, trustRegion } = this.options;
    const count = sequential ? this.options.count : 1;
    const nearby = pointsNearBest(region, search, trustRegion?.centers, random);
    const isNearby = new Set(nearby);
    const found: Point[] = [];
    let judge = await judgeOf(search);
    let hopeful = [...this.#points, ...nearby];
    for (let pick = 0; pick < count; pick++) {
      await checkpoint(this.options, { stage: "suggest", fraction: pick / count });
      const score = this.#scorer(search, judge);
      const scores = await score(hopeful);
      const ranked: Scored[] = hopeful
        .map((point, row) => ({ point, score: scores[row] }))
        .sort((a, b) => b.score - a.score || 0);
      const starts = distinctBest(
        region,
        ranked,
        isNearby,
        clamp(region.free.length, FEWEST_STARTS, MOST_STARTS),
      );
      const climbers = await climb(region, starts, score, random);
      const summits = climbers.map(({ trail }) => trail[0].point);
      found.push(...summits, ...climbers[0].trail.map(({ point }) => point));
      if (climbers[0].trail[0].score === -Infinity || pick === count - 1) break;
      const offers = search.reader.offers(tableOf(region, [summits[0]]));
      const values = await judge.score(offers);
      judge = await judge.assume(offers.subset([values.indexOf(Math.max(...values))]));
      const kept = search.canRise ? ranked : ranked.slice(0, RESCORED);
      hopeful = [...summits, ...kept.map(({ point }) => point)];
    }
    const distinct = new Map([...found, ...this.#points].map((point) => [keyOf(point), point]));
    return tableOf(region, [...distinct.values()]);
  }

  /** A point scores as its best level of fidelity does, or −∞ if a policy rules it out. */
  #scorer(search: Search, judge: Judge): Score {
    const { constraints, trustRegion, duplicates, signal } = this.options;
    const policies = { constraints, trustRegion, duplicates };
    const hasPolicies = Boolean(constraints?.length || trustRegion || duplicates);
    // Deviations are taken over the rows that are screened together, which in the end include the sample.
    const backdrop = [trustRegion, duplicates].some((own) => own?.featureScales === "std")
      ? this.#points
      : [];
    return async (points) => {
      await checkpoint({ signal }, { stage: "suggest", fraction: 0 });
      const offered = await judge.score(search.reader.offers(tableOf(this.#region, points)));
      const scores = offered.slice(0, points.length);
      offered.forEach((own, offer) => {
        if (own > scores[offer % points.length]) scores[offer % points.length] = own;
      });
      if (!hasPolicies) return scores;
      const { eligible } = await screenCandidates(
        tableOf(this.#region, [...points, ...backdrop]),
        policies,
        (table) => featuresOf(search, table),
      );
      return scores.map((own, row) => (eligible[row] ? own : -Infinity));
    };
  }
}
