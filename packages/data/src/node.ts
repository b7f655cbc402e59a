// In Node, tables can be read from and written to paths as well.
import { formatCsv } from "./csv/format.ts";
import type { ReadOptions } from "./csv/parse.ts";
import { readBytes, writeWhole } from "./files.ts";
import type { Table, TableLike } from "./frame.ts";
import { type Bytes, checkFileSize, readTable as readTableBytes } from "./read.ts";

export { readBytes, writeWhole } from "./files.ts";
export * from "./index.ts";

/** Reads a CSV or TSV file from its path or its bytes. */
export async function readTable(
  source: string | URL | Bytes,
  options: ReadOptions = {},
): Promise<Table> {
  if (typeof source !== "string" && !(source instanceof URL))
    return readTableBytes(source, options);
  return readTableBytes(await readBytes(source, checkFileSize), {
    name: String(source),
    ...options,
  });
}

/** Writes CSV, or TSV if the path ends in .tsv. An existing file is replaced whole or not at all. */
export async function writeTable(table: TableLike, path: string): Promise<void> {
  await writeWhole(path, formatCsv(table, { delimiter: /\.tsv$/i.test(path) ? "\t" : "," }));
}
