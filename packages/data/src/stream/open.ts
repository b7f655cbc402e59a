// Opens a file as a stream. Only a large CSV, TSV or Parquet file is left unread.
import type { Control } from "@matgpr/linalg";
import { openCsv } from "../csv/stream.ts";
import { detectFormat, HEAD_BYTES } from "../formats/detect.ts";
import { checkFileSize } from "../formats/limits.ts";
import { checkReadOptions, type NamedOptions, type ReadOptions } from "../formats/options.ts";
import { type Bytes, readFrame, sheetNotes } from "../read.ts";
import { type ByteSource, slicesOf } from "./bytes.ts";
import { TableStream } from "./table-stream.ts";

export type OpenOptions = ReadOptions & Control;

/** Text up to this size is read once and kept, which takes some tens of times as much memory. */
const MOST_HELD_BYTES = 2 ** 22;

/** Opens a file of any size, to be read in chunks. The rows are those that `readTable` would give. */
export async function openTable(source: Bytes, options: OpenOptions = {}): Promise<TableStream> {
  const { signal, onProgress, ...reading } = options;
  if (!(source instanceof Blob)) return TableStream.from(await readFrame(source, reading));
  const name = reading.name ?? (source instanceof File ? source.name : undefined);
  return openBytes(
    { byteLength: source.size, slice: (start, end) => source.slice(start, end).arrayBuffer() },
    checkReadOptions({ ...reading, name }),
    { signal, onProgress },
  );
}

export async function openBytes(
  file: ByteSource,
  options: NamedOptions,
  control: Control,
  path?: string,
): Promise<TableStream> {
  const { name } = options;
  const format =
    options.format ?? detectFormat(new Uint8Array(await file.slice(0, HEAD_BYTES)), name);
  const isText = format === "csv" || format === "tsv";
  if (isText ? file.byteLength <= MOST_HELD_BYTES : format !== "parquet") {
    checkFileSize(file.byteLength, name);
    const frame = await readFrame(await file.slice(0, file.byteLength), options);
    return TableStream.from(frame.withOrigin({ path }));
  }
  const delimiter = options.delimiter ?? (format === "tsv" ? "\t" : undefined);
  const source = isText
    ? await openCsv(file, { ...options, delimiter }, control, path)
    : await (await import("../formats/parquet.ts")).openParquet(file, options, path);
  const { origin } = source;
  return new TableStream({
    ...source,
    origin: origin && { ...origin, notes: [...origin.notes, ...sheetNotes(options)] },
    content: () => slicesOf(file),
  });
}
