// What the ways of holding rows out have in common.
import type { Frame, Split, SplitOptions } from "@matgpr/data";
import {
  type Control,
  checkCount,
  checkpoint,
  MatgprError,
  range,
  seededRandom,
} from "@matgpr/linalg";
import type { Grouping } from "./grouping.ts";
import type { Study } from "./study.ts";
import { rarestTask } from "./tasks.ts";

export interface Fold extends Split {
  /** Columns that tell it from the others in tables, such as `fold` and `repeat`. */
  readonly labels: Readonly<Record<string, number | string>>;
  readonly grouping: Grouping;
}

export interface RandomOptions extends SplitOptions {
  /** How many times to shuffle and split. */
  readonly repeats?: number;
}

export const RANDOM_OPTIONS = ["groups", "stratify", "bins", "seed", "repeats"];
const MOST_REPEATS = 1000;

/** Rows listed in all the folds together. Each takes about 30 bytes. */
const MOST_LISTED_ROWS = 5e7;

/** Refuses more fits than memory can list the rows of. */
export function checkFitCount({ rows }: Study, fits: number): void {
  if (fits * rows.length <= MOST_LISTED_ROWS) return;
  throw new MatgprError(
    `${fits} fits of ${rows.length} rows would not fit in memory. Ask for ${Math.floor(MOST_LISTED_ROWS / rows.length)} at most, by fewer folds, repeats, sizes or models.`,
    { code: "too-large" },
  );
}

/** The first repeat uses the seed itself. The others draw theirs, so that two seeds share no repeat. */
export async function repeated(
  study: Study,
  { repeats = 1, seed, signal }: RandomOptions & Control,
  make: (seed?: number) => Fold[] | Promise<Fold[]>,
): Promise<Fold[]> {
  checkCount("The number of repeats", repeats, 1);
  if (repeats === 1) return make(seed);
  if (repeats > MOST_REPEATS)
    throw refusal(`There can be ${MOST_REPEATS} repeats at most, not ${repeats}.`);
  const random = seededRandom(seed);
  const all: Fold[][] = [];
  for (const index of range(repeats)) {
    await checkpoint({ signal }, { stage: "validate", fraction: 0 });
    const folds = await make(index === 0 ? seed : Math.floor(random.uniform() * 2 ** 31));
    checkFitCount(study, repeats * folds.length);
    all.push(folds.map((fold) => ({ ...fold, labels: { repeat: index + 1, ...fold.labels } })));
  }
  return all.flat();
}

/** The scored rows, with columns for their groups and strata. Several targets are spread evenly, the rarest first. */
export function forShuffling(
  study: Study,
  { name, keys }: Grouping,
  { stratify, bins, seed }: SplitOptions,
): SplitOptions & { frame: Frame } {
  const { table, rows, targets } = study;
  const frame = table.subset(rows);
  const strata =
    stratify === undefined
      ? targets.size > 1 && rows.map(rarestTask(study))
      : frame.column(stratify);
  const isGrouped = keys.size > 0;
  const columns = new Map<string, ArrayLike<unknown>>([
    [name, rows.map((row) => keys.get(row))],
    [`strata of ${name}`, strata || []],
  ]);
  return {
    frame: frame.holding(columns),
    groups: isGrouped ? name : undefined,
    stratify: strata ? `strata of ${name}` : undefined,
    bins,
    seed,
  };
}

export function splitOff({ rows }: Study, test: readonly number[]): Split {
  const held = new Set(test);
  return { train: rows.filter((row) => !held.has(row)), test: rows.filter((row) => held.has(row)) };
}

export const refusal = (problem: string): MatgprError =>
  new MatgprError(problem, { code: "invalid-option" });

/** Refuses options that another would make meaningless. */
export function checkApart(options: object, name: string, others: readonly string[]): void {
  const given = Object.entries(options).flatMap(([own, value]) =>
    value === undefined || value === false ? [] : own,
  );
  const clash = others.find((other) => given.includes(other));
  if (given.includes(name) && clash)
    throw refusal(`The options ${name} and ${clash} do not go together. Leave one out.`);
}
