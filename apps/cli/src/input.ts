import { type Frame, readFrame, rowsWhere } from "@matgpr/data";
import { MatgprError } from "@matgpr/linalg";
import type { ReadFlags } from "./flags.ts";
import { note, plural } from "./terminal.ts";

export const usageError = (message: string): MatgprError =>
  new MatgprError(message, { code: "invalid-option" });

export interface Data {
  /** The rows that --where asks for. */
  readonly frame: Frame;
  /** The columns that it holds at one value. */
  readonly pinned: readonly string[];
}

/** Reads a table beside the data, such as a pool. `place` says where in its file it is. */
export async function readInput(
  path: string,
  { encoding, delimiter, decimal }: ReadFlags,
  place: Pick<ReadFlags, "headerLine" | "sheet"> = {},
): Promise<Frame> {
  const frame = await readFrame(path, {
    encoding,
    delimiter: delimiter === "\\t" ? "\t" : delimiter,
    decimal,
    headerLine: place.headerLine,
    sheet: place.sheet,
  });
  for (const message of frame.origin?.notes ?? []) note(message);
  return frame;
}

export async function readData(path: string, flags: ReadFlags): Promise<Data> {
  const all = await readInput(path, flags, flags);
  const wanted = new Map<string, string[]>();
  for (const condition of flags.where ?? []) {
    const [column, value] = splitAssignment("--where", condition, all);
    wanted.set(column, [...(wanted.get(column) ?? []), value]);
  }
  const frame = [...wanted].reduce(
    (rows, [column, values]) => rows.subset(rowsWhere(rows, column, values)),
    all,
  );
  if (wanted.size > 0)
    note(`--where keeps ${frame.rowCount.toLocaleString("en")} of ${plural(all.rowCount, "row")}.`);
  return {
    frame,
    pinned: [...wanted].filter(([, values]) => values.length === 1).map(([column]) => column),
  };
}

/** Splits at the first = that follows a column's name, since names and values may hold one too. */
export function splitAssignment(
  flag: string,
  text: string,
  frame: Frame,
): [column: string, value: string] {
  const splits = [...text.matchAll(/=/g)].map(({ index }) => [
    text.slice(0, index),
    text.slice(index + 1),
  ]);
  if (splits.length === 0) throw usageError(`${flag} needs COLUMN=VALUE, and got "${text}".`);
  const [column, value] = splits.find(([name]) => frame.find(name) !== undefined) ?? splits[0];
  return [frame.resolve(column), value];
}
