import { isEmpty, toText } from "../cells.ts";
import { type Column, Frame, type TableLike } from "../frame.ts";
import { guard } from "./formula-guard.ts";

export interface CsvOptions {
  readonly delimiter?: string;
  /** False leaves the names out, for the later parts of a table that is written in parts. */
  readonly header?: boolean;
}

const BLOCK_ROWS = 16;
const ZERO = "0".charCodeAt(0);
const NEWLINE = "\n".charCodeAt(0);

/**
 * A table as CSV text. Numbers keep every digit, and no text can run as a spreadsheet formula.
 * Rows are built as bytes, because a string for each cell takes far longer on fingerprints.
 */
export function formatCsv(
  table: TableLike,
  { delimiter = ",", header = true }: CsvOptions = {},
): string {
  const frame = Frame.from(table);
  const columns = frame.names.map((name) => frame.column(name));
  const encoder = new TextEncoder();
  const separator = encoder.encode(delimiter);
  /** The room that a row of single digits takes. */
  const shortRow = columns.length * (1 + separator.length) + 1;
  let bytes = new Uint8Array(shortRow * frame.rowCount);
  let length = 0;
  const digits = new Uint8Array(BLOCK_ROWS * columns.length);

  for (let row = 0; row < frame.rowCount; row++) {
    const inBlock = row % BLOCK_ROWS;
    if (inBlock === 0) gatherDigits(columns, row, digits);
    bytes = withRoom(bytes, length + shortRow);
    for (let place = 0; place < columns.length; place++) {
      if (place > 0) for (let at = 0; at < separator.length; at++) bytes[length++] = separator[at];
      const digit = digits[place * BLOCK_ROWS + inBlock];
      if (digit) {
        bytes[length++] = digit;
        continue;
      }
      const cell = columns[place][row];
      // In a table of one column, a gap would otherwise be a blank line.
      const text = formatCell(cell, delimiter) || (columns.length === 1 ? '""' : "");
      bytes = withRoom(bytes, length + 3 * text.length + shortRow);
      if (typeof cell === "number")
        for (let at = 0; at < text.length; at++) bytes[length++] = text.charCodeAt(at);
      else length += encoder.encodeInto(text, bytes.subarray(length)).written;
    }
    bytes[length++] = NEWLINE;
  }
  const names = header
    ? `${frame.names.map((name) => formatCell(name, delimiter)).join(delimiter)}\n`
    : "";
  return names + new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(0, length));
}

/** The character of each cell that is one digit, and 0 for the others. Memory is quickest read down a column. */
function gatherDigits(columns: readonly Column[], firstRow: number, digits: Uint8Array): void {
  columns.forEach((column, place) => {
    const count = Math.min(BLOCK_ROWS, column.length - firstRow);
    for (let row = 0; row < count; row++) {
      const cell = column[firstRow + row];
      const isDigit = typeof cell === "number" && cell >= 0 && cell <= 9 && cell === (cell | 0);
      digits[place * BLOCK_ROWS + row] = isDigit ? ZERO + cell : 0;
    }
  });
}

function withRoom(bytes: Uint8Array<ArrayBuffer>, room: number): Uint8Array<ArrayBuffer> {
  if (room <= bytes.length) return bytes;
  const larger = new Uint8Array(2 * room);
  larger.set(bytes);
  return larger;
}

function formatCell(cell: unknown, delimiter: string): string {
  if (isEmpty(cell)) return "";
  if (typeof cell === "number") return String(cell);
  const text = guard(toText(cell));
  // Other separators are quoted too: a spreadsheet that splits on one would run what follows it.
  const needsQuotes = /["\r\n\t;,]|^ | $/.test(text) || text.includes(delimiter);
  return needsQuotes ? `"${text.replaceAll('"', '""')}"` : text;
}
