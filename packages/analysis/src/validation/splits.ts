// What the ways of holding rows out have in common.
import type { Frame, Split, SplitOptions } from "@matgpr/data";
import { checkCount, MatgprError, range, seededRandom } from "@matgpr/linalg";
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

/** The first repeat uses the seed itself. The others draw theirs, so that two seeds share no repeat. */
export function repeated(
  { repeats = 1, seed }: RandomOptions,
  make: (seed?: number) => Fold[],
): Fold[] {
  checkCount("The number of repeats", repeats, 1);
  if (repeats === 1) return make(seed);
  if (repeats > MOST_REPEATS)
    throw refusal(`There can be ${MOST_REPEATS} repeats at most, not ${repeats}.`);
  const random = seededRandom(seed);
  return range(repeats).flatMap((index) =>
    make(index === 0 ? seed : Math.floor(random.uniform() * 2 ** 31)).map((fold) => ({
      ...fold,
      labels: { repeat: index + 1, ...fold.labels },
    })),
  );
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
