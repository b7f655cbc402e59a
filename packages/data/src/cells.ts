// What single cells mean.
import type { Frame } from "./frame.ts";
import { isNumber, parseNumber } from "./numbers.ts";

const PLACEHOLDER = /^(|nan|none|null|na|<na>|n\.a\.?|#?n\/a|-+|[−–—])$/i;

export function isEmpty(cell: unknown): boolean {
  return (
    cell === null ||
    cell === undefined ||
    Number.isNaN(cell) ||
    (typeof cell === "string" && !cell.trim())
  );
}

/** Whether a cell stands for "no value" where a number is expected. `Na` is sodium. */
export function isPlaceholder(cell: unknown): boolean {
  return typeof cell === "string"
    ? cell.trim() !== "Na" && PLACEHOLDER.test(cell.trim())
    : isEmpty(cell);
}

/** A cell as a number: NaN for a gap, and undefined for anything else. */
export function toNumber(cell: unknown): number | undefined {
  if (typeof cell === "number") return cell;
  if (typeof cell === "bigint" || typeof cell === "boolean") return Number(cell);
  if (isPlaceholder(cell)) return Number.NaN;
  // A comma may mark decimals or thousands.
  return typeof cell === "string" && !/[,，]/.test(cell)
    ? parseNumber(cell.trim(), ".")
    : undefined;
}

/** A column as finite numbers, with NaN for gaps; perhaps the table's own array. Anything else is an error that names the cell. */
export function readNumbers(frame: Frame, name: string, otherFix = ""): Float64Array {
  const cells = frame.column(name);
  if (cells instanceof Float64Array) return checkRange(cells, frame, name);
  const numbers = new Float64Array(cells.length);
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    numbers[row] =
      typeof cell === "number"
        ? cell
        : (toNumber(cell) ?? readWithMark(frame, name, row, otherFix));
  }
  return checkRange(numbers, frame, name);
}

/** Beyond 1e100, sums of squares could overflow. */
function checkRange(numbers: Float64Array, frame: Frame, name: string): Float64Array {
  for (let row = 0; row < numbers.length; row++) {
    if (!(Math.abs(numbers[row]) > 1e100)) continue;
    const problem = `${frame.column(name)[row]} is not a finite number between -1e100 and 1e100. Correct or empty the cell.`;
    throw frame.cellError(name, row, "not-finite", problem);
  }
  return numbers;
}

function readWithMark(frame: Frame, name: string, row: number, otherFix: string): number {
  const decimal = frame.origin?.decimal;
  const number = decimal && parseNumber(toText(frame.column(name)[row]).trim(), decimal);
  if (number === undefined) throw notANumber(frame, name, row, otherFix);
  return number;
}

/** A column as numbers, with NaN for whatever is not a finite one. */
export function numbersOrGaps(frame: Frame, name: string): Float64Array {
  const cells = frame.column(name);
  const numbers = new Float64Array(cells.length);
  for (let row = 0; row < cells.length; row++) {
    const number = toNumber(cells[row]) ?? Number.NaN;
    numbers[row] = Number.isFinite(number) ? number : Number.NaN;
  }
  return numbers;
}

/** Whether a cell is neither a gap nor a number under any decimal mark. */
export const isWord = (cell: unknown): boolean =>
  toNumber(cell) === undefined && !isNumber(toText(cell).trim());

function notANumber(frame: Frame, name: string, firstBad: number, otherFix: string): Error {
  // One word keeps a column of decimal commas from being read: blame the word.
  const cells = Array.from(frame.column(name));
  const word = cells.findIndex(isWord);
  if (word >= 0) {
    const problem = `${quote(cells[word])} is not a number. Correct or empty the cell${otherFix}.`;
    return frame.cellError(name, word, "not-a-number", problem);
  }
  const problem =
    `${quote(cells[firstBad])} cannot be read without knowing the decimal mark. ` +
    "Write all numbers the same way, or set the decimal option.";
  return frame.cellError(name, firstBad, "ambiguous-number", problem);
}

/** A cell as the name of a category, or null if it is empty. */
export function toLabel(cell: unknown): string | null {
  return isEmpty(cell) ? null : toText(cell).trim().normalize();
}

export const isTruthValue = (label: string): boolean => /^(true|false)$/i.test(label);

/** A cell as text. One that holds an object, such as a crystal structure, gives its JSON. */
export function toText(cell: unknown): string {
  if (typeof cell !== "object" || cell === null) return String(cell);
  if (cell instanceof Date) return cell.toJSON() ?? "";
  return JSON.stringify(cell, (_, value) => (typeof value === "bigint" ? String(value) : value));
}

/** A cell for a message: quoted, short, and with control characters escaped. */
export function quote(cell: unknown): string {
  const text = toText(cell);
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}…` : text);
}
