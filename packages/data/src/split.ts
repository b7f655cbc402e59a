import { checkCount, MatgprError, range, seededRandom } from "@matgpr/linalg";
import { toLabel } from "./cells.ts";
import { Frame, type Table, type TableLike } from "./frame.ts";
import { toTable } from "./table.ts";

/** Row indices on each side of a split. */
export interface Split {
  readonly train: number[];
  readonly test: number[];
}

export interface SplitOptions {
  /** A column whose equal values are kept on the same side. */
  readonly groups?: string;
  readonly seed?: number;
}

/** Holds out a random share of the rows, by default a fifth. */
export function splitTrainTest(
  table: TableLike,
  { testSize = 0.2, ...options }: SplitOptions & { readonly testSize?: number } = {},
): { train: Table; test: Table } {
  const frame = Frame.from(table);
  const units = shuffledUnits(frame, options);
  if (!(testSize > 0 && testSize < 1) || units.length < 2) {
    throw new MatgprError(
      `A split needs a testSize between 0 and 1, and at least 2 ${unitName(options)}; got ${testSize} and ${units.length}.`,
      { code: "invalid-option" },
    );
  }
  const held: number[] = [];
  // The tolerance keeps 0.1 × 30 from rounding up to 4.
  for (const unit of units.slice(1))
    if (held.length < testSize * frame.rowCount - 1e-9) for (const row of unit) held.push(row);
  const { train, test } = splitOff(held, frame.rowCount);
  return { train: toTable(frame.subset(train)), test: toTable(frame.subset(test)) };
}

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
  const tests = range(folds).map((): number[] => []);
  for (const unit of units.sort((a, b) => b.length - a.length)) {
    const smallest = tests.reduce((best, test) => (test.length < best.length ? test : best));
    for (const row of unit) smallest.push(row);
  }
  return tests.map((test) => splitOff(test, frame.rowCount));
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
