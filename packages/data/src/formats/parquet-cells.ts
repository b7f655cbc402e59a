// Parquet's values as the same kinds of cell that the other readers give.
import { range, total } from "@matgpr/linalg";
import type { ColumnData } from "hyparquet";
import { withNulls } from "../csv/column-types.ts";
import { dateText } from "./text.ts";

/** One column. `isSingle` says that it is stored in 32 bits. */
export function joinPieces(pieces: ColumnData[], rows: number, isSingle: boolean): unknown[] {
  const lists = pieces.sort((a, b) => a.rowStart - b.rowStart).map(({ columnData }) => columnData);
  if (total(lists.map(({ length }) => length)) !== rows) throw new RangeError("Rows are missing.");
  const numbers = numbersIn(lists, rows);
  if (numbers && isSingle)
    for (let row = 0; row < rows; row++) numbers[row] = asTyped(numbers[row]);
  if (numbers) return withNulls(numbers);
  const cells: unknown[] = [];
  for (const list of lists) for (const cell of list) cells.push(plain(cell));
  return cells;
}

/** Undefined unless the cells are all numbers and gaps. */
function numbersIn(lists: readonly ArrayLike<unknown>[], rows: number): number[] | undefined {
  const numbers = new Array<number>(rows);
  let row = 0;
  for (const list of lists) {
    for (let at = 0; at < list.length; at++) {
      const stored = list[at];
      const cell = typeof stored === "number" ? stored : (plain(stored) ?? Number.NaN);
      if (typeof cell !== "number") return undefined;
      numbers[row++] = cell;
    }
  }
  return numbers;
}

/** Whole numbers too long for a double become text, as they do in CSV. */
function plain(value: unknown): unknown {
  if (typeof value === "bigint") {
    const number = Number(value);
    return Number.isSafeInteger(number) ? number : String(value);
  }
  if (value === undefined || value === null || Number.isNaN(value)) return null;
  if (typeof value !== "object") return value;
  if (value instanceof Date) return dateText(value);
  if (Array.isArray(value) || ArrayBuffer.isView(value))
    return Array.from(value as unknown[], plain);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plain(inner)]));
}

/** Those that a double holds exactly. */
const POWERS_OF_TEN = range(23).map((power) => Number(`1e${power}`));

/**
 * 32 bits store 0.1 as 0.10000000149, which would be another setting than 0.1 in the data. They keep six digits,
 * so a number of that many that gives the same bits is the one that was typed. `toDigits` would be far slower.
 */
function asTyped(single: number): number {
  const power = POWERS_OF_TEN[5 - Math.floor(Math.log10(Math.abs(single)))];
  const rounded = Math.round(single * power) / power;
  return Math.fround(rounded) === single ? rounded : single;
}
