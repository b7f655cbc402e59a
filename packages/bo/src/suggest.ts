import {
  Frame,
  type Identity,
  MISSING_POLICIES,
  type MissingValueReport,
  type RowPolicy,
  type Table,
  type TableLike,
  toTable,
} from "@matgpr/data";
import { checkFitted, type FittedModel } from "@matgpr/gp-core";
import { type Control, MatgprError, Matrix, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { pickBatch } from "./batch.ts";
import { isSameExperiment } from "./experiments.ts";

export type Goal = "maximize" | "minimize";

/** `missing` and `skipInvalid` stand in for the model's own. */
export interface SuggestOptions extends Control, RowPolicy {
  readonly candidates: TableLike;
  /** With several targets, an object that names the one to aim at. */
  readonly goal: Goal | Readonly<Record<string, Goal>>;
  /** 5 by default. */
  readonly count?: number;
  /** Experiments under way. They are not suggested again, and the batch allows for them. */
  readonly pending?: TableLike;
  /** "sequential", the default, lets each pick allow for the earlier ones; "top" takes the highest scores. */
  readonly batch?: "sequential" | "top";
  /** Whether rows that are measured, pending or picked already may be suggested. */
  readonly allowRepeats?: boolean;
}

export interface Suggestion {
  /** The chosen rows of the pool, best first, with their rank, prediction and log expected improvement. */
  readonly recommendations: Table;
  /** Their indices in the pool. */
  readonly indices: readonly number[];
  readonly missing: MissingValueReport;
  readonly warnings: readonly string[];
}

const goalSchema = z.enum(["maximize", "minimize"]);
const optionsSchema = z.strictObject({
  candidates: z.unknown(),
  goal: z.union(
    [
      goalSchema,
      z
        .record(z.string(), goalSchema)
        .check(
          z.refine((goals) => Object.keys(goals).length === 1, "expected a goal for one target"),
        ),
    ],
    'expected "maximize" or "minimize", or an object with one of them for one target',
  ),
  count: z.optional(z.int().check(z.positive())),
  pending: z.optional(z.unknown()),
  batch: z.optional(z.enum(["sequential", "top"])),
  allowRepeats: z.optional(z.boolean()),
  missing: z.optional(z.enum(MISSING_POLICIES)),
  skipInvalid: z.optional(z.boolean()),
  signal: z.optional(z.unknown()),
  onProgress: z.optional(z.unknown()),
});

/** Which rows of a pool to measure next, by log expected improvement. */
export async function suggest(fitted: FittedModel, options: SuggestOptions): Promise<Suggestion> {
  checkFitted(fitted);
  const {
    goal: given,
    count = 5,
    batch,
    allowRepeats,
  } = validate(optionsSchema, options, "The request for suggestions");
  const [[target, goal]] = typeof given === "string" ? [[undefined, given]] : Object.entries(given);
  const { posterior, measured } = fitted.fit;
  const places = fitted.measuredPlaces({ target });
  const encoding = { ...options, target };
  const pool = Frame.from(options.candidates);
  if (pool.rowCount === 0) throw emptyPool(pool, "it has no rows");
  const { points, rows, identify, missing, warnings } = await fitted.encode(pool, encoding);
  const underWay = Frame.from(options.pending ?? []);
  const pending = underWay.rowCount > 0 ? await fitted.encode(underWay, encoding) : undefined;

  const known = {
    measured: places.map((place) => measured[place]),
    pending: pending?.rows.map((_, point) => pending.identify(point)) ?? [],
    "picked already": [] as Identity[][],
  };
  const skipped = new Map(
    missing.droppedRows > 0 ? [["with unusable inputs", missing.droppedRows]] : [],
  );
  function accept(candidate: number): boolean {
    if (allowRepeats) return true;
    const identity = identify(candidate);
    const [reason] =
      Object.entries(known).find(([, list]) =>
        list.some((other) => isSameExperiment(identity, other)),
      ) ?? [];
    if (reason) skipped.set(reason, (skipped.get(reason) ?? 0) + 1);
    else known["picked already"].push(identity);
    return !reason;
  }

  const request = {
    candidates: points,
    measured: posterior.measuredPoints.selectRows(places),
    pending: pending?.points ?? new Matrix(0, points.columns),
    sign: goal === "maximize" ? 1 : -1,
    count,
    sequential: batch !== "top",
    accept,
  };
  const picks = await pickBatch(posterior, request, options);
  const reasons = [...skipped].map(([reason, many]) => `${many} ${reason}`).join(", ");
  if (picks.length === 0) throw emptyPool(pool, `of its rows, ${reasons}`);
  const shortfall = `The pool ran short: ${picks.length} of the ${count} rows asked for could be suggested${reasons && ` (left out: ${reasons})`}.`;

  const indices = picks.map(({ candidate }) => rows[candidate]);
  const chosen = pool.subset(indices);
  const table = chosen.withColumns({
    ...(await fitted.predictColumns(chosen, { missing: options.missing })).columns,
    matgpr_acquisition: picks.map(({ score }) => score),
    matgpr_rank: indices.map((_, place) => place + 1),
    matgpr_candidate_index: indices.map((row) => pool.position(row)),
  });
  const { names } = table;
  return {
    recommendations: toTable(table, [...names.slice(-2), ...names.slice(0, -2)]),
    indices,
    missing,
    warnings: [
      ...warnings,
      ...(pending?.missing.droppedRows
        ? [
            `${pending.missing.droppedRows} of the pending rows have unusable inputs, so the batch cannot allow for them.`,
          ]
        : []),
      ...(picks.length < count ? [shortfall] : []),
    ],
  };
}

function emptyPool({ origin }: Frame, why: string): MatgprError {
  return new MatgprError(
    `There is nothing to suggest from ${origin?.name ?? "the pool"}: ${why}. Add new candidates.`,
    { code: "empty-pool" },
  );
}
