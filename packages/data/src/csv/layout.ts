// The shape of the table among a file's records. Its rows are checked one at a time, and none is kept.
import { quote } from "../cells.ts";
import { checkDistinct, layoutError } from "../formats/errors.ts";
import { checkWidth } from "../formats/limits.ts";
import { unguard } from "./formula-guard.ts";
import { findHead, HEAD_ROWS, type Head, placeOf, type Source } from "./header.ts";
import type { GridCell, GridRecord } from "./records.ts";

/** A row of totals is looked for among the last few. */
const FOOT_ROWS = 8;
const SUMMARY =
  /^((grand |sub)?totals?|sum|average|avg|mean|median|st(d|andard)?\.? ?dev(iation)?|std|summe|gesamt|mittelwert|moyenne|somme|promedio|итого|среднее|合计|合計|总计|平均值?|합계|평균)[.:]?$/i;

const isFilled = (cell: GridCell | undefined): boolean => cell !== "" && cell !== undefined;
const namedIn = ({ cells }: GridRecord): number => cells.findLastIndex(isFilled) + 1;

/** A column's name, and its place among a record's cells. */
export interface PlacedColumn {
  readonly name: string;
  readonly place: number;
}

export class Layout {
  readonly head: Head;
  /** For each of the header's cells. A nameless column is named as pandas names it. */
  readonly names: readonly string[];
  readonly #width: number;
  /** The places of nameless columns that have been empty so far. */
  #blanks: number[];
  /** The rows that start with a word such as "Total", by that word and its place; null if several do. */
  readonly #summaries = new Map<string, { row: GridRecord; index: number } | null>();
  #count = 0;

  /** From the first `HEAD_ROWS` records, less any above a stated header. */
  constructor(
    first: readonly GridRecord[],
    private readonly source: Source,
  ) {
    this.head = findHead(first, source);
    const { cells, line } = this.head.header;
    checkWidth(cells.length, placeOf(line, source));
    this.names = cells.map((cell, place) => unguard(`${cell}`).normalize() || `Unnamed: ${place}`);
    this.#width = namedIn(this.head.header);
    this.#blanks = [...cells.keys()].filter((place) => cells[place] === "");
  }

  /** Takes in the next row of data. */
  check(row: GridRecord): void {
    const { cells } = row;
    if (cells.length !== this.names.length) this.#checkWidth(row);
    if (this.#blanks.some((place) => isFilled(cells[place])))
      this.#blanks = this.#blanks.filter((place) => !isFilled(cells[place]));
    const place = cells.findIndex(isFilled);
    const label = cells[place];
    if (typeof label === "string" && SUMMARY.test(label)) {
      const key = `${place} ${label}`;
      this.#summaries.set(key, this.#summaries.has(key) ? null : { row, index: this.#count });
    }
    if (label === this.head.header.cells[place]) this.#checkRepeat(row);
    this.#count++;
  }

  #checkWidth(row: GridRecord): void {
    const { length } = row.cells;
    const tooLong = namedIn(row) > this.names.length;
    if (!tooLong && length >= this.#width) return;
    const fix = tooLong
      ? "Put quotation marks around any cell that holds the separator"
      : "Keep the separators of empty cells";
    throw layoutError(
      `${placeOf(row.line, this.source)} has ${length} ${length === 1 ? "field" : "fields"}, but the header on ` +
        `line ${this.head.header.line} has ${this.#width}. ${fix}, or remove the line.`,
    );
  }

  /** Files that were joined leave their headers among the rows. */
  #checkRepeat({ cells, line }: GridRecord): void {
    const repeats = this.head.header.cells.every((name, place) => name === cells[place]);
    if (repeats && this.#width > 1 && !this.source.isLog)
      throw layoutError(`${placeOf(line, this.source)} repeats the header. Remove it.`);
  }

  /** Once every row has been checked. A nameless column is left out if it is empty too. */
  finish(): { columns: PlacedColumn[]; notes: string[] } {
    const notes = [...this.head.notes];
    // A last row of totals would pass for a measurement.
    const summary = [...this.#summaries.values()].find(
      (one) => one && one.index >= this.#count - FOOT_ROWS,
    );
    if (summary) {
      const { line, cells } = summary.row;
      const problem = `${placeOf(line, this.source)} starts with ${quote(cells.find(isFilled))}, so it looks like a summary and not like data.`;
      if (!this.source.isLog) throw layoutError(`${problem} Remove it.`);
      notes.push(`${problem} If it is, remove it.`);
    }
    const blanks = new Set(this.#blanks);
    const columns = this.names.flatMap((name, place) => (blanks.has(place) ? [] : { name, place }));
    checkDistinct(
      columns.map(({ name }) => name),
      placeOf(this.head.header.line, this.source),
    );
    return { columns, notes };
  }
}

/** The header, columns and rows among records that are all at hand. */
export function findLayout(
  records: readonly GridRecord[],
  source: Omit<Source, "headerLine">,
): { header: GridRecord; columns: PlacedColumn[]; rows: GridRecord[] } {
  const layout = new Layout(records.slice(0, HEAD_ROWS), source);
  const rows = records.filter(({ line }) => line > layout.head.end);
  for (const row of rows) layout.check(row);
  return { header: layout.head.header, columns: layout.finish().columns, rows };
}
