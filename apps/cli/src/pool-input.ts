// Tables that may be too large to hold: the input of predict and featurize, and the pool of suggest.
import {
  type ChunkOptions,
  type Frame,
  matchingRows,
  openTable,
  type ReadOptions,
  rowsWhere,
  TableStream,
} from "@matgpr/data";
import { type Control, forStep, type Progress } from "@matgpr/linalg";
import type { ReadFlags } from "./flags/shared.ts";
import { isGridPath, isSdfPath, readInput, readOptions } from "./input.ts";
import { withProgress } from "./job.ts";
import { conditionsOn, noteKept } from "./options/where.ts";
import { note } from "./terminal.ts";

/** The rows that --where asks for. */
export const openData = (
  path: string,
  flags: ReadFlags,
  options: ReadOptions,
): Promise<TableStream> =>
  openRows(path, flags, { headerLine: flags.headerLine, sheet: flags.sheet, ...options }, false);

/** The rows that meet those conditions of --where whose columns the pool has. */
export const openPool = (
  path: string,
  flags: ReadFlags,
  options: ReadOptions,
): Promise<TableStream> => openRows(path, flags, options, true);

async function openRows(
  path: string,
  flags: ReadFlags,
  options: ReadOptions,
  mayLack: boolean,
): Promise<TableStream> {
  const all = await open(path, flags, options);
  let rows = all;
  for (const [column, values] of conditionsOn(all.header, flags.where, { mayLack })) {
    const before = rows;
    rows = await withProgress((control) =>
      before.where((chunk) => matchingRows(chunk, column, values), control),
    );
    // This throws, and lists some values that there are.
    if (rows.rowCount === 0) rowsWhere(await before.head(2 ** 16), column, values);
  }
  if (rows !== all) noteKept(rows.rowCount, all.rowCount, all.header.origin?.name);
  return rows;
}

async function open(path: string, flags: ReadFlags, options: ReadOptions): Promise<TableStream> {
  if (isGridPath(path))
    return (await (await import("./options/grids.ts")).readGrid(path)).toStream();
  if (isSdfPath(path)) return TableStream.from(await readInput(path, flags));
  const table = await withProgress((control) =>
    openTable(path, { ...readOptions(flags), ...options, ...control }),
  );
  for (const message of table.header.origin?.notes ?? []) note(message);
  return table;
}

/** The chunks of a table or of its shard, each with the control for its share of the job. No rows make one chunk. */
export async function* chunksOf(
  table: TableStream,
  stage: Progress["stage"],
  { onProgress, ...options }: ChunkOptions,
): AsyncGenerator<[Frame, Control]> {
  const { start, end } = table.spanOf(options.shard);
  if (start === end) yield [table.header, {}];
  let done = 0;
  for await (const chunk of table.chunks(options)) {
    const { rowCount } = chunk;
    yield [chunk, forStep({ onProgress }, stage, done / rowCount, (end - start) / rowCount)];
    done += rowCount;
  }
}
