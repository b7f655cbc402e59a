import { range } from "@matgpr/linalg";
import { isEmpty, toText } from "../cells.ts";
import { Frame, type TableLike } from "../frame.ts";
import type { DecimalMark } from "../numbers.ts";
import { guard } from "./formula-guard.ts";

export interface CsvOptions {
  readonly delimiter?: string;
  readonly decimal?: DecimalMark;
  readonly lineEnd?: "\n" | "\r\n";
  /** False leaves the names out, for the later parts of a table that is written in parts. */
  readonly header?: boolean;
}

/** A table as CSV text. Numbers keep every digit, and no text can run as a spreadsheet formula. */
export function formatCsv(
  table: TableLike,
  { delimiter = ",", decimal = ".", lineEnd = "\n", header = true }: CsvOptions = {},
): string {
  const frame = Frame.from(table);
  const columns = frame.names.map((name) => frame.column(name));
  const formatLine = (fields: readonly (string | number)[]): string =>
    // In a table of one column, a gap would otherwise be a blank line.
    `${fields.join(delimiter) || '""'}${lineEnd}`;
  const names = header ? formatLine(frame.names.map((name) => toField(name, delimiter))) : "";
  const lines = range(frame.rowCount).map((row) =>
    formatLine(columns.map((cells) => toField(cells[row], delimiter, decimal))),
  );
  return names + lines.join("");
}

/** A number is left for `join` to write. */
function toField(cell: unknown, delimiter: string, decimal = "."): string | number {
  if (isEmpty(cell)) return "";
  if (typeof cell === "number") {
    if (decimal === ".") return cell;
    const written = String(cell).replace(".", decimal);
    return delimiter === decimal ? `"${written}"` : written;
  }
  const text = guard(toText(cell));
  // Other separators are quoted too: a spreadsheet that splits on one would run what follows it.
  const needsQuotes = /["\r\n\t;,]|^ | $/.test(text) || text.includes(delimiter);
  return needsQuotes ? `"${text.replaceAll('"', '""')}"` : text;
}
