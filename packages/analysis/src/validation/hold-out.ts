// Single splits: random, given, or with the best rows held out.
import { countOfShare, randomSplit, type Split } from "@matgpr/data";
import { average, type Control, range, total } from "@matgpr/linalg";
import { bySetting, type Grouping, isAmong, unitsOf } from "./grouping.ts";
import {
  checkApart,
  type Fold,
  forShuffling,
  RANDOM_OPTIONS,
  type RandomOptions,
  refusal,
  repeated,
  splitOff,
} from "./splits.ts";
import type { Study } from "./study.ts";
import { rowsToFeed } from "./tasks.ts";

export interface HoldOutOptions extends RandomOptions {
  /** The share of the rows to hold out; a fifth by default. */
  readonly testSize?: number;
  /** Hold out the rows with the highest or lowest values of the first target. */
  readonly best?: "highest" | "lowest";
  /** Positions in the table, from 0. Where only one side is given, the other is all the rest. */
  readonly train?: readonly number[];
  readonly test?: readonly number[];
}

export const HOLD_OUT_OPTIONS = [...RANDOM_OPTIONS, "testSize", "best", "train", "test"];

/** One split in each repeat. */
export function holdOut(
  study: Study,
  grouping: Grouping,
  options: HoldOutOptions & Control,
): Promise<Fold[]> {
  for (const side of ["train", "test"])
    checkApart(options, side, ["testSize", "best", "repeats", "stratify"]);
  checkApart(options, "best", ["repeats", "stratify"]);
  return repeated(study, options, (seed) => {
    const split =
      (options.train ?? options.test)
        ? givenSplit(study, grouping, options)
        : splitOff(
            study,
            options.best
              ? bestRows(study, grouping, options)
              : randomRows(study, grouping, { ...options, seed }),
          );
    return [{ ...split, labels: { fold: 1 }, grouping }];
  });
}

function randomRows(study: Study, grouping: Grouping, options: HoldOutOptions): number[] {
  const { frame, ...shuffling } = forShuffling(study, grouping, options);
  const sides = randomSplit(frame, { ...shuffling, testSize: options.testSize });
  const [train, test] = [sides.train, sides.test].map((side) =>
    side.map((place) => study.rows[place]),
  );
  const needed = new Set(rowsToFeed(study, train, unitsOf(test, grouping)));
  return needed.size < test.length ? test.filter((row) => !needed.has(row)) : test;
}

/** Replicates go together, by their average: else a best row would be known from its twin. */
function bestRows(
  study: Study,
  grouping: Grouping,
  { best, testSize = 0.2, groups }: HoldOutOptions,
): number[] {
  if ((best !== "highest" && best !== "lowest") || !(testSize > 0 && testSize < 1))
    throw refusal(
      `The best option is "highest" or "lowest", with a testSize between 0 and 1; got "${best}" and ${testSize}.`,
    );
  const [values] = study.targets.values();
  const ranked = unitsOf(study.rows, groups === undefined ? bySetting(study) : grouping)
    .map((unit) => ({
      unit,
      own: unit.map((row) => values[row]).filter((value) => !Number.isNaN(value)),
    }))
    .filter(({ own }) => own.length > 0)
    .map(({ unit, own }) => ({
      unit,
      count: own.length,
      merit: average(own) * (best === "highest" ? 1 : -1),
    }))
    .sort((a, b) => b.merit - a.merit);
  let wanted = countOfShare(testSize, total(ranked.map(({ count }) => count)));
  return ranked.flatMap(({ unit, count }) => ((wanted -= count) + count > 0 ? unit : []));
}

function givenSplit({ table, rows }: Study, grouping: Grouping, options: HoldOutOptions): Split {
  const positions = new Set(range(table.rowCount).map((row) => table.position(row)));
  const [train, test] = [options.train, options.test].map((side) => side && new Set(side));
  for (const position of [...(train ?? []), ...(test ?? [])]) {
    if (!positions.has(position))
      throw refusal(
        `The table has no row ${position}. Give train and test as positions of rows, from 0.`,
      );
    if (train?.has(position) && test?.has(position))
      throw refusal(
        `Row ${position} is in both train and test. Remove the overlap, which would flatter the model.`,
      );
  }
  const side = (own?: Set<number>, other?: Set<number>): number[] =>
    rows.filter((row) => own?.has(table.position(row)) ?? !other?.has(table.position(row)));
  const split = { train: side(train, test), test: side(test, train) };
  if (split.test.length === 0)
    throw refusal(
      "None of the test rows can be scored. Hold out rows that have a target and usable inputs.",
    );
  const shared =
    options.groups === undefined ? undefined : split.test.find(isAmong(split.train, grouping));
  if (shared === undefined) return split;
  throw table.cellError(
    grouping.name,
    shared,
    "invalid-option",
    "this group is in both train and test. Move all its rows to one side.",
  );
}
