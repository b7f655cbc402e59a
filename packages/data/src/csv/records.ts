// Delimited text as records that know their line.
import { MatgprError } from "@matgpr/linalg";
import Papa from "papaparse";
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

/** The records that hold anything, with their cells trimmed. */
export function splitRecords(
  text: string,
  name: string,
  delimiter: string,
  firstLine = 1,
): GridRecord[] {
  const { data, errors } = Papa.parse<string[]>(closeUpQuotes(text, delimiter), {
    delimiter,
    newline: "\n",
  });
  const records: GridRecord[] = [];
  const hasQuotes = text.includes('"');
  let line = firstLine;
  data.forEach((fields, index) => {
    if (errors[0]?.row === index) {
      throw new MatgprError(
        `Line ${line} of ${name} has a quotation mark that is not closed at the end of its cell. ` +
          'Close it, and write a quotation mark inside a quoted cell as "".',
        { code: "bad-quotes" },
      );
    }
    const first = line++;
    for (let place = 0; place < fields.length; place++) {
      const field = fields[place];
      if (hasQuotes && field.includes("\n")) line += field.split("\n").length - 1;
      fields[place] = field.trim();
    }
    if (fields.some((cell) => cell !== ""))
      records.push({ line: first, lastLine: line - 1, cells: fields });
  });
  return records;
}

/** Drops spaces between a separator and an opening quote, which would otherwise be read as text. */
function closeUpQuotes(text: string, delimiter: string): string {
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
  const agreements = DELIMITERS.map((delimiter) => {
    if (!sample.includes(delimiter)) return 0;
    const options = {
      delimiter,
      newline: "\n",
      preview: SAMPLE_ROWS,
      // The fast mode splits the whole text into lines, whatever the preview.
      fastMode: false,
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
