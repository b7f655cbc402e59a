// What single cells mean.
import type { Frame } from "./frame.ts";

export type DecimalMark = "." | ",";

const PLAIN_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const INFINITY = /^[+-]?(inf|infinity|∞)$/i;
const WRITTEN_NUMBER = {
  ".": /^[+-]?((\d+|[1-9]\d{0,2}([, '’]\d{3})+)(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i,
  ",": /^[+-]?((\d+|[1-9]\d{0,2}([. '’]\d{3})+)(,\d*)?|,\d+)(e[+-]?\d+)?$/i,
};
/** A quantity with something stuck to it: <0.01, (2.5), 12 ± 1, 45%, 300 K. */
const DECORATED_NUMBER = /^[<>≤≥~≈(+−-]{0,2} ?[\d.,' ]{0,24}\d[).-]?( ?(%|±.*)| \S{1,5})?$/;
const PLACEHOLDER = /^(|nan|none|null|na|#?n\/a|[-–—])$/i;
/** No number is written with more characters, and the patterns above stay quick. */
const LONGEST_NUMBER = 64;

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

/** The number that a text spells in the way of programs, or undefined. */
export function parsePlainNumber(text: string): number | undefined {
  if (text.length <= LONGEST_NUMBER && PLAIN_NUMBER.test(text)) return Number(text);
  return INFINITY.test(text) ? (text.startsWith("-") ? -Infinity : Infinity) : undefined;
}

/** The number that a text spells with this decimal mark and any thousands separators, or undefined. */
export function parseNumber(text: string, decimal: DecimalMark): number | undefined {
  const plain = decimal === "." || !text.includes(".") ? parsePlainNumber(text) : undefined;
  if (plain !== undefined || text.length > LONGEST_NUMBER) return plain;
  // Full-width digits, typographic minus signs and no-break spaces. NFKC would also turn 10³ into 103.
  const ascii = text
    .replace(/[\uff01-\uff5e\u00a0\u2009\u202f]/g, (c) => c.normalize("NFKC"))
    .replaceAll("−", "-");
  if (!WRITTEN_NUMBER[decimal].test(ascii)) return undefined;
  return Number(ascii.replace(decimal === "." ? /[, '’]/g : /[. '’]/g, "").replace(",", "."));
}

/** Whether a cell was meant as a quantity, readable or not. */
export function looksNumeric(cell: unknown): boolean {
  if (typeof cell !== "string") return typeof cell === "number" || typeof cell === "bigint";
  return isReadable(cell.trim()) || DECORATED_NUMBER.test(cell.trim());
}

const isReadable = (text: string): boolean =>
  (parseNumber(text, ".") ?? parseNumber(text, ",")) !== undefined;

/** A cell as a number: NaN for a gap, and undefined for anything else. */
export function toNumber(cell: unknown): number | undefined {
  if (typeof cell === "number") return cell;
  if (typeof cell === "bigint" || typeof cell === "boolean") return Number(cell);
  if (isPlaceholder(cell)) return Number.NaN;
  return typeof cell === "string" ? parsePlainNumber(cell.trim()) : undefined;
}

/** A column as finite numbers, with NaN for gaps; perhaps the table's own array. Anything else is an error that names the cell. */
export function readNumbers(frame: Frame, name: string, otherFix = ""): Float64Array {
  const cells = frame.column(name);
  const numbers = cells instanceof Float64Array ? cells : new Float64Array(cells.length);
  for (let row = 0; numbers !== cells && row < cells.length; row++) {
    const number = toNumber(cells[row]);
    if (number === undefined) throw notANumber(frame, name, row, otherFix);
    numbers[row] = number;
  }
  const row = firstOutOfRange(numbers);
  if (row < 0) return numbers;
  const problem = `${cells[row]} is not a finite number between -1e100 and 1e100. Correct or empty the cell.`;
  throw frame.cellError(name, row, "not-finite", problem);
}

/** A column as numbers, with NaN for whatever is not a finite one. */
export const numbersOrGaps = (frame: Frame, name: string): Float64Array =>
  Float64Array.from(frame.column(name), (cell) => {
    const number = toNumber(cell);
    return Number.isFinite(number) ? (number as number) : Number.NaN;
  });

/** Beyond 1e100, sums of squares could overflow. */
function firstOutOfRange(numbers: Float64Array): number {
  for (let row = 0; row < numbers.length; row++) if (Math.abs(numbers[row]) > 1e100) return row;
  return -1;
}

/** Whether a cell is neither a gap nor a number under any decimal mark. */
export const isWord = (cell: unknown): boolean =>
  toNumber(cell) === undefined && !isReadable(toText(cell));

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
