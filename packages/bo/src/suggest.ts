import { type MissingValueReport, type Table, type TableLike, TableStream } from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import { range, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { scoreAll } from "./acquisitions/acquisition.ts";
import type { AcquisitionName } from "./acquisitions/named.ts";
import { type Pick, pickBatch } from "./batch.ts";
import type { Candidates } from "./candidates.ts";
import { type DiversityOptions, pickApart } from "./diverse-batch.ts";
import { hopelessGoals } from "./hopeless.ts";
import { type PolicyOptions, policyFields } from "./policies/options.ts";
import type { Goal } from "./problem/goals.ts";
import { type JudgeOptions, judgeFields } from "./problem/options.ts";
import { prepareSearch } from "./problem/search.ts";
import { reported, tabulate } from "./ranking.ts";
import { frontOf, hasFront, openIn, picksOnFront } from "./screening/front.ts";
import { Pool, type Traversal } from "./screening/pool.ts";
import { emptyPool, type LeftOut, shortfall, UNUSABLE } from "./shortfall.ts";
import { Explorer } from "./space/explore.ts";
import { poolOrSpace, type Space } from "./space/spec.ts";
import { batchColumnsOf } from "./tables/batch-columns.ts";

export interface SuggestOptions extends JudgeOptions, PolicyOptions, DiversityOptions {
  /** Give a pool or a space. A large pool is gone through a chunk at a time. */
  readonly candidates?: TableLike | TableStream;
  readonly space?: Space;
  /** 5 by default. */
  readonly count?: number;
  /**
   * "sequential", the default, lets each pick allow for the earlier ones; "top" takes the highest scores;
   * "diverse" trades score against distance from the earlier picks.
   */
  readonly batch?: "sequential" | "top" | "diverse";
}

export interface Suggestion {
  /** The chosen rows of the pool, best first, with their predictions and scores. */
  readonly recommendations: Table;
  /** Their indices in the pool. */
  readonly indices: readonly number[];
  /** Every row that could have been chosen or that a policy lists, by the score that it has alone. */
  rankedCandidates(): Promise<Table>;
  readonly acquisition: AcquisitionName;
  readonly goal: Readonly<Record<string, Goal>>;
  /** How many rows the pool has. */
  readonly candidateCount: number;
  readonly missing: MissingValueReport;
  readonly warnings: readonly string[];
}

const optionsSchema = z
  .strictObject({
    ...judgeFields,
    ...policyFields,
    candidates: z.optional(z.unknown()),
    space: z.optional(z.unknown()),
    count: z.optional(z.int().check(z.positive())),
    batch: z.optional(z.enum(["sequential", "top", "diverse"])),
    diversityWeight: z.optional(z.number().check(z.nonnegative())),
    diversityColumns: z.optional(z.array(z.string()).check(z.minLength(1))),
  })
  .check(
    poolOrSpace,
    z.refine(
      (own) =>
        own.batch === "diverse" || (own.diversityWeight ?? own.diversityColumns) === undefined,
      'a diversity weight or columns need the batch "diverse"',
    ),
  );

/** Which rows of a pool, or experiments in a space, to measure next. Several models are each of their own targets. */
export const suggest = (
  models: FittedModel | readonly FittedModel[],
  options: SuggestOptions,
): Promise<Suggestion> => suggestWith(models, options, {});

export async function suggestWith(
  models: FittedModel | readonly FittedModel[],
  options: SuggestOptions,
  traversal: Traversal,
): Promise<Suggestion> {
  const { count = 5, batch = "sequential" } = validate(
    optionsSchema,
    options,
    "The request for suggestions",
  );
  const explorer =
    options.space &&
    new Explorer(options.space, { ...options, count, sequential: batch === "sequential" });
  const search = await prepareSearch(models, options, async (reader) => {
    if (explorer) return (await reader.read(explorer.sample)).sites;
    const { candidates, rows } = await pool.sample();
    if (rows.length === 0) throw emptyPool(name, await leftOut([]));
    return candidates.sites.select(rows);
  });
  const unread = explorer?.check(search) ?? [];
  const stream = TableStream.from(
    explorer ? await explorer.pool(search) : (options.candidates as TableLike),
  );
  const name = stream.header.origin?.name;
  if (stream.rowCount === 0) throw emptyPool(name);
  const { signal } = options;
  const pool: Pool = new Pool(
    stream,
    search,
    explorer ? { ...options, onProgress: undefined } : options,
    traversal,
  );
  async function leftOut(picks: readonly Pick[]): Promise<LeftOut> {
    const objections = await pool.tally(
      (experiment) => search.objection(experiment, picks),
      picks.map(({ id }) => id),
    );
    // In one order, whichever chunk first had unusable rows.
    return pool.census.counts
      .toSorted(([a], [b]) => Number(a === UNUSABLE) - Number(b === UNUSABLE))
      .concat(objections);
  }

  const scorer = await search.acquisition(search.pending);
  const request = { scorer, count, sequential: batch === "sequential" };
  const chosen = await (batch === "diverse"
    ? pickApart(search, pool, request, options)
    : pickBatch(search, pool, request));
  const picks =
    batch === "diverse"
      ? chosen.picks
      : chosen.picks.map((pick) => ({ ...pick, score: reported(search, pick.score) }));
  const reasons = picks.length < count ? await leftOut(picks) : [];
  if (picks.length === 0) throw emptyPool(name, reasons);

  /** Some candidates, in their order or by their scores. */
  async function tableOf(
    candidates: Candidates,
    sites: readonly number[],
    front?: ReadonlySet<number>,
    byScore = false,
  ): Promise<Table> {
    const scores = await scoreAll(scorer.score, candidates.sites.select(sites), { signal });
    const order = range(sites.length).sort((a, b) => (byScore && scores[b] - scores[a]) || 0);
    const rows = order.map((place) => sites[place]);
    return tabulate(search, candidates, rows, front, {
      matgpr_acquisition: Float64Array.from(order, (place) => reported(search, scores[place])),
      ...batchColumnsOf(rows.map(candidates.idOf), picks),
    });
  }
  const sites = picks.map(({ id }) => chosen.candidates.siteOf(id));
  const front = hasFront(search) ? await picksOnFront(search, pool, chosen) : undefined;
  const recommendations = await tableOf(chosen.candidates, sites, front);
  return {
    recommendations,
    indices: sites.map(chosen.candidates.indexOf),
    async rankedCandidates() {
      const all = await pool.all();
      const listed = range(all.sites.count).slice(all.eligible.count);
      const open = await openIn(search, all);
      return tableOf(all, open.concat(listed), front && (await frontOf(search, all)), true);
    },
    acquisition: search.name,
    goal: search.problem.goal,
    candidateCount: stream.rowCount,
    missing: pool.census.missing as MissingValueReport,
    warnings: [
      ...unread,
      ...pool.census.warnings,
      ...search.warnings,
      ...(await hopelessGoals(search.problem, chosen.candidates.sites.select(sites))),
      ...shortfall(picks.length, { ...options, count }, reasons),
    ],
  };
}
