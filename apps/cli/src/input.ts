import { type Frame, readFrame, rowsWhere } from "@matgpr/data";
import { MatgprError } from "@matgpr/linalg";
import type { ReadFlags } from "./flags.ts";
import { note, plural } from "./terminal.ts";

/** Reads a table beside the data, such as a pool. */
export async function readInput(
  path: string,
  { encoding, delimiter, decimal }: ReadFlags,
  headerLine?: number,
): Promise<Frame> {
  const frame = await readFrame(path, {
    encoding,
    delimiter: delimiter === "\\t" ? "\t" : delimiter,
    decimal,
    headerLine,
  });
  for (const message of frame.origin?.notes ?? []) note(message);
  return frame;
}

/** Reads the rows that --where asks for. `pinned` are the columns that it holds at one value. */
export async function readData(
  path: string,
  flags: ReadFlags,
): Promise<{ frame: Frame; pinned: string[] }> {
  const all = await readInput(path, flags, flags.headerLine);
  const wanted = new Map<string, string[]>();
  for (const condition of flags.where ?? []) {
    const [column, value] = splitCondition(condition, all);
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
function splitCondition(condition: string, frame: Frame): [column: string, value: string] {
  const splits = [...condition.matchAll(/=/g)].map(({ index }) => [
    condition.slice(0, index),
    condition.slice(index + 1),
  ]);
  if (splits.length === 0)
    throw new MatgprError(`--where needs COLUMN=VALUE, and got "${condition}".`, {
      code: "invalid-option",
    });
  const [column, value] = splits.find(([name]) => frame.find(name) !== undefined) ?? splits[0];
  return [frame.resolve(column), value];
}
