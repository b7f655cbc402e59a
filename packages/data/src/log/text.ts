// A log's text: which of its rows are whole, and the way in which it is written.

import { chooseDelimiter, type GridRecord, splitRecords, withLineFeeds } from "../csv/records.ts";
import type { DecimalMark } from "../numbers.ts";
import { SEAL } from "./seal.ts";

/** A last row without a line end, of which nothing shows that it is whole. */
export interface TornRow {
  readonly line: number;
  readonly text: string;
  /** It has all its fields, so only its owner can say whether the last has lost digits. */
  readonly mayBeWhole: boolean;
}

export interface LogText {
  /** Up to the last whole row, each without its line feed. */
  readonly lines: readonly string[];
  readonly records: readonly GridRecord[];
  readonly torn?: TornRow;
  /** The line of a last row that was read, though a value may be missing from its very end. */
  readonly openLine?: number;
  readonly delimiter: string;
  readonly decimal: DecimalMark;
}

export function splitLog(content: string, name: string, keepsLastRow = false): LogText {
  const text = withLineFeeds(content);
  const lines = text.split("\n");
  const isBlank = text.trim() === "";
  const delimiter = isBlank && /\.tsv$/i.test(name) ? "\t" : chooseDelimiter(text);
  const isCutInQuotes = lines.at(-1) !== "" && text.split('"').length % 2 === 0;
  const records = splitRecords(isCutInQuotes ? `${text}"` : text, name, delimiter);
  const last = records.at(-1)?.lastLine === lines.length ? records.pop() : undefined;
  const rest = lines.splice((last?.line ?? lines.length) - 1);
  const whole = { lines, records, delimiter, decimal: decimalMarkOf(records, delimiter) };
  if (!last) return whole;

  const end = last.cells.length - 1;
  const hasAllFields = !isCutInQuotes && end + 1 >= (records.at(-1)?.cells.length ?? 0);
  const isSealed = [last, ...records].some(({ cells }) => cells[end] === SEAL);
  // An empty cell has no digits to lose, but is a sign of a cut in a column that is always filled.
  const endsEmpty = last.cells[end] === "" && records.some(({ cells }) => cells[end] === "");
  if (!hasAllFields || !(isSealed || endsEmpty || keepsLastRow))
    return { ...whole, torn: { line: last.line, text: rest.join("\n"), mayBeWhole: hasAllFields } };
  return {
    lines: [...lines, ...rest],
    records: [...records, last],
    openLine: isSealed || keepsLastRow ? undefined : last.line,
    delimiter,
    decimal: decimalMarkOf([...records, last], delimiter),
  };
}

/** Spreadsheets write semicolons where the comma is the decimal mark, so that settles what the numbers leave open. */
function decimalMarkOf(records: readonly GridRecord[], delimiter: string): DecimalMark {
  if (delimiter === ",") return ".";
  const [hasPoints, hasCommas] = [/^-?\d+\.\d+(e[+-]?\d+)?$/i, /^-?\d+,\d+(e[+-]?\d+)?$/i].map(
    (number) => records.some(({ cells }) => cells.some((cell) => number.test(String(cell)))),
  );
  return (hasPoints === hasCommas ? delimiter === ";" : hasCommas) ? "," : ".";
}
