// In Node, tables can be read from and written to paths as well.
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { MatgprError } from "@matgpr/linalg";
import { formatCsv } from "./csv/format.ts";
import type { Preprocessor } from "./features/preprocessor.ts";
import { type LoadFeaturesOptions, preprocessorFormat } from "./features/saved-preprocessor.ts";
import { openSlices, readBytes } from "./files/read.ts";
import { writeWhole } from "./files/write.ts";
import { formatJsonRows } from "./formats/json-format.ts";
import { checkFileSize, checkSavedSize } from "./formats/limits.ts";
import { checkReadOptions, type ReadOptions } from "./formats/options.ts";
import type { Frame, Table, TableLike } from "./frame.ts";
import { type Bytes, readFrame as readFrameBytes } from "./read.ts";
import { loadSaved as loadSavedBytes, nounOf, type SavedFormat } from "./saved.ts";
import { type OpenOptions, openBytes, openTable as openTableBytes } from "./stream/open.ts";
import { TableStream } from "./stream/table-stream.ts";
import { toTable } from "./table.ts";

export { openSlices, readBytes } from "./files/read.ts";
export { writeWhole } from "./files/write.ts";
export * from "./index.ts";
export { type ExperimentOptions, logExperiment } from "./log/experiment.ts";
export { appendLog, type LogOptions, type LogReport, readLog, withLog } from "./log/file.ts";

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

/** Opens a file of any size, by its path or its bytes, to be read in chunks. */
export async function openTable(
  source: string | URL | Bytes,
  options: OpenOptions = {},
): Promise<TableStream> {
  if (typeof source !== "string" && !(source instanceof URL))
    return openTableBytes(source, options);
  const { signal, onProgress, ...reading } = options;
  const path = source instanceof URL ? fileURLToPath(source) : source;
  const file = await openSlices(path);
  // A pipe can be read only once.
  if (!file) return TableStream.from(await readFrame(path, reading));
  const named = checkReadOptions({ name: path, ...reading });
  return openBytes(file, named, { signal, onProgress }, resolve(path));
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

/** Saves a fitted model, a preprocessor or a PCA as one JSON file. An existing file is replaced whole or not at all. */
export async function saveArtifact(artifact: { toJSON(): object }, path: string): Promise<void> {
  const saved: { format?: unknown } | undefined = artifact?.toJSON?.();
  if (nounOf(saved?.format) === undefined) {
    throw new MatgprError(
      "Expected a fitted model, a preprocessor or a PCA first: the result of await model.fit(table), fitPreprocessor or fitPca.",
      { code: "invalid-option" },
    );
  }
  await writeWhole(path, `${JSON.stringify(saved)}\n`);
}

/** What a saved file holds, from its path or its bytes. */
export async function loadSaved<Value>(
  source: string | URL | Bytes,
  format: SavedFormat<Value>,
  name?: string,
): Promise<Value> {
  return typeof source === "string" || source instanceof URL
    ? loadSavedBytes(await readBytes(source, checkSavedSize), format, name ?? String(source))
    : loadSavedBytes(source, format, name);
}

/** A preprocessor from the path or the bytes of its file. */
export const loadPreprocessor = (
  source: string | URL | Bytes,
  options: LoadFeaturesOptions = {},
): Promise<Preprocessor> => loadSaved(source, preprocessorFormat(options), options.name);
