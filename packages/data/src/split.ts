import { checkCount, MatgprError, range, seededRandom } from "@matgpr/linalg";
import { toLabel } from "./cells.ts";
import { Frame, type Table, type TableLike } from "./frame.ts";
import { strataOf } from "./strata.ts";
import { toTable } from "./table.ts";

/** Row indices on each side of a split. */
export interface Split {
  readonly train: number[];
  readonly test: number[];
}

export interface SplitOptions {
  /** A column whose equal values are kept on the same side. */
  readonly groups?: string;
  /** A column whose labels, or ranges of numbers, each side gets in the same proportions. */
  readonly stratify?: string;
  /** Into how many equally full ranges a numeric `stratify` column is cut; 10 by default. */
  readonly bins?: number;
  readonly seed?: number;
}

export interface RandomSplitOptions extends SplitOptions {
  /** The share of the rows to hold out; a fifth by default. */
  readonly testSize?: number;
}

/** Holds out a random share of the rows. */
export function splitTrainTest(
  table: TableLike,
  options?: RandomSplitOptions,
): { train: Table; test: Table } {
  const frame = Frame.from(table);
  const { train, test } = randomSplit(frame, options);
  return { train: toTable(frame.subset(train)), test: toTable(frame.subset(test)) };
}

/** The same, as row indices. */
export function randomSplit(
  table: TableLike,
  { testSize = 0.2, ...options }: RandomSplitOptions = {},
): Split {
  const frame = Frame.from(table);
  const units = shuffledUnits(frame, options);
  if (!(testSize > 0 && testSize < 1) || units.length < 2) {
    throw new MatgprError(
      `A split needs a testSize between 0 and 1, and at least 2 ${unitName(options)}; got ${testSize} and ${units.length}.`,
      { code: "invalid-option" },
    );
  }
  const count = countOfShare(testSize, frame.rowCount);
  const held =
    options.stratify === undefined
      ? holdFirst(units, count)
      : holdEvenly(byStratum(units, strataFor(frame, options)), count / frame.rowCount);
  return splitOff(held, frame.rowCount);
}

/** A share of some rows, rounded up. The tolerance keeps 0.1 × 30 from becoming 4. */
export const countOfShare = (share: number, rows: number): number =>
  Math.max(1, Math.ceil(share * rows - 1e-9));

/** Shuffled folds of nearly equal size, in which every row is tested once. Five by default, if there is data for five. */
export function kFolds(
  table: TableLike,
  options: SplitOptions & { readonly folds?: number } = {},
): Split[] {
  const frame = Frame.from(table);
  const units = shuffledUnits(frame, options);
  const { folds = Math.max(2, Math.min(5, units.length)) } = options;
  checkCount("The number of folds", folds, 2);
  if (units.length < folds) {
    throw new MatgprError(
      `There are more folds (${folds}) than ${unitName(options)} (${units.length}). Ask for fewer folds, or add data.`,
      { code: "too-few-rows" },
    );
  }
  const strata = strataFor(frame, options);
  const tests = range(folds).map(() => ({
    rows: [] as number[],
    counts: new Map<number, number>(),
  }));
  // Each unit, largest first, joins the fold that has least of its strata; then the smallest fold.
  for (const unit of byStratum(units, strata).sort((a, b) => b.length - a.length)) {
    const overlaps = tests.map(({ counts }) =>
      unit.reduce((sum, row) => sum + (counts.get(strata[row]) ?? 0), 0),
    );
    const best = range(folds).reduce((a, b) =>
      (overlaps[b] - overlaps[a] || tests[b].rows.length - tests[a].rows.length) < 0 ? b : a,
    );
    const { rows, counts } = tests[best];
    for (const row of unit) {
      rows.push(row);
      counts.set(strata[row], (counts.get(strata[row]) ?? 0) + 1);
    }
  }
  return tests.map(({ rows }) => splitOff(rows, frame.rowCount));
}

/** One unit is always left for training. */
function holdFirst(units: readonly number[][], count: number): number[] {
  const held: number[] = [];
  for (const unit of units.slice(1))
    if (held.length < count) for (const row of unit) held.push(row);
  return held;
}

/** Holds out each unit that brings the held rows closer to their share of those seen so far. */
function holdEvenly(units: readonly number[][], share: number): number[] {
  let owed = 0;
  const held = units.filter(({ length }) => {
    owed += share * length;
    if (owed < length / 2) return false;
    owed -= length;
    return true;
  });
  // Neither side may be empty.
  return (held.length === 0 ? [units[0]] : held.slice(0, units.length - 1)).flat();
}

function strataFor(frame: Frame, { stratify, bins = 10 }: SplitOptions): number[] {
  checkCount("The number of bins", bins, 2);
  return stratify === undefined ? range(frame.rowCount).fill(0) : strataOf(frame, stratify, bins);
}

/** The units in the order of their middle rows' strata, and otherwise still shuffled. */
function byStratum(units: readonly number[][], strata: readonly number[]): number[][] {
  const middle = (unit: number[]): number =>
    unit.map((row) => strata[row]).sort((a, b) => a - b)[unit.length >> 1];
  return units
    .map((unit) => ({ unit, stratum: middle(unit) }))
    .sort((a, b) => a.stratum - b.stratum)
    .map(({ unit }) => unit);
}

const unitName = ({ groups }: SplitOptions): string =>
  groups === undefined ? "rows" : `groups in "${groups}"`;

function splitOff(test: readonly number[], rowCount: number): Split {
  const held = new Set(test);
  const rows = range(rowCount);
  return { train: rows.filter((row) => !held.has(row)), test: rows.filter((row) => held.has(row)) };
}

/** The sets of rows that stay together, in random order. */
function shuffledUnits(frame: Frame, { groups, seed }: SplitOptions): number[][] {
  const units = new Map<unknown, number[]>();
  for (let row = 0; row < frame.rowCount; row++) {
    const key = groups === undefined ? row : toLabel(frame.column(groups)[row]);
    if (key === null)
      throw frame.cellError(
        groups as string,
        row,
        "missing-value",
        "the row is in no group. Fill in the cell.",
      );
    const unit = units.get(key) ?? [];
    unit.push(row);
    units.set(key, unit);
  }
  return seededRandom(seed).shuffle([...units.values()]);
}
