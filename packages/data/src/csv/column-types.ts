// Decides which columns of text hold numbers, and with which decimal mark.
import { MatgprError } from "@matgpr/linalg";
import { isPlaceholder, quote } from "../cells.ts";
import type { NamedOptions } from "../formats/options.ts";
import { isNamedLikeAnId } from "../headings.ts";
import { type DecimalMark, parseDigits, parseNumber } from "../numbers.ts";
import { foldName } from "../spelling.ts";
import type { GridCell } from "./records.ts";

/** Codes that would not survive as numbers: 007, and whole numbers too long for a double. */
const CODE = /^(0\d+|\d{16,})$/;

/** What a column's cells show, as they go by, about its type. */
export class ColumnSurvey {
  /** It holds a word, a code, or numbers with both decimal marks. */
  isText = false;
  hasNumbers = false;
  /** Cells that would be thousands under the other mark, such as 1.234, from before the mark was known. */
  readonly open: Partial<Record<DecimalMark, string>> = {};
  readonly #isId: boolean;

  /** `mark` is the one that was given, or else the one that a cell such as 0.5 has shown. */
  constructor(
    readonly name: string,
    public mark?: DecimalMark,
  ) {
    this.#isId = isNamedLikeAnId(name);
  }

  /** A column of nothing but "none" is a category. */
  get isNumeric(): boolean {
    return this.hasNumbers && !this.isText;
  }

  /** The cell's number, or NaN. One that is open is taken to have decimals. */
  see(cell: GridCell): number {
    if (typeof cell === "number") return this.#found(cell);
    if (this.isText || cell === "") return Number.NaN;
    // Most cells need no closer look.
    const quick = parseDigits(cell, this.mark);
    const mayBeCode =
      Number.isInteger(quick) && (cell.length > 15 || (cell[0] === "0" && cell !== "0"));
    return Number.isNaN(quick) || mayBeCode || this.#isId ? this.#read(cell) : this.#found(quick);
  }

  #found(number: number): number {
    this.hasNumbers = true;
    return number;
  }

  #read(text: string): number {
    const number = this.#isId
      ? this.#readId(text)
      : this.mark
        ? parseNumber(text, this.mark)
        : this.#readEither(text);
    this.isText =
      number === undefined
        ? this.#isId || !isPlaceholder(text)
        : CODE.test(text) && String(number) !== text;
    return number === undefined ? Number.NaN : this.#found(number);
  }

  /** An id is a number only if that is written in the same way. */
  #readId(text: string): number | undefined {
    const number = parseNumber(text, this.mark ?? ".");
    return String(number) === text ? number : undefined;
  }

  #readEither(text: string): number | undefined {
    const [point, comma] = [parseNumber(text, "."), parseNumber(text, ",")];
    if (point === comma) return point;
    if (point === undefined || comma === undefined) {
      this.mark = point === undefined ? "," : ".";
      return point ?? comma;
    }
    const own = text.includes(",") ? "," : ".";
    this.open[own] ??= text;
    return own === "," ? comma : point;
  }

  /** Whether `see` has given the numbers that this mark gives. */
  agreesWith(mark: DecimalMark): boolean {
    return this.open[mark === "." ? "," : "."] === undefined;
  }
}

export interface ColumnTypes {
  /** For each column of numbers, its decimal mark. */
  readonly marks: readonly (DecimalMark | undefined)[];
  /** The file's, if it was given or its columns agree on one. */
  readonly decimal?: DecimalMark;
}

/**
 * Columns that can be read in only one way show the decimal mark of the others. A column that stays open
 * with commas is left as text, for whatever needs its numbers to refuse; one with points would pass for
 * numbers even so, and is refused here.
 */
export function chooseTypes(columns: readonly ColumnSurvey[], options: NamedOptions): ColumnTypes {
  const { delimiter, typed } = options;
  const wanted = typed && new Set(typed.map(foldName));
  const showing = (mark: DecimalMark): ColumnSurvey | undefined =>
    columns.find((column) => column.isNumeric && column.mark === mark);
  const [points, commas] = [showing("."), showing(",")];
  const decimal = options.decimal ?? (points && commas ? undefined : (points ?? commas)?.mark);

  function markOf({ name, isNumeric, mark, open }: ColumnSurvey): DecimalMark | undefined {
    if (!isNumeric || wanted?.has(foldName(name)) === false) return undefined;
    if (mark) return mark === "." ? mark : decimal;
    if (open["."] === undefined) return open[","] === undefined ? "." : decimal;
    // Where commas separate fields, "1,2" may as well be a list.
    const isClear =
      delimiter === "," ? points || !commas : decimal || (!commas && delimiter !== ";");
    if (isClear) return decimal ?? (open[","] === undefined ? "." : undefined);
    const sign = commas
      ? `column "${commas.name}" seems to have decimal commas`
      : "semicolons separate the fields";
    throw new MatgprError(
      `In ${options.name}, ${sign}, so ${quote(open["."])} in column "${name}" could mean thousands. ` +
        "Give the decimal mark in the decimal option.",
      { code: "ambiguous-number", column: name },
    );
  }
  return { marks: columns.map(markOf), decimal };
}

/** A cell of a column that is known to hold numbers, with NaN for a gap. */
export const numberOf = (cell: GridCell, mark: DecimalMark): number =>
  typeof cell === "number"
    ? cell
    : cell === ""
      ? Number.NaN
      : (parseNumber(cell, mark) ?? Number.NaN);

/** Numbers as a table's column, with null for NaN. An array that never meets null keeps its numbers unboxed. */
export const withNulls = (numbers: number[]): (number | null)[] =>
  numbers.includes(Number.NaN)
    ? numbers.map((number) => (Number.isNaN(number) ? null : number))
    : numbers;

/** Columns of any cells, in which numbers stored as text become numbers as they would in CSV. */
export function numbersFromText(
  columns: readonly (readonly [name: string, cells: readonly unknown[]])[],
  options: NamedOptions,
): (readonly unknown[])[] {
  const gridCell = (cell: unknown): GridCell =>
    typeof cell === "string" ? cell.trim() : ((cell as number | null) ?? "");
  const surveys = columns.map(([name, cells]) => {
    const survey = new ColumnSurvey(name, options.decimal);
    survey.isText = !hasText(cells);
    for (let row = 0; row < cells.length && !survey.isText; row++) {
      const cell = gridCell(cells[row]);
      if (typeof cell === "string" || typeof cell === "number") survey.see(cell);
      else survey.isText = true;
    }
    return survey;
  });
  const { marks } = chooseTypes(surveys, options);
  return columns.map(([, cells], index) => {
    const mark = marks[index];
    return mark ? withNulls(cells.map((cell) => numberOf(gridCell(cell), mark))) : cells;
  });
}

function hasText(cells: readonly unknown[]): boolean {
  for (let row = 0; row < cells.length; row++) if (typeof cells[row] === "string") return true;
  return false;
}
