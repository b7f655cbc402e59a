// Finds the table among a file's records: its header, and the rows that belong to it.
import { MatgprError, median } from "@matgpr/linalg";
import { looksNumeric, quote } from "../cells.ts";
import { unguard } from "./formula-guard.ts";
import type { GridCell, GridRecord } from "./records.ts";

export interface Layout {
  /** Each column's name, and its place among a record's cells. */
  readonly columns: readonly { readonly name: string; readonly place: number }[];
  readonly rows: readonly GridRecord[];
  readonly notes: readonly string[];
}

export interface Source {
  readonly name: string;
  readonly unit: "line" | "row";
  /** A log gives back whatever was logged, and "median" may be a setting. */
  readonly isLog?: boolean;
}

const placeOf = (line: number | undefined, { name, unit }: Source): string =>
  `${unit === "row" ? "Row" : "Line"} ${line} of ${name}`;

/** The header is looked for in this many records, and a row of totals in the last few. */
export const HEAD_ROWS = 200;
export const FOOT_ROWS = 4;
const SUMMARY = /^(grand total|totals?|sum|average|avg|mean|median|st ?dev|std)[.:]?$/i;

const filled = ({ cells }: GridRecord): GridCell[] => cells.filter((cell) => cell !== "");

/** A nameless column is named as pandas names it. */
export const nameAt = ({ cells }: GridRecord, place: number): string =>
  unguard(String(cells[place])).normalize() || `Unnamed: ${place}`;

export function findLayout(
  records: readonly GridRecord[],
  source: Source,
  headerLine?: number,
): Layout {
  if (records.length === 0)
    throw layoutError(`${source.name} is empty. It needs a row of column names, then data.`);
  const index = findHeader(records, source, headerLine);
  const header = records[index];
  const rows = records.slice(index + 1);
  checkWidths(header, rows, source);
  const summary = describeSummary(rows, source);
  if (summary && !source.isLog) throw layoutError(`${summary} Remove it.`);

  // A nameless column is left out if it is empty too.
  const columns = header.cells
    .map((_, place) => ({
      name: nameAt(header, place),
      place,
    }))
    .filter(
      ({ place }) =>
        header.cells[place] !== "" || rows.some(({ cells }) => (cells[place] ?? "") !== ""),
    );
  checkDistinct(
    columns.map(({ name }) => name),
    placeOf(header.line, source),
  );
  const notes = headerLine === undefined ? describeHeader(header, rows[0], index > 0, source) : [];
  return { columns, rows, notes: summary ? [...notes, `${summary} If it is, remove it.`] : notes };
}

export function checkDistinct(names: readonly string[], place: string): void {
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name)) throw layoutError(`${place} names two columns ${quote(name)}. Rename one.`);
    seen.add(name);
  }
}

function describeHeader(
  { line, cells }: GridRecord,
  firstRow: GridRecord | undefined,
  skipped: boolean,
  { name, unit }: Source,
): string[] {
  const taken = `${name}: took ${unit} ${line} as the header`;
  if (skipped) return [`${taken} and skipped the ${unit}s above it.`];
  const resemblesData =
    cells.some(looksNumeric) &&
    firstRow?.cells.every((cell, place) => looksNumeric(cell) === looksNumeric(cells[place]));
  return resemblesData ? [`${taken}. If it is data, add a row of column names above it.`] : [];
}

/** The header's place among the records. */
export function findHeader(
  records: readonly GridRecord[],
  source: Source,
  headerLine?: number,
): number {
  if (headerLine === undefined) return guessHeader(records, source);
  const index = records.findIndex(({ line }) => line === headerLine);
  if (index >= 0) return index;
  throw layoutError(`${placeOf(headerLine, source)} is empty, so it cannot be the header.`);
}

/** The first record that is about as full as a typical one. Titles and export details are much shorter. */
function guessHeader(records: readonly GridRecord[], source: Source): number {
  const sample = records.slice(0, HEAD_ROWS);
  // Lengths are taken from the lower half, which is all data.
  const lower = sample.slice(sample.length >> 1);
  const typical = Math.floor(median(lower.map((record) => filled(record).length)));
  const width = Math.floor(median(lower.map(({ cells }) => cells.length)));
  const index = Math.max(
    0,
    sample.findIndex((record) => {
      // An index column has no name, and neither have stray notes beside a table.
      const named = filled(record).length + (record.cells[0] === "" ? 1 : 0);
      const isFull = named >= typical || named > Math.max(2, 0.75 * typical);
      return isFull && (named > typical || record.cells.length >= width);
    }),
  );
  const names = filled(records[index]);
  if (index === 0 ? !names.every(looksNumeric) : !names.some(looksNumeric)) return index;
  throw layoutError(
    `${source.name} seems to have no row that names every column: ${source.unit} ${records[index].line} holds numbers ` +
      `such as ${quote(names.find(looksNumeric))}. Name the columns, or give the header's ${source.unit} in the headerLine option.`,
  );
}

const namedIn = ({ cells }: GridRecord): number => cells.findLastIndex((cell) => cell !== "") + 1;

const isTooLong = (row: GridRecord, { cells }: GridRecord): boolean =>
  row.cells.length > cells.length && namedIn(row) > cells.length;

function checkWidths(header: GridRecord, rows: readonly GridRecord[], source: Source): void {
  const named = namedIn(header);
  for (const row of rows) {
    const { line, cells } = row;
    const tooLong = isTooLong(row, header);
    if (!tooLong && cells.length >= named) continue;
    const fix = tooLong
      ? "Put quotation marks around any cell that holds the separator"
      : "Keep the separators of empty cells";
    throw layoutError(
      `${placeOf(line, source)} has ${cells.length} ${cells.length === 1 ? "field" : "fields"}, but the header on ` +
        `line ${header.line} has ${named}. ${fix}, or remove the line.`,
    );
  }
}

/** A last row of totals would pass for a measurement. */
function describeSummary(rows: readonly GridRecord[], source: Source): string | undefined {
  for (const row of rows.slice(-FOOT_ROWS)) {
    const [label] = filled(row);
    const place = row.cells.indexOf(label);
    if (
      SUMMARY.test(String(label)) &&
      rows.every((other) => other === row || other.cells[place] !== label)
    ) {
      return `${placeOf(row.line, source)} starts with ${quote(label)}, so it looks like a summary and not like data.`;
    }
  }
  return undefined;
}

/** Asked of each row in turn: whether it shows `findLayout` something that no earlier one has. */
export function layoutWitness(header: GridRecord): (row: GridRecord) => boolean {
  const named = namedIn(header);
  const shown = new Set<string>();
  const isNew = (fact: string): boolean => shown.size < shown.add(fact).size;
  return (row) => {
    let shows = (isTooLong(row, header) || row.cells.length < named) && isNew("misfit");
    for (let place = 0; place < header.cells.length; place++) {
      const cell = String(row.cells[place] ?? "");
      if (header.cells[place] === "" && cell !== "" && isNew(`filled ${place}`)) shows = true;
      // Whatever starts like a number is no label, which saves most of the time.
      if (cell >= "A" && SUMMARY.test(cell) && isNew(`${place} ${cell}`)) shows = true;
    }
    return shows;
  };
}

export const layoutError = (message: string): MatgprError =>
  new MatgprError(message, { code: "bad-layout" });
