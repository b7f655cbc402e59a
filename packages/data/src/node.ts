// In Node, tables can be read from and written to paths as well.
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { formatCsv } from "./csv/format.ts";
import type { ReadOptions } from "./csv/parse.ts";
import { readBytes, writeWhole } from "./files.ts";
import type { Frame, Table, TableLike } from "./frame.ts";
import { type Bytes, checkFileSize, readFrame as readFrameBytes } from "./read.ts";
import { toTable } from "./table.ts";

export { readBytes, writeWhole } from "./files.ts";
export * from "./index.ts";

/** Reads a table from the path or the bytes of its file. */
export async function readTable(
  source: string | URL | Bytes,
  options?: ReadOptions,
): Promise<Table> {
  return toTable(await readFrame(source, options));
}

/** `readTable`, for those who need no arquero table. */
export async function readFrame(
  source: string | URL | Bytes,
  options: ReadOptions = {},
): Promise<Frame> {
  if (typeof source !== "string" && !(source instanceof URL))
    return readFrameBytes(source, options);
  const path = source instanceof URL ? fileURLToPath(source) : source;
  const frame = await readFrameBytes(await readBytes(path, checkFileSize), {
    name: path,
    ...options,
  });
  return frame.withOrigin({ path: resolve(path) });
}

/** Writes CSV, or TSV if the path ends in .tsv. An existing file is replaced whole or not at all. */
export async function writeTable(table: TableLike, path: string): Promise<void> {
  await writeWhole(path, formatCsv(table, { delimiter: /\.tsv$/i.test(path) ? "\t" : "," }));
}
