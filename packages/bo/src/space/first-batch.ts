// Experiments to start with, while there are too few measurements for a model.
import {
  type FeatureChoice,
  Frame,
  MISSING_POLICIES,
  type RowPolicy,
  type Table,
  type TableLike,
  toTable,
} from "@matgpr/data";
import { type Control, seededRandom, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { type PolicyOptions, policyFields } from "../policies/options.ts";
import { screenCandidates } from "../policies/screen.ts";
import { emptyPool, shortfall, UNUSABLE } from "../shortfall.ts";
import { regionOf } from "./region.ts";
import { poolOrSpace, type Space } from "./spec.ts";
import { spreadOut } from "./spread.ts";
import { surveyPool, surveySpace } from "./survey.ts";

/** Rows of a pool are told apart by their features, which by default are a model's. */
export interface FirstBatchOptions extends FeatureChoice, PolicyOptions, RowPolicy, Control {
  /** Give a pool or a space. */
  readonly candidates?: TableLike;
  readonly space?: Space;
  /** 5 by default. */
  readonly count?: number;
  /** Experiments that the batch keeps away from. */
  readonly measured?: TableLike;
  readonly pending?: TableLike;
  readonly failed?: TableLike;
  readonly seed?: number;
}

export interface FirstBatch {
  /** The chosen rows, with the columns of the pool or the space. */
  readonly recommendations: Table;
  /** Their indices in the pool, or among the rows that were drawn from the space. */
  readonly indices: readonly number[];
  /** The columns that they are spread over. */
  readonly columns: readonly string[];
  readonly warnings: readonly string[];
}

const MOST_PICKS = 2000;
/** So many rows are considered, drawn at random from a space or a larger pool; or five for each pick. */
const CONSIDERED = 4000;

const anything = z.optional(z.unknown());
const schema = z
  .strictObject({
    ...policyFields,
    candidates: anything,
    space: anything,
    measured: anything,
    pending: anything,
    failed: anything,
    features: anything,
    useOtherColumns: anything,
    ignore: anything,
    recognize: anything,
    signal: anything,
    onProgress: anything,
    count: z.optional(z.int().check(z.positive(), z.lte(MOST_PICKS))),
    seed: z.optional(z.int().check(z.nonnegative())),
    missing: z.optional(z.enum(MISSING_POLICIES)),
    skipInvalid: z.optional(z.boolean()),
  })
  .check(poolOrSpace);

/** A batch that covers a pool or a space evenly, and keeps away from the experiments that are known. */
export async function firstBatch(options: FirstBatchOptions): Promise<FirstBatch> {
  const { count = 5, seed } = validate(schema, options, "The first batch");
  const random = seededRandom(seed);
  const size = Math.max(CONSIDERED, 5 * count);
  const kinds = (["measured", "pending", "failed"] as const).filter(
    (kind) => Frame.from(options[kind] ?? []).rowCount > 0,
  );
  const known = kinds.map((kind) => Frame.from(options[kind] as TableLike));
  const { pool, usable, order, keys, differences, columns, warnings } = options.space
    ? surveySpace(regionOf(options.space, options.constraints), known, size, random)
    : await surveyPool(Frame.from(options.candidates as TableLike), known, options);

  const { eligible, removed } = await screenCandidates(pool, options);
  const skipped = new Map(removed);
  if (usable.length < pool.rowCount) skipped.set(UNUSABLE, pool.rowCount - usable.length);
  const [own, ...others] = keys;
  const taken = new Map<string, string>(
    others.flatMap((some, kind) => some.map((key) => [key, kinds[kind]])),
  );
  const open = order.filter((place) => {
    if (!eligible[usable[place]]) return false;
    const reason = taken.get(own[place]);
    if (reason) skipped.set(reason, (skipped.get(reason) ?? 0) + 1);
    else taken.set(own[place], "listed twice");
    return !reason;
  });
  if (open.length === 0) throw emptyPool(pool.origin?.name, [...skipped]);

  const picks = await spreadOut(
    differences,
    {
      open: random.shuffle(open).slice(0, size),
      known: others.flat().map((_, place) => usable.length + place),
      count,
    },
    options,
  );
  const indices = picks.map((pick) => usable[pick]);
  return {
    recommendations: toTable(pool.subset(indices)),
    indices,
    columns,
    warnings: [...warnings, ...shortfall(picks.length, { ...options, count }, [...skipped])],
  };
}
