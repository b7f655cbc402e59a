// In Node, tables can be read from and written to paths as well.
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { MatgprError } from "@matgpr/linalg";
import { formatCsv } from "./csv/format.ts";
import { readBytes, writeWhole } from "./files.ts";
import { formatJsonRows } from "./formats/json-format.ts";
import { checkFileSize } from "./formats/limits.ts";
import type { ReadOptions } from "./formats/options.ts";
import type { Frame, Table, TableLike } from "./frame.ts";
import { type Bytes, readFrame as readFrameBytes } from "./read.ts";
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

/** Writes CSV, or TSV, JSON or JSON lines by the path's ending. An existing file is replaced whole or not at all. */
export async function writeTable(table: TableLike, path: string): Promise<void> {
  checkTablePath(path);
  const lines = /\.(jsonl|ndjson)$/i.test(path);
  await writeWhole(
    path,
    lines || /\.json$/i.test(path)
      ? formatJsonRows(table, { lines })
      : formatCsv(table, { delimiter: /\.tsv$/i.test(path) ? "\t" : "," }),
  );
}

/** Refuses a path whose ending promises a format that `writeTable` does not write. */
export function checkTablePath(path: string): void {
  const [ending] = /\.(xls[xmb]?|ods|parquet|pq|feather|pkl|pickle|gz|zip)$/i.exec(path) ?? [];
  if (ending === undefined) return;
  throw new MatgprError(
    `Cannot write ${path}: tables are not written as ${ending}. End the name in .csv, .tsv, .json or .jsonl.`,
    { code: "bad-format" },
  );
}
