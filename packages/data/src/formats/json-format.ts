import { range } from "@matgpr/linalg";
import { isEmpty } from "../cells.ts";
import { Frame, type TableLike } from "../frame.ts";

/** A table as a JSON list of row objects, one to a line; or as JSON lines. Gaps are null. */
export function formatJsonRows(table: TableLike, { lines = false } = {}): string {
  const frame = Frame.from(table);
  const keys = frame.names.map((name) => JSON.stringify(name));
  const columns = frame.names.map((name) => frame.column(name));
  const rows = range(frame.rowCount).map(
    (row) =>
      `{${keys.map((key, place) => `${key}:${formatValue(columns[place][row])}`).join(",")}}`,
  );
  return lines ? `${rows.join("\n")}\n` : `[\n${rows.join(",\n")}\n]\n`;
}

function formatValue(cell: unknown): string {
  if (isEmpty(cell)) return "null";
  // JSON has no infinity, but every parser rounds this to it.
  if (cell === Infinity || cell === -Infinity) return cell > 0 ? "1e999" : "-1e999";
  return typeof cell === "bigint" ? String(cell) : JSON.stringify(cell);
}
