// A Parquet file's columns, with the same kinds of cell that the other readers give.
import { range, total } from "@matgpr/linalg";
import {
  type ColumnData,
  type ColumnMetaData,
  type Compressors,
  type FileMetaData,
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type RowGroup,
} from "hyparquet";
import { Frame } from "../frame.ts";
import type { ByteSource } from "../stream/bytes.ts";
import type { TableSource } from "../stream/table-stream.ts";
import { damagedFile } from "./detect.ts";
import { checkCellCount, checkFileSize } from "./limits.ts";
import type { NamedOptions } from "./options.ts";
import { dateText } from "./text.ts";

export async function readParquet(bytes: Uint8Array, options: NamedOptions): Promise<Frame> {
  const slice = async (start: number, end?: number): Promise<ArrayBuffer> =>
    new Uint8Array(bytes.subarray(start, end)).buffer;
  const { metadata, read } = await inspect({ byteLength: bytes.length, slice }, options);
  checkSize(metadata.row_groups, options.name);
  return read(0, Number(metadata.num_rows));
}

/** A piece is a row group, which is the least that can be unpacked. */
export async function openParquet(
  file: ByteSource,
  options: NamedOptions,
  path?: string,
): Promise<TableSource> {
  const { metadata, read, names } = await inspect(file, options, path);
  const { name } = options;
  const groups = metadata.row_groups;
  for (const group of groups)
    checkSize([group], `A row group of ${name}`, "Write the file with smaller row groups");
  const sizes = groups.map((group) => Number(group.num_rows));
  async function* pieces(first: number, end: number): AsyncGenerator<Frame> {
    for (let piece = first, start = total(sizes.slice(0, first)); piece < end; piece++)
      yield await read(start, (start += sizes[piece]));
  }
  return { names, sizes, pieces, origin: { name, path, unit: "record", lines: [], notes: [] } };
}

const chunksOf = (groups: readonly RowGroup[]): ColumnMetaData[] =>
  groups.flatMap((group) => group.columns.flatMap((one) => one.meta_data ?? []));

function checkSize(groups: readonly RowGroup[], name: string, fix?: string): void {
  const sum = (key: "num_values" | "total_uncompressed_size"): number =>
    total(chunksOf(groups).map((chunk) => Number(chunk[key])));
  const rows = total(groups.map((group) => Number(group.num_rows)));
  const width = Math.max(groups[0]?.columns.length ?? 0, Math.ceil(sum("num_values") / rows) || 0);
  checkCellCount(rows, width, name, fix);
  checkFileSize(sum("total_uncompressed_size"), `${name}, unpacked,`, fix);
}

async function inspect(
  file: ByteSource,
  { name }: NamedOptions,
  path?: string,
): Promise<{
  metadata: FileMetaData;
  names: string[];
  read: (rowStart: number, rowEnd: number) => Promise<Frame>;
}> {
  const refuse = (cause: unknown): never => {
    throw damagedFile(name, "a Parquet file", cause);
  };
  const { metadata, stored } = await readSchema(file).catch(refuse);
  // pandas saves an index without a name this way; in CSV it would be a nameless column.
  const names = stored.map((own) =>
    own.normalize().replace(/^__index_level_(\d+)__$/, (_, level) => {
      const usual = `Unnamed: ${level}`;
      return stored.includes(usual) ? `${usual}_${level}` : usual;
    }),
  );
  // Snappy, the usual codec, is built into the library.
  const needsMore = chunksOf(metadata.row_groups).some(
    ({ codec }) => codec !== "SNAPPY" && codec !== "UNCOMPRESSED",
  );
  const compressors = needsMore ? await loadCompressors() : undefined;
  async function read(rowStart: number, rowEnd: number): Promise<Frame> {
    const pieces = new Map(stored.map((own): [string, ColumnData[]] => [own, []]));
    const onChunk = (piece: ColumnData): unknown => pieces.get(piece.columnName)?.push(piece);
    await parquetRead({ file, metadata, compressors, onChunk, rowStart, rowEnd });
    const cells = [...pieces.values()].map((list) => joinPieces(list, rowEnd - rowStart));
    const lines = range(rowEnd - rowStart).map((row) => rowStart + row + 1);
    const origin = { name, path, unit: "record", lines, first: rowStart, notes: [] } as const;
    return Frame.of(names, cells, origin, rowStart);
  }
  return { metadata, names, read: (start, end) => read(start, end).catch(refuse) };
}

async function readSchema(file: ByteSource): Promise<{ metadata: FileMetaData; stored: string[] }> {
  const metadata = await parquetMetadataAsync(file);
  const stored = parquetSchema(metadata).children.map(({ element }) => element.name);
  if (new Set(stored).size < stored.length) throw new RangeError("A name is repeated.");
  if (total(metadata.row_groups.map((own) => Number(own.num_rows))) !== Number(metadata.num_rows))
    throw new RangeError("Rows are missing.");
  return { metadata, stored };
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
