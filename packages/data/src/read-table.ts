// The readers, giving arquero tables.
import { parseCsvFrame } from "./csv/parse.ts";
import { checkReadOptions, type ReadOptions } from "./formats/options.ts";
import type { Table } from "./frame.ts";
import { type Bytes, readFrame } from "./read.ts";
import { toTable } from "./table.ts";

/** Reads CSV or TSV, from its text or its bytes. */
export function parseCsv(content: string | Uint8Array, options?: ReadOptions): Table {
  return toTable(parseCsvFrame(content, checkReadOptions(options)));
}

/** Reads a table from the bytes of its file. */
export async function readTable(source: Bytes, options?: ReadOptions): Promise<Table> {
  return toTable(await readFrame(source, options));
}
