// The --where flag.
import { type Frame, rowsWhere } from "@matgpr/data";
import { note, plural } from "../terminal.ts";
import { splitAssignment, splitAtName } from "./values.ts";

/** The values that --where allows in each column. With `mayLack`, conditions on columns that are not there are passed over. */
export function conditionsOn(
  frame: Frame,
  conditions: readonly string[] = [],
  { mayLack = false } = {},
): Map<string, string[]> {
  const wanted = new Map<string, string[]>();
  for (const text of conditions) {
    if (mayLack && !splitAtName(text, (name) => frame.find(name) !== undefined)) continue;
    const [column, value] = splitAssignment("--where", text, frame);
    wanted.set(column, [...(wanted.get(column) ?? []), value]);
  }
  return wanted;
}

export function applyWhere(all: Frame, wanted: ReadonlyMap<string, string[]>): Frame {
  const frame = [...wanted].reduce(
    (rows, [column, values]) => rows.subset(rowsWhere(rows, column, values)),
    all,
  );
  if (wanted.size > 0) noteKept(frame.rowCount, all.rowCount, all.origin?.name);
  return frame;
}

export const noteKept = (kept: number, all: number, name = "the grid"): void =>
  note(`--where keeps ${kept.toLocaleString("en")} of ${plural(all, "row")} of ${name}.`);

/** The rows of a pool that meet those conditions of --where whose columns it has. */
export function wherePossible(pool: Frame, conditions: readonly string[] = []): Frame {
  return applyWhere(pool, conditionsOn(pool, conditions, { mayLack: true }));
}
