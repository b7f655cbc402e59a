// Decides which columns of text hold numbers.
import { MatgprError, range } from "@matgpr/linalg";
import { type DecimalMark, isPlaceholder, parseNumber, quote } from "../cells.ts";
import { isNamedLikeAnId } from "../features/names.ts";
import type { NamedOptions } from "../formats/options.ts";
import { foldName } from "../frame.ts";
import { nameAt } from "./layout.ts";
import { cellOf, type GridCell, type GridRecord } from "./records.ts";

export interface GridColumn {
  readonly name: string;
  readonly length: number;
  cell(row: number): GridCell;
}

/** A column under one decimal mark; undefined if it is not all numbers and gaps. */
type Reading = ({ numbers: Float64Array; decimal: DecimalMark } & Signs) | undefined;
type Signs = { hasCode: boolean; hasComma: boolean };

/** Codes that would not survive as numbers: 007, and whole numbers too long for a double. */
const CODE = /^(0\d+|\d{16,})$/;

/**
 * Numbers for each column that holds nothing else, with null for gaps. Other columns stay text, and
 * so do those that depend on a decimal mark which the file leaves open, such as one of only "1,234".
 */
export function typeColumns(
  columns: readonly GridColumn[],
  options: NamedOptions,
): (number | string | null)[][] {
  return decide(columns, options).map((reading, index) =>
    reading ? withNulls(reading.numbers) : textsOf(columns[index]),
  );
}

/** What `typeColumns` decides: for each column of numbers, its decimal mark. */
export const marksOf = (
  columns: readonly GridColumn[],
  options: NamedOptions,
): (DecimalMark | undefined)[] => decide(columns, options).map((reading) => reading?.decimal);

/** Further rows of columns whose marks are known. */
export function cellsUnder(
  columns: readonly GridColumn[],
  marks: readonly (DecimalMark | undefined)[],
): (number | string | null)[][] {
  return columns.map((column, index) => {
    const decimal = marks[index];
    if (!decimal) return textsOf(column);
    const numbers = new Float64Array(column.length);
    for (let row = 0; row < numbers.length; row++)
      numbers[row] = parseNumber(column.cell(row) as string, decimal) ?? Number.NaN;
    return withNulls(numbers);
  });
}

const textsOf = ({ length, cell }: GridColumn): (string | null)[] =>
  range(length).map((row) => String(cell(row)) || null);

/** The reading of each column that becomes numbers. */
function decide(columns: readonly GridColumn[], options: NamedOptions): Reading[] {
  const { decimal, typed } = options;
  const isWanted = ({ name }: GridColumn): boolean =>
    typed?.some((one) => foldName(one) === foldName(name)) ?? true;
  return (decimal ? read(columns, decimal) : readWithEitherMark(columns, options)).map(
    (reading, index) =>
      isWanted(columns[index]) && isSound(columns[index], reading) ? reading : undefined,
  );
}

const changes = (cell: GridCell, number: number): boolean =>
  String(cell) !== (Number.isNaN(number) ? "" : String(number));

/** Whether there is a reading, and it changes no code or id. */
function isSound({ name, cell }: GridColumn, reading: Reading): reading is NonNullable<Reading> {
  if (!reading || reading.hasCode) return false;
  return !(isNamedLikeAnId(name) && reading.numbers.some((own, row) => changes(cell(row), own)));
}

/** Asked of each row in turn: whether it shows `typeColumns` something that no earlier one has. */
export function typeWitness(header: GridRecord): (row: GridRecord) => boolean {
  const tests = header.cells.map((_, place) => cellWitness(nameAt(header, place)));
  return (row) => tests.reduce((any, test, place) => test(cellOf(row, place)) || any, false);
}

function cellWitness(name: string): (cell: GridCell) => boolean {
  const isId = isNamedLikeAnId(name);
  const WORD = 1;
  // For each mark, a bit for each kind of cell that has been seen. After a word, nothing more matters.
  const seen = [0, 0];
  const signs = { hasCode: false, hasComma: false };
  return (cell) => {
    const before = seen[0] + seen[1];
    let other: number | undefined;
    for (let mark = 0; mark < 2; mark++) {
      if (seen[mark] & WORD) continue;
      signs.hasCode = signs.hasComma = false;
      const number = readCell(cell, mark === 0 ? "." : ",", signs);
      seen[mark] |=
        number === undefined
          ? WORD
          : (Number.isNaN(number) ? 0 : 2) |
            (signs.hasCode ? 4 : 0) |
            (signs.hasComma ? 8 : 0) |
            (isId && changes(cell, number) ? 16 : 0) |
            (other !== undefined && !Object.is(other, number) ? 32 : 0);
      other = number;
    }
    return seen[0] + seen[1] > before;
  };
}

/** A column that has numbers stored as text, as numbers; by the same rules, so that 007 stays text. */
export function numbersFromText(
  name: string,
  cells: readonly unknown[],
  decimal?: DecimalMark,
): unknown[] | undefined {
  const hasText = cells.some((one) => typeof one === "string");
  if (
    !hasText ||
    cells.some((one) => one !== null && typeof one !== "string" && typeof one !== "number")
  )
    return undefined;
  const cell = (row: number): GridCell =>
    typeof cells[row] === "string" ? cells[row].trim() : ((cells[row] as number | null) ?? "");
  const column = { name, length: cells.length, cell };
  const [reading] = read([column], decimal ?? ".");
  // Alone, "1,234" does not show what its comma means.
  const isOpen = !decimal && reading?.hasComma && read([column], ",")[0];
  return !isOpen && isSound(column, reading) ? withNulls(reading.numbers) : undefined;
}

/** Columns that can be read in only one way show the decimal mark of the others, if they agree. */
function readWithEitherMark(
  columns: readonly GridColumn[],
  { name, delimiter }: NamedOptions,
): Reading[] {
  const points = read(columns, ".");
  const commaColumn = columns.find((column, index) => !points[index] && read([column], ",")[0]);
  if (!commaColumn && !points.some((reading) => reading?.hasComma)) return points;

  const commas = read(columns, ",");
  const showsPoint = points.some((reading, index) => reading && !commas[index]);
  if (showsPoint && !commaColumn) return points;
  if (showsPoint || !commaColumn)
    return points.map((reading, index) =>
      reading?.hasComma && commas[index] ? undefined : reading,
    );

  // Where commas separate fields, "1,2" may as well be a list, and 1.234 then means what it says.
  points.forEach((reading, index) => {
    if (delimiter !== "," || !reading || reading.hasComma) return;
    const row = reading.numbers.findIndex(
      (number, at) => !Object.is(number, commas[index]?.numbers[at]),
    );
    if (row < 0) return;
    const column = columns[index];
    throw new MatgprError(
      `In ${name}, column "${commaColumn.name}" seems to have decimal commas, so ${quote(column.cell(row))} in ` +
        `column "${column.name}" could mean thousands. Give the decimal mark in the decimal option.`,
      { code: "ambiguous-number", column: column.name },
    );
  });
  return commas;
}

/** Goes row by row, as the cells lie in memory: down each column in turn is far slower. */
function read(columns: readonly GridColumn[], decimal: DecimalMark): Reading[] {
  const length = columns[0]?.length ?? 0;
  const readings = columns.map(
    (): Reading => ({
      numbers: new Float64Array(length),
      decimal,
      hasCode: false,
      hasComma: false,
    }),
  );
  for (let row = 0; row < length; row++) {
    for (let index = 0; index < columns.length; index++) {
      const reading = readings[index];
      if (!reading) continue;
      const number = readCell(columns[index].cell(row), decimal, reading);
      if (number === undefined) readings[index] = undefined;
      else reading.numbers[row] = number;
    }
  }
  // A column of nothing but "none" is a category.
  return readings.map((reading) => (reading?.numbers.every(Number.isNaN) ? undefined : reading));
}

/** NaN for a gap, and undefined for a word. Codes and commas are noted in the reading. */
function readCell(cell: GridCell, decimal: DecimalMark, reading: Signs): number | undefined {
  if (typeof cell === "number") return cell;
  const number = cell === "" ? Number.NaN : parseNumber(cell, decimal);
  if (number === undefined) return isPlaceholder(cell) ? Number.NaN : undefined;
  reading.hasCode ||= CODE.test(cell) && String(number) !== cell;
  reading.hasComma ||= cell.includes(",");
  return number;
}

/** Numbers as a table's column, with null for NaN. */
function withNulls(numbers: Float64Array): (number | null)[] {
  if (numbers.includes(Number.NaN))
    return range(numbers.length).map((row) => (Number.isNaN(numbers[row]) ? null : numbers[row]));
  // An array that never meets null keeps its numbers unboxed.
  const cells = new Array<number>(numbers.length);
  for (let row = 0; row < numbers.length; row++) cells[row] = numbers[row];
  return cells;
}
