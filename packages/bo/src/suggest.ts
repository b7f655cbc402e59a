import { Frame, type MissingValueReport, type Table, type TableLike } from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import { MatgprError, range, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { AcquisitionName } from "./acquisitions/named.ts";
import { pickBatch, scoreAll } from "./batch.ts";
import { type Candidates, readCandidates } from "./candidates.ts";
import { type DiversityOptions, pickApart } from "./diverse-batch.ts";
import { type PolicyOptions, policyFields } from "./policies/screen.ts";
import type { Goal } from "./problem/goals.ts";
import { type JudgeOptions, judgeFields } from "./problem/options.ts";
import type { Experiment } from "./problem/repeats.ts";
import { prepareSearch } from "./problem/search.ts";
import { batchColumnsOf, openIn, reported, tabulate } from "./ranking.ts";
import { Explorer } from "./space/explore.ts";
import { poolOrSpace, type Space } from "./space/spec.ts";

export interface SuggestOptions extends JudgeOptions, PolicyOptions, DiversityOptions {
  /** Give a pool or a space. */
  readonly candidates?: TableLike;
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

const LEAST_CHANCE = 0.01;
const HOPELESS = `No suggestion has a ${100 * LEAST_CHANCE}% chance of falling within the goal's windows. Check their bounds and units.`;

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
export async function suggest(
  models: FittedModel | readonly FittedModel[],
  options: SuggestOptions,
): Promise<Suggestion> {
  const { count = 5, batch = "sequential" } = validate(
    optionsSchema,
    options,
    "The request for suggestions",
  );
  const explorer =
    options.space &&
    new Explorer(options.space, { ...options, count, sequential: batch === "sequential" });
  const search = await prepareSearch(models, options, async (reader) =>
    explorer ? (await reader.read(explorer.sample)).sites : candidates.eligible,
  );
  const unread = explorer?.check(search) ?? [];
  const pool = explorer ? await explorer.pool(search) : Frame.from(options.candidates as TableLike);
  if (pool.rowCount === 0) throw emptyPool(pool, "it has no rows");
  const candidates: Candidates = await readCandidates(search, pool, options);

  const skipped = new Map(candidates.removed);
  const picked: Experiment[] = [];
  function accept(candidate: number): boolean {
    const experiment = candidates.experiment(candidate);
    const reason = search.objection(experiment, picked);
    if (reason) skipped.set(reason, (skipped.get(reason) ?? 0) + 1);
    else picked.push(experiment);
    return !reason;
  }
  const reasons = (): string =>
    [...skipped].map(([reason, many]) => `${many} ${reason}`).join(", ");
  if (candidates.eligible.count === 0) throw emptyPool(pool, `of its rows, ${reasons()}`);

  const scorer = await search.acquisition(search.pending);
  const request = {
    candidates: candidates.eligible,
    scorer,
    count,
    sequential: batch === "sequential",
    accept,
  };
  const picks =
    batch === "diverse"
      ? await pickApart(search, candidates, request, options)
      : (await pickBatch(search, request, explorer ? { signal: options.signal } : options)).map(
          ({ row, score }) => ({
            row,
            score: reported(search, score),
          }),
        );
  if (picks.length === 0) throw emptyPool(pool, `of its rows, ${reasons()}`);

  const scoresOf = (rows: readonly number[]): Promise<Float64Array> =>
    scoreAll(scorer.score, candidates.sites.select(rows), { signal: options.signal });
  const tableOf = (rows: readonly number[], scores: ArrayLike<number>): Promise<Table> =>
    tabulate(search, candidates, rows, {
      matgpr_acquisition: Float64Array.from(scores, (score) => reported(search, score)),
      ...batchColumnsOf(rows, picks),
    });
  const chosen = picks.map(({ row }) => row);
  const shortfall = `The ${explorer ? "space" : "pool"} ran short: ${picks.length} of the ${count} rows asked for could be suggested${reasons() && ` (left out: ${reasons()})`}.`;
  const recommendations = await tableOf(chosen, await scoresOf(chosen));
  const isHopeless =
    search.problem.limits.length > 0 &&
    Array.from(recommendations.array("matgpr_window_probability")).every(
      (chance) => chance < LEAST_CHANCE,
    );
  return {
    recommendations,
    indices: chosen.map(candidates.indexOf),
    async rankedCandidates() {
      const rows = openIn(search, candidates).concat(
        range(candidates.sites.count).slice(candidates.eligible.count),
      );
      const scores = await scoresOf(rows);
      const order = range(rows.length).sort((a, b) => scores[b] - scores[a] || 0);
      return tableOf(
        order.map((place) => rows[place]),
        order.map((place) => scores[place]),
      );
    },
    acquisition: search.name,
    goal: search.problem.goal,
    candidateCount: pool.rowCount,
    missing: candidates.missing,
    warnings: [
      ...unread,
      ...candidates.warnings,
      ...search.warnings,
      ...(isHopeless ? [HOPELESS] : []),
      ...(picks.length < count ? [shortfall] : []),
    ],
  };
}

function emptyPool({ origin }: Frame, why: string): MatgprError {
  return new MatgprError(
    `There is nothing to suggest from ${origin?.name ?? "the pool"}: ${why}. Add new candidates, or loosen the rules.`,
    { code: "empty-pool" },
  );
}
