// A log's text: which of its rows are whole, and the way in which it is written.
import type { DecimalMark } from "../cells.ts";
import { chooseDelimiter, type GridRecord, splitRecords, withLineFeeds } from "../csv/records.ts";

export interface LogText {
  /** Up to the last whole row, each without its line feed. */
  readonly lines: readonly string[];
  readonly records: readonly GridRecord[];
  /** A last row without a line end, whose last value may have lost digits. */
  readonly torn?: { readonly line: number; readonly text: string };
  readonly delimiter: string;
  readonly decimal: DecimalMark;
}

export function splitLog(content: string, name: string): LogText {
  const text = withLineFeeds(content);
  const lines = text.split("\n");
  const isBlank = text.trim() === "";
  const delimiter = isBlank && /\.tsv$/i.test(name) ? "\t" : chooseDelimiter(text);
  const isCutInQuotes = lines.at(-1) !== "" && text.split('"').length % 2 === 0;
  const records = splitRecords(isCutInQuotes ? `${text}"` : text, name, delimiter);
  const line = records.at(-1)?.lastLine === lines.length ? records.pop()?.line : undefined;
  const rest = lines.splice((line ?? lines.length) - 1).join("\n");
  return {
    lines,
    records,
    torn: line === undefined ? undefined : { line, text: rest },
    delimiter,
    decimal: decimalMarkOf(records, delimiter),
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
