// Rows of a sheet are paired with the log's results by what they say, not by where they stand. So a sheet
// can be told any number of times, in any order, as it fills up.
import { type Frame, quote } from "@matgpr/data";
import type { MatgprError } from "@matgpr/linalg";
import type { History, Result } from "./history.ts";
import type { Layout } from "./layout.ts";
import { isOurs, type ResultType } from "./records.ts";
import { differing, only, type Row } from "./rows.ts";
import type { Told } from "./sheet.ts";

export interface TellOptions {
  /** What a row is that differs from the result in the log. By default it is refused. */
  readonly differing?: "correct" | "replicate";
}

/** One record to be written. */
export interface News {
  readonly row: number;
  readonly id: string;
  readonly type: ResultType | "selection";
  readonly iteration: number;
  readonly replicate?: number;
  readonly revision: number;
  readonly cells: Row;
  readonly kind: "asked" | "unasked" | "replicate" | "addition" | "correction" | "plan";
  /** What was asked for, or what the log said before. */
  readonly before?: Row;
}

export interface Telling extends TellOptions {
  readonly sheet: Frame;
  readonly history: History;
  readonly layout: Layout;
  readonly pool?: Frame;
  /** Results that a row has been paired with. */
  readonly taken: Set<Result>;
}

export type Filled = Told & { readonly type: ResultType };

/** Pairs rows with known results. Those left over are fresh; up to `expected` of them need no explanation. */
export function match(
  rows: readonly Filled[],
  known: readonly Result[],
  telling: Telling,
  expected = 0,
): { revised: News[]; fresh: Filled[] } {
  const { taken } = telling;
  const { inputs, targets, details } = telling.layout;
  const compared = [...inputs, ...targets, ...details];
  const free = (): Result[] => known.filter((result) => !taken.has(result));
  const agrees = (one: Filled, result: Result): boolean =>
    one.type === result.type && differing(one.cells, result.cells, compared).length === 0;
  const adds = (one: Filled, result: Result, names: Iterable<string>): boolean =>
    [...names].some((name) => one.cells.has(name) && !result.cells.has(name));
  const revised: News[] = [];
  function revise(one: Filled, result: Result, kind: News["kind"]): void {
    const { id, iteration, replicate, revision } = result;
    const before = only(result.cells, (name) => !isOurs(name));
    revised.push({ ...one, id, kind, before, iteration, replicate, revision: revision + 1 });
    taken.add(result);
  }
  const unpaired = (left: readonly Filled[], fits: typeof agrees): Filled[] =>
    left.filter((one) => {
      const result = free().find((own) => fits(one, own));
      if (!result) return true;
      taken.add(result);
      const remarks = [...one.cells.keys()].filter((name) => !telling.layout.shown.includes(name));
      if (adds(one, result, remarks)) revise(one, result, "addition");
      else if (
        telling.differing === "correct" &&
        differing(one.cells, result.cells, remarks).length > 0
      )
        revise(one, result, "correction");
      return false;
    });

  const partial = unpaired(rows, (one, own) => agrees(one, own) && !adds(one, own, targets));
  const fresh = unpaired(partial, agrees);
  // An experiment that was withdrawn before it ran has no result to contradict.
  for (const result of free().filter(
    ({ type, revision }) => type === "withdrawal" && revision === 1,
  )) {
    const one = fresh.length > expected ? fresh.shift() : undefined;
    if (one) revise(one, result, "asked");
    taken.add(result);
  }
  const rivals = free();
  if (rivals.length === 0 || telling.differing === "replicate" || fresh.length === 0)
    return { revised, fresh };
  if (telling.differing !== "correct") {
    if (fresh.length <= expected) return { revised, fresh };
    throw conflict(fresh[0], rivals[0], telling, DELIBERATE);
  }
  const withdrawsAll = fresh.length === 1 && fresh[0].type === "withdrawal" && rows.length === 1;
  if (!withdrawsAll && fresh.length !== rivals.length)
    throw conflict(fresh[0], rivals[0], telling, WHICH);
  rivals.forEach((result, place) => revise(fresh[place] ?? fresh[0], result, "correction"));
  return { revised, fresh: [] };
}

const DELIBERATE =
  'Nothing was recorded. To replace that result, set the differing option to "correct"; to keep both, set the differing option to "replicate".';
const WHICH =
  "It is unclear which result to correct. Give one row for each of this experiment's results, changed or not.";

function conflict(
  one: Filled,
  result: Result,
  { sheet, history, layout }: Telling,
  fix: string,
): MatgprError {
  const [column] = differing(one.cells, result.cells, [
    ...layout.targets,
    ...layout.inputs,
    ...layout.details,
  ]);
  const say = ({ type, cells }: Filled | Result): string =>
    column === undefined
      ? `${type === "observation" ? "an" : "a"} ${type}`
      : quote(cells.get(column));
  return sheet.cellError(
    column ?? layout.targets[0],
    one.row,
    "conflicting-result",
    `this is ${say(one)}, but ${result.id} has ${say(result)} in ${history.frame.place(result.row)}. ${fix}`,
  );
}
