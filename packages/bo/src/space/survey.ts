// Possible experiments and known ones, made comparable.
import {
  chooseFeatures,
  columnsOf,
  type EncodedRows,
  type FeatureChoice,
  Frame,
  fitPreprocessor,
  type RowPolicy,
  readNumbers,
  rowKeys,
} from "@matgpr/data";
import { type Control, MatgprError, type Random, range } from "@matgpr/linalg";
import { rowsByValue } from "../problem/order.ts";
import { emptyPool } from "../shortfall.ts";
import { differencesInPool, differencesInSpace } from "./differences.ts";
import { listOf, pointsIn, type Region, tableOf } from "./region.ts";
import { samplePoints } from "./sample.ts";
import type { Difference } from "./spread.ts";

/** Rows are counted in one order: the pool's usable ones, then those of each known table. */
export interface Survey {
  readonly pool: Frame;
  readonly usable: readonly number[];
  /** Places among those, in an order that owes nothing to the pool's. */
  readonly order: readonly number[];
  /** For the pool and each known table. They are equal for the same experiment. */
  readonly keys: readonly (readonly string[])[];
  /** Among some of the rows, which are then counted in that order. */
  differences(rows: readonly number[]): Difference[];
  /** What the differences are in. */
  readonly columns: readonly string[];
  readonly warnings: readonly string[];
}

export function surveySpace(
  region: Region,
  known: readonly Frame[],
  size: number,
  random: Random,
): Survey {
  const { axes, blends, free } = region;
  // A known table may leave out an input that has one value, or give a mixture as its formula alone.
  for (const rows of known)
    for (const axis of free) {
      const { name, labels } = axes[axis];
      const formula = blends.find(({ members }) => members.includes(axis))?.formula;
      if (labels || (formula && !rows.find(name))) rows.resolve(formula ?? name);
      else readNumbers(rows, name);
    }
  const stated = axes.filter(
    ({ name }, axis) => free.includes(axis) || known.every((rows) => rows.find(name)),
  );
  const points = listOf(region) ?? samplePoints(region, size, random);
  const all = [points, ...known.map((rows) => pointsIn(region, rows))];
  const every = all.flat();
  const tables = all.map((some) => tableOf(region, some));
  return {
    pool: tables[0],
    usable: range(points.length),
    order: range(points.length),
    keys: rowKeys(
      tables,
      stated.map(({ name }) => name),
    ),
    differences: (rows) =>
      differencesInSpace(
        region,
        rows.map((row) => every[row]),
      ),
    columns: region.stated.filter((axis) => free.includes(axis)).map((axis) => axes[axis].name),
    warnings: [],
  };
}

export async function surveyPool(
  pool: Frame,
  known: readonly Frame[],
  options: FeatureChoice & RowPolicy & Control,
): Promise<Survey> {
  const { missing = "error", skipInvalid, signal } = options;
  if (pool.rowCount === 0) throw emptyPool(pool.origin?.name);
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
  const all: EncodedRows[] = [];
  for (const rows of [pool, ...known]) all.push(await preprocessor.encode(rows, { signal }));
  const identities = all.map(({ rows, identify }) =>
    Frame.from(rows.map((_, point) => identify(point))),
  );
  return {
    pool,
    columns: columnsOf(features),
    usable: all[0].rows,
    order: rowsByValue(all[0].points, preprocessor.inputs),
    warnings: all[0].warnings,
    keys: rowKeys(identities, identities[0].names),
    differences: (rows) =>
      differencesInPool(
        preprocessor.inputs,
        all
          .map(({ points }) => points)
          .reduce((a, b) => a.stack(b))
          .selectRows(rows),
      ),
  };
}
