// A Parquet file's columns, with the same kinds of cell that the other readers give.
import { range } from "@matgpr/linalg";
import {
  type ColumnData,
  type Compressors,
  parquetMetadata,
  parquetRead,
  parquetSchema,
} from "hyparquet";
import { Frame } from "../frame.ts";
import { damagedFile } from "./detect.ts";
import { checkCellCount, checkFileSize } from "./limits.ts";
import type { NamedOptions } from "./options.ts";
import { dateText } from "./text.ts";

export async function readParquet(bytes: Uint8Array, { name }: NamedOptions): Promise<Frame> {
  const columns = await readColumns(bytes, name).catch((cause) => {
    throw damagedFile(name, "a Parquet file", cause);
  });
  // pandas saves an index without a name this way; in CSV it would be a nameless column.
  const names = [...columns.keys()].map((own) =>
    own.normalize().replace(/^__index_level_(\d+)__$/, (_, level) => {
      const usual = `Unnamed: ${level}`;
      return columns.has(usual) ? `${usual}_${level}` : usual;
    }),
  );
  const cells = [...columns.values()];
  const lines = range(cells[0]?.length ?? 0).map((row) => row + 1);
  return Frame.of(names, cells, { name, unit: "record", lines, notes: [] });
}

async function readColumns(bytes: Uint8Array, name: string): Promise<Map<string, unknown[]>> {
  const isWhole = bytes.byteLength === bytes.buffer.byteLength;
  const file = (isWhole ? bytes : new Uint8Array(bytes)).buffer as ArrayBuffer;
  const metadata = parquetMetadata(file);
  const names = parquetSchema(metadata).children.map(({ element }) => element.name);
  const rows = Number(metadata.num_rows);
  const chunks = metadata.row_groups.flatMap((group) =>
    group.columns.flatMap((one) => one.meta_data ?? []),
  );
  const total = (key: "num_values" | "total_uncompressed_size"): number =>
    chunks.reduce((sum, chunk) => sum + Number(chunk[key]), 0);
  checkCellCount(rows, Math.max(names.length, Math.ceil(total("num_values") / rows) || 0), name);
  checkFileSize(total("total_uncompressed_size"), `Unpacked, ${name}`);

  // Snappy, the usual codec, is built into the library.
  const needsMore = chunks.some(({ codec }) => codec !== "SNAPPY" && codec !== "UNCOMPRESSED");
  const compressors = needsMore ? await loadCompressors() : undefined;
  const pieces = new Map(names.map((own): [string, ColumnData[]] => [own, []]));
  const onChunk = (piece: ColumnData): unknown => pieces.get(piece.columnName)?.push(piece);
  await parquetRead({ file, metadata, compressors, onChunk });
  if (pieces.size < names.length) throw new RangeError("A name is repeated.");
  return new Map([...pieces].map(([own, list]) => [own, joinPieces(list, rows)]));
}

async function loadCompressors(): Promise<Compressors> {
  const { compressors, decompressLz4Raw } = await import("hyparquet-compressors");
  // Its LZ4 fails on an empty page, which a run of nulls can give.
  return {
    ...compressors,
    LZ4_RAW: (input, length) =>
      length === 0 ? new Uint8Array(0) : decompressLz4Raw(input, length),
  };
}

function joinPieces(pieces: ColumnData[], rows: number): unknown[] {
  const lists = pieces
    .sort((a, b) => a.rowStart - b.rowStart)
    .map(({ columnData }) =>
      Array.isArray(columnData) ? columnData : Array.from<unknown>(columnData),
    );
  const cells = lists.length === 1 ? lists[0] : ([] as unknown[]).concat(...lists);
  if (cells.length !== rows) throw new RangeError("Rows are missing.");
  for (let row = 0; row < rows; row++)
    if (typeof cells[row] !== "number" || Number.isNaN(cells[row])) cells[row] = plain(cells[row]);
  return cells;
}

/** Whole numbers too long for a double become text, as they do in CSV. */
function plain(value: unknown): unknown {
  if (typeof value === "bigint") {
    const number = Number(value);
    return Number.isSafeInteger(number) ? number : String(value);
  }
  if (value === undefined || value === null || Number.isNaN(value)) return null;
  if (typeof value !== "object") return value;
  if (value instanceof Date) return dateText(value);
  if (Array.isArray(value) || ArrayBuffer.isView(value))
    return Array.from(value as unknown[], plain);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plain(inner)]));
}
