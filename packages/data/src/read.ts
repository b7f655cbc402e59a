import { MatgprError } from "@matgpr/linalg";
import { parseCsvFrame } from "./csv/parse.ts";
import { detectFormat } from "./formats/detect.ts";
import { layoutError } from "./formats/errors.ts";
import { parseJsonFrame } from "./formats/json.ts";
import { checkFileSize } from "./formats/limits.ts";
import {
  checkReadOptions,
  type NamedOptions,
  type ReadOptions,
  type TableFormat,
} from "./formats/options.ts";
import { decodeText } from "./formats/text.ts";
import type { Frame } from "./frame.ts";

export type Bytes = Uint8Array | ArrayBuffer | Blob;

type Reader = (bytes: Uint8Array, options: NamedOptions) => Frame | Promise<Frame>;

const READERS: Readonly<Record<TableFormat, Reader>> = {
  csv: parseCsvFrame,
  tsv: (bytes, options) =>
    parseCsvFrame(bytes, { ...options, delimiter: options.delimiter ?? "\t" }),
  json: (bytes, options) => parseJsonFrame(decodeText(bytes, options), options),
  xlsx: async (bytes, options) => (await import("./formats/xlsx.ts")).readXlsx(bytes, options),
  parquet: async (bytes, options) =>
    (await import("./formats/parquet.ts")).readParquet(bytes, options),
};

/** Reads a CSV, TSV, xlsx, JSON or Parquet file from its bytes. */
export async function readFrame(source: Bytes, given: ReadOptions = {}): Promise<Frame> {
  const fileName = source instanceof File ? source.name : undefined;
  const options = checkReadOptions({ ...given, name: given.name ?? fileName });
  const size = source instanceof Blob ? source.size : source?.byteLength;
  if (size === undefined) {
    throw new MatgprError(
      "Expected a file's bytes: a File, a Blob, a Uint8Array or an ArrayBuffer. Paths work only in Node.",
      { code: "not-a-table" },
    );
  }
  checkFileSize(size, options.name);
  if (size === 0) throw layoutError(`${options.name} is empty. It needs column names and data.`);
  const content = source instanceof Blob ? await source.arrayBuffer() : source;
  const bytes = content instanceof Uint8Array ? content : new Uint8Array(content);
  const format = options.format ?? detectFormat(bytes, options.name);
  const frame = await READERS[format](bytes, options);
  if (format === "xlsx") return frame;
  return frame.withOrigin({ notes: [...(frame.origin?.notes ?? []), ...sheetNotes(options)] });
}

/** For a file that is no workbook. */
export const sheetNotes = ({ name, sheet }: NamedOptions): string[] =>
  sheet === undefined ? [] : [`${name} is no workbook, so the sheet option does not apply to it.`];
