import { dirname, isAbsolute, relative, resolve } from "node:path";
import {
  type Column,
  checkTablePath,
  Frame,
  formatCsv,
  type TableLike,
  writeTable,
  writeWhole,
} from "@matgpr/data";
import type { DataReport } from "@matgpr/gp-core";
import { MatgprError, range } from "@matgpr/linalg";
import { isJsonPath } from "./input.ts";
import { asShard, type ShardHeader } from "./shard-file.ts";
import { printable, widthOf } from "./terminal.ts";
import { usageError } from "./usage.ts";

/** Gives whether standard output still has a reader. One that has seen enough, as `head` has, is no error. */
async function print(piece: string | Uint8Array): Promise<boolean> {
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) =>
    process.stdout.write(piece, done),
  );
  if (!error || error.code === "EPIPE") return !error;
  const reason = error.code === "ENOSPC" ? "the disk is full. Free some space" : error.message;
  throw new MatgprError(`Cannot write the result: ${reason}.`, { code: "file", cause: error });
}

/** The job goes on without a reader, since it may have files to write too. */
export async function emit(text: string, out?: string): Promise<void> {
  await (out === undefined ? print(text) : writeWhole(out, text));
}

/** Numbers that are not finite become null. */
export const formatJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

interface TableFlags {
  readonly out?: string;
  readonly pretty?: boolean;
}

/** Refuses, before any work is done, a file whose name promises another format than it would hold. */
export function checkTableOutput({ out, pretty }: TableFlags): void {
  if (out === undefined) return;
  checkTablePath(out);
  if (pretty && (/\.[ct]sv$/i.test(out) || isJsonPath(out)))
    throw usageError(`--pretty is for reading, and would not make ${out} a table. Leave it out.`);
}

/** Paths of structures are relative to their table, so they must change when its rows are written to another folder. */
export function withMovedPaths(
  rows: Frame,
  { origin }: Frame,
  { materials }: Pick<DataReport, "materials">,
  out?: string,
): Frame {
  if (
    out === undefined ||
    origin?.path === undefined ||
    dirname(resolve(out)) === dirname(origin.path)
  )
    return rows;
  const [from, to] = [dirname(origin.path), dirname(resolve(out))];
  const move = (cell: unknown): unknown =>
    typeof cell === "string" && /^[^{\n][^\n]*$/.test(cell) && !isAbsolute(cell)
      ? relative(to, resolve(from, cell))
      : cell;
  const moved = Object.keys(materials)
    .filter((name) => materials[name] === "crystal")
    .map((name) => rows.find(name));
  const cellsOf = (name: string): Column =>
    moved.includes(name) ? Array.from(rows.column(name), move) : rows.column(name);
  return rows.holding(new Map(rows.names.map((name) => [name, cellsOf(name)])));
}

export async function emitTable(table: TableLike, { out, pretty }: TableFlags): Promise<void> {
  if (pretty) await emit(formatPretty(Frame.from(table)), out);
  else if (out === undefined) await emit(formatCsv(table));
  else await writeTable(table, out);
}

export function checkChunkedOutput(command: string, out?: string): void {
  if (out !== undefined) checkTablePath(out);
  if (isJsonPath(out))
    throw usageError(`${command} writes CSV or TSV. Give --out a name that ends so.`);
}

export const isTsvPath = (path = ""): boolean => /\.tsv$/i.test(path);

/** Cells that are formatted between two chances for a signal to be heard. */
const CELLS_AT_ONCE = 2 ** 18;

/** One table from its parts, each written as it comes; or with `shard`, that shard's stretch of it. */
export async function emitChunks(
  chunks: Iterable<TableLike> | AsyncIterable<TableLike>,
  out?: string,
  shard?: ShardHeader,
): Promise<void> {
  const delimiter = isTsvPath(out) && !shard ? "\t" : ",";
  async function* texts(): AsyncGenerator<string> {
    let header = (shard?.shard.index ?? 1) === 1;
    for await (const chunk of chunks) {
      const frame = Frame.from(chunk);
      const height = Math.ceil(CELLS_AT_ONCE / frame.names.length);
      for (let start = 0; start < frame.rowCount || header; start += height, header = false) {
        const rows = frame.rowCount > height ? frame.slice(start, start + height) : frame;
        yield formatCsv(rows, { delimiter, header });
      }
    }
  }
  await emitPieces(shard ? asShard(shard, texts()) : texts(), out);
}

/** These are all that their job gives, so it ends when their reader does. */
export async function emitPieces(
  pieces: AsyncIterable<string | Uint8Array>,
  out?: string,
): Promise<void> {
  if (out !== undefined) return writeWhole(out, pieces);
  for await (const piece of pieces) if (!(await print(piece))) process.exit();
}

/** Four significant digits, or all those before the point. */
export function round(value: number): string {
  if (Number.isNaN(value)) return "–";
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e9)) return value.toExponential(3);
  return size >= 1000 ? value.toFixed(0) : value.toPrecision(4);
}

/** Rows of cells in columns. Those from `numericFrom` to `numericTo` line up on the right. */
export function align(
  rows: readonly (readonly string[])[],
  numericFrom = 1,
  numericTo = Infinity,
): string {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0].map((_, column) =>
    cells.reduce((most, row) => Math.max(most, widthOf(row[column])), 0),
  );
  const pad = (cell: string, column: number): string => {
    const space = " ".repeat(widths[column] - widthOf(cell));
    return column >= numericFrom && column <= numericTo ? space + cell : cell + space;
  };
  return cells.map((row) => `${row.map(pad).join("  ").trimEnd()}\n`).join("");
}

/** A table that is wider than it is long is turned on its side. */
function formatPretty(frame: Frame): string {
  const columns = frame.names.map((name) => [
    name.replace(/^matgpr_/, ""),
    ...Array.from(frame.column(name), (cell) =>
      name.startsWith("matgpr_") && typeof cell === "number" && !Number.isInteger(cell)
        ? round(cell)
        : String(cell ?? ""),
    ),
  ]);
  if (frame.rowCount <= Math.min(8, columns.length)) return align(columns);
  return align(
    range(frame.rowCount + 1).map((row) => columns.map((column) => column[row])),
    0,
  );
}
