// Delimited text as records that know their line.
import { MatgprError } from "@matgpr/linalg";
import Papa from "papaparse";
import { checkCellCount, checkWidth, MOST_CELLS, MOST_COLUMNS } from "../formats/limits.ts";
import { unguard } from "./formula-guard.ts";

/** Trimmed text, which is "" in an empty cell, or a number that a workbook stores as one. */
export type GridCell = string | number;

export interface GridRecord {
  /** From 1, as an editor or a spreadsheet counts. */
  readonly line: number;
  /** In text, where a quoted cell may run over several lines. */
  readonly lastLine?: number;
  readonly cells: readonly GridCell[];
}

/** A cell as it was before it was guarded against spreadsheets. */
export function cellOf({ cells }: GridRecord, place: number): GridCell {
  const cell = cells[place] ?? "";
  return typeof cell === "string" ? unguard(cell) : cell;
}

/** In order of preference: a file that splits as well on semicolons as on commas has decimal commas. */
const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE_ROWS = 100;
export const SAMPLE_CHARACTERS = 2 ** 20;

/** A carriage return before a line feed is trimmed with the cell, so line ends may be mixed. */
export const withLineFeeds = (text: string): string =>
  text.includes("\r") ? text.replace(/\r(?!\n)/g, "\n") : text;

/** Records that can be gone through, as often as need be, without being held. */
export interface Records {
  /** There are no more than this many. */
  readonly length: number;
  forEach(visit: (record: GridRecord) => void): void;
}

/** The records that hold anything, with their cells trimmed. */
export function recordsOf(text: string, name: string, delimiter: string, firstLine = 1): Records {
  const length = countLines(text, name, delimiter, firstLine);
  const closedUp = closeUpQuotes(text, delimiter);
  function forEach(visit: (record: GridRecord) => void): void {
    let [line, at] = [firstLine, 0];
    Papa.parse<string[]>(closedUp, {
      ...papaOptions(delimiter),
      step({ data: cells, errors, meta: { cursor } }) {
        if (errors.length > 0) throw quotesError(line, name);
        const first = line;
        // The cursor stands after the record, and after its line end if it has one.
        for (; (at = closedUp.indexOf("\n", at) + 1) > 0 && at < cursor; ) line++;
        at = cursor;
        if (line > first && cells.some((cell) => holdsRows(cell, delimiter, cells.length)))
          throw quotesError(first, name);
        if (trim(cells)) visit({ line: first, lastLine: line, cells });
        line++;
      },
    });
  }
  return { length, forEach };
}

export function splitRecords(text: string, name: string, delimiter: string): GridRecord[] {
  const records: GridRecord[] = [];
  recordsOf(text, name, delimiter).forEach((record) => records.push(record));
  return records;
}

/** The fast mode splits the whole text into lines first, and is slower for it. */
const papaOptions = (delimiter: string) => ({ delimiter, newline: "\n", fastMode: false }) as const;

/** Two ditto marks (") below each other make one quoted cell of all that lies between them. */
function holdsRows(cell: string, delimiter: string, width: number): boolean {
  const isEdge = (character = ""): boolean => character === delimiter || /[\r\n]/.test(character);
  if (width < 2 || !isEdge(cell[0]) || !isEdge(cell.at(-1))) return false;
  const lineEnds = cell.split("\n").length - 1;
  return lineEnds > 0 && cell.split(delimiter).length - 1 === lineEnds * (width - 1);
}

/** Whether anything is left. */
function trim(cells: string[]): boolean {
  let isFilled = false;
  for (let place = 0; place < cells.length; place++) {
    cells[place] = cells[place].trim();
    isFilled ||= cells[place] !== "";
  }
  return isFilled;
}

const quotesError = (line: number, name: string): MatgprError =>
  new MatgprError(
    `Line ${line} of ${name} has a quotation mark that is not closed at the end of its cell. ` +
      'Close it, and write a quotation mark inside a quoted cell as "".',
    { code: "bad-quotes" },
  );

/** In a long text or line it counts separators too, and refuses too many cells before they fill the memory. */
function countLines(text: string, name: string, delimiter: string, firstLine: number): number {
  const separator = delimiter.charCodeAt(0);
  let [lines, cells] = [0, 0];
  for (let start = 0, end = 0; start < text.length; start = end + 1, lines++) {
    end = text.indexOf("\n", start);
    if (end < 0) end = text.length;
    if (end - start <= MOST_COLUMNS && text.length <= MOST_CELLS) continue;
    let width = 1;
    for (let at = start; at < end; at++) if (text.charCodeAt(at) === separator) width++;
    // Separators within quotes are counted too, and a cell may hold a crystal structure.
    if (width > 10 * MOST_COLUMNS) checkWidth(width, `Line ${firstLine + lines} of ${name}`);
    cells += width;
  }
  checkCellCount(lines, Math.round(cells / lines), name);
  return lines;
}

/** Drops spaces before an opening quote, which the parser reads as text, and at the very end, which it refuses after a closing one. */
function closeUpQuotes(given: string, delimiter: string): string {
  let end = given.length;
  while (delimiter !== " " && given[end - 1] === " ") end--;
  // The parser drops a byte order mark unasked, and its cursor would then be one off.
  const text = given.slice(given[0] === "\ufeff" ? 1 : 0, end);
  if (!text.includes(' "') || !DELIMITERS.includes(delimiter)) return text;
  return text.replace(quotedCells(delimiter, '"'), "$1$2");
}

const quotedCells = (delimiter: string, closing: string): RegExp =>
  new RegExp(
    `(^|[${delimiter.replace(/[\\\]^]/, "\\$&")}])${DELIMITERS.includes(delimiter) ? " *" : ""}("[^"]*(?:""[^"]*)*${closing})`,
    "gm",
  );

/** Whether some lines end inside a quoted cell. */
export function endsInQuotes(text: string, delimiter: string): boolean {
  if (!text.includes('"')) return false;
  for (const [, , , closing] of text.matchAll(quotedCells(delimiter, '("?)')))
    if (!closing) return true;
  return false;
}

/**
 * The delimiter under which most rows have the same number of fields. The parser's own guess
 * needs all rows to agree, which a title above the header prevents.
 */
export function chooseDelimiter(text: string): string {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  if (DELIMITERS.every((own) => own === "," || !sample.includes(own))) return ",";
  const agreements = DELIMITERS.map((delimiter) => {
    if (!sample.includes(delimiter)) return 0;
    const options = {
      ...papaOptions(delimiter),
      preview: SAMPLE_ROWS,
      skipEmptyLines: "greedy",
    } as const;
    const widths = Papa.parse<string[]>(sample, options).data.map((fields) => fields.length);
    const agreeing = (width: number): number => widths.filter((other) => other === width).length;
    const best = Math.max(0, ...widths.filter((width) => width > 1).map(agreeing));
    return 2 * best >= agreeing(1) ? best : 0;
  });
  const best = Math.max(...agreements);
  return best > 0 ? DELIMITERS[agreements.indexOf(best)] : ",";
}
