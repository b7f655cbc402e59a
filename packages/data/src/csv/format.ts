import Papa from "papaparse";
import { isEmpty } from "../cells.ts";
import { Frame, type TableLike } from "../frame.ts";
import { guard } from "./formula-guard.ts";

/** A table as CSV text. Numbers keep every digit, and no text can run as a spreadsheet formula. */
export function formatCsv(table: TableLike, { delimiter = "," } = {}): string {
  const frame = Frame.from(table);
  const columns = frame.names.map((name) => frame.column(name));
  const rows: unknown[][] = [frame.names.map(guard)];
  for (let row = 0; row < frame.rowCount; row++)
    rows.push(columns.map((column) => formatCell(column[row])));
  return `${Papa.unparse(rows, { delimiter, newline: "\n" })}\n`;
}

function formatCell(cell: unknown): unknown {
  if (isEmpty(cell)) return "";
  return typeof cell === "number" || cell instanceof Date ? cell : guard(String(cell));
}
