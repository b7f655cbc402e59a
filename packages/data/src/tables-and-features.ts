export {
  isPlaceholder,
  numbersOrGaps,
  quote,
  readNumbers,
  toLabel,
  toNumber,
  toText,
} from "./cells.ts";
export * from "./cleaning/index.ts";
export { holdsNumbers } from "./columns.ts";
export { type CsvOptions, formatCsv } from "./csv/format.ts";
export * from "./features/index.ts";
export { checkCellCount, checkFileSize } from "./formats/limits.ts";
export { type ReadOptions, TABLE_FORMATS, type TableFormat } from "./formats/options.ts";
export { type Column, Frame, type MatrixLike, type Table, type TableLike } from "./frame.ts";
export { isNamedLikeAFormula, isNamedLikeAnId } from "./headings.ts";
export {
  type ColumnInspection,
  type InspectOptions,
  inspectTable,
  type TableInspection,
} from "./inspect.ts";
export { rowKeys } from "./keys.ts";
export { type DecimalMark, parseNumber } from "./numbers.ts";
export { type Bytes, readFrame } from "./read.ts";
export { parseCsv, readTable } from "./read-table.ts";
export { loadSaved, parseSaved, type SavedFormat } from "./saved.ts";
export {
  countOfShare,
  kFolds,
  type RandomSplitOptions,
  randomSplit,
  type Split,
  type SplitOptions,
  splitTrainTest,
} from "./split.ts";
export type { ByteSource } from "./stream/bytes.ts";
export { digestOf } from "./stream/digest.ts";
export { type OpenOptions, openTable } from "./stream/open.ts";
export { checkShard, orderShards, type Shard, shardError } from "./stream/shard.ts";
export { type ChunkOptions, type TableSource, TableStream } from "./stream/table-stream.ts";
export { toTable } from "./table.ts";
export { matchingRows, rowsWhere } from "./where.ts";
