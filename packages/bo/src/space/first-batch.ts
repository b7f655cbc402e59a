// Experiments to start with, while there are too few measurements for a model.
import {
  chooseFeatures,
  columnsOf,
  type FeatureChoice,
  Frame,
  fitPreprocessor,
  MISSING_POLICIES,
  type RowPolicy,
  rowKeys,
  type Table,
  type TableLike,
  toTable,
} from "@matgpr/data";
import {
  type Control,
  MatgprError,
  type Random,
  range,
  seededRandom,
  validate,
} from "@matgpr/linalg";
import * as z from "zod/mini";
import { type PolicyOptions, policyFields, screenCandidates } from "../policies/screen.ts";
import { differencesInPool, differencesInSpace } from "./differences.ts";
import { listOf, pointsIn, regionOf, tableOf } from "./region.ts";
import { samplePoints } from "./sample.ts";
import { poolOrSpace, type Space } from "./spec.ts";
import { type Difference, spreadOut } from "./spread.ts";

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

/** Possible experiments and known ones, in one order: the pool's usable rows, then those of each known table. */
interface Survey extends Pick<FirstBatch, "columns" | "warnings"> {
  readonly pool: Frame;
  readonly usable: readonly number[];
  /** Equal for the same experiment. */
  readonly keys: readonly (readonly string[])[];
  readonly differences: readonly Difference[];
}

const MOST_PICKS = 2000;
const SAMPLE = 4000;
/** Of a larger pool, so many rows are considered, at random. */
const MOST_CONSIDERED = 10_000;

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
  const kinds = (["measured", "pending", "failed"] as const).filter(
    (kind) => Frame.from(options[kind] ?? []).rowCount > 0,
  );
  const known = kinds.map((kind) => Frame.from(options[kind] as TableLike));
  const { pool, usable, keys, differences, columns, warnings } = options.space
    ? surveySpace(options.space, known, Math.max(SAMPLE, 5 * count), random)
    : await surveyPool(Frame.from(options.candidates as TableLike), known, options);

  const { eligible, removed } = await screenCandidates(pool, options);
  const skipped = new Map(removed);
  if (usable.length < pool.rowCount)
    skipped.set("with unusable inputs", pool.rowCount - usable.length);
  const [own, ...others] = keys;
  const taken = new Map<string, string>(
    others.flatMap((some, kind) => some.map((key) => [key, kinds[kind]])),
  );
  const open = range(usable.length).filter((place) => {
    if (!eligible[usable[place]]) return false;
    const reason = taken.get(own[place]);
    if (reason) skipped.set(reason, (skipped.get(reason) ?? 0) + 1);
    else taken.set(own[place], "listed twice");
    return !reason;
  });
  const reasons = [...skipped].map(([reason, many]) => `${many} ${reason}`).join(", ");
  const source = options.space ? "space" : "pool";
  if (open.length === 0)
    throw new MatgprError(
      `There is nothing to suggest from ${pool.origin?.name ?? `the ${source}`}: of its rows, ${reasons}. Add to it, or loosen the rules.`,
      { code: "empty-pool" },
    );

  const considered = random.shuffle(open).slice(0, MOST_CONSIDERED);
  const rows = considered.concat(range(others.flat().length).map((place) => usable.length + place));
  const picks = await spreadOut(
    differences.map(({ between, floor }) => ({
      between: (a, b) => between(rows[a], rows[b]),
      floor,
    })),
    { open: considered.length, known: rows.length - considered.length, count },
    random,
    options,
  );
  const indices = picks.map((pick) => usable[considered[pick]]);
  const shortfall = `The ${source} ran short: ${picks.length} of the ${count} rows asked for could be suggested${reasons && ` (left out: ${reasons})`}.`;
  return {
    recommendations: toTable(pool.subset(indices)),
    indices,
    columns,
    warnings: [...warnings, ...(picks.length < count ? [shortfall] : [])],
  };
}

function surveySpace(space: Space, known: readonly Frame[], size: number, random: Random): Survey {
  const region = regionOf(space);
  const points = listOf(region) ?? samplePoints(region, size, random);
  const all = [points, ...known.map((rows) => pointsIn(region, rows))];
  const pool = tableOf(region, points);
  // A table may leave out an input that is held, or give a mixture as its formula alone.
  const columns = region.free.map((axis) => region.axes[axis].name);
  const formulas = new Map(
    region.blends.flatMap(({ members, formula }) =>
      members.map((axis) => [region.axes[axis].name, formula]),
    ),
  );
  for (const rows of known)
    for (const column of columns)
      if (rows.find(formulas.get(column) ?? column) === undefined) rows.resolve(column);
  const stated = region.axes
    .map(({ name }) => name)
    .filter((name) => columns.includes(name) || known.every((rows) => rows.find(name)));
  return {
    pool,
    columns,
    usable: range(points.length),
    warnings: [],
    keys: rowKeys(
      all.map((some) => tableOf(region, some)),
      stated,
    ),
    differences: differencesInSpace(region, all.flat()),
  };
}

async function surveyPool(
  pool: Frame,
  known: readonly Frame[],
  options: FirstBatchOptions,
): Promise<Survey> {
  const { missing = "error", skipInvalid, signal } = options;
  if (pool.rowCount === 0)
    throw new MatgprError(
      `There is nothing to suggest from ${pool.origin?.name ?? "the pool"}: it has no rows.`,
      { code: "empty-pool" },
    );
  const { given, others } = await chooseFeatures(pool, options);
  // What known rows lack, such as a price, is no setting of an experiment.
  const features = given.concat(
    others.filter((one) => known.every((rows) => one.reads().every((column) => rows.find(column)))),
  );
  if (features.length === 0)
    throw new MatgprError(
      "The pool has no column to spread a batch over. Name its inputs as features.",
      { code: "no-features" },
    );
  const preprocessor = await fitPreprocessor(pool, { features, missing, skipInvalid });
  const all = [];
  for (const rows of [pool, ...known]) all.push(await preprocessor.encode(rows, { signal }));
  const identities = all.map(({ rows, identify }) =>
    Frame.from(rows.map((_, point) => identify(point))),
  );
  return {
    pool,
    columns: columnsOf(features),
    usable: all[0].rows,
    warnings: all[0].warnings,
    keys: rowKeys(identities, identities[0].names),
    differences: differencesInPool(
      preprocessor.inputs,
      all.map(({ points }) => points).reduce((a, b) => a.stack(b)),
    ),
  };
}
