// A Parquet file, whole or by its row groups.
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
import { checkDistinct, damagedFile } from "./errors.ts";
import { checkCellCount, checkFileSize, checkWidth } from "./limits.ts";
import type { NamedOptions } from "./options.ts";
import { joinPieces } from "./parquet-cells.ts";

/** The library boxes every number. A few columns at a time, the boxes die young, which costs the collector least. */
const CELLS_AT_ONCE = 2 ** 17;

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
  { name, decimal }: NamedOptions,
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
    own
      .trim()
      .normalize()
      .replace(/^__index_level_(\d+)__$/, (_, level) => {
        const usual = `Unnamed: ${level}`;
        return stored.includes(usual) ? `${usual}_${level}` : usual;
      }),
  );
  checkWidth(names.length, name);
  checkDistinct(names, name);
  const singles = new Set(
    parquetSchema(metadata).children.flatMap(({ element }) =>
      element.type === "FLOAT" ? element.name : [],
    ),
  );
  const compressors = needsCompressors(metadata) ? await loadCompressors() : undefined;
  async function read(rowStart: number, rowEnd: number): Promise<Frame> {
    const cells: unknown[][] = [];
    const width = Math.max(Math.floor(CELLS_AT_ONCE / (rowEnd - rowStart)), stored.length >> 5, 1);
    while (cells.length < stored.length) {
      const columns = stored.slice(cells.length, cells.length + width);
      const pieces = new Map(columns.map((own): [string, ColumnData[]] => [own, []]));
      const onChunk = (piece: ColumnData): unknown => pieces.get(piece.columnName)?.push(piece);
      await parquetRead({ file, metadata, compressors, columns, onChunk, rowStart, rowEnd });
      for (const [own, list] of pieces)
        cells.push(joinPieces(list, rowEnd - rowStart, singles.has(own)));
    }
    const lines = range(rowEnd - rowStart).map((row) => rowStart + row + 1);
    const origin = {
      name,
      path,
      unit: "record",
      lines,
      first: rowStart,
      decimal,
      notes: [],
    } as const;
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

/** Snappy, the usual codec, is built in. The quicker one is worth loading only for a large file. */
function needsCompressors({ row_groups }: FileMetaData): boolean {
  const chunks = chunksOf(row_groups).filter(({ codec }) => codec !== "UNCOMPRESSED");
  const bytes = total(chunks.map((chunk) => Number(chunk.total_compressed_size)));
  return bytes > 2 ** 22 || chunks.some(({ codec }) => codec !== "SNAPPY");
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
