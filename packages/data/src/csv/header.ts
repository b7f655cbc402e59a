// Which of a file's first records names the columns.
import { median } from "@matgpr/linalg";
import { isPlaceholder, quote } from "../cells.ts";
import { layoutError } from "../formats/errors.ts";
import { isNumber } from "../numbers.ts";
import { isUnit, looksNumeric } from "../quantities.ts";
import type { GridCell, GridRecord } from "./records.ts";

export interface Source {
  readonly name: string;
  readonly unit: "line" | "row";
  readonly headerLine?: number;
  /** A log gives back whatever was logged, and "median" may be a setting. */
  readonly isLog?: boolean;
}

export const placeOf = (line: number, { name, unit }: Source): string =>
  `${unit === "row" ? "Row" : "Line"} ${line} of ${name}`;

/** The header is looked for in this many records. */
export const HEAD_ROWS = 200;

const countFilled = ({ cells }: GridRecord): number =>
  cells.reduce<number>((count, cell) => count + Number(cell !== ""), 0);
const filled = ({ cells }: GridRecord): GridCell[] => cells.filter((cell) => cell !== "");

/** 24h or 300 K may name a column. */
const isValue = (cell: GridCell): boolean => typeof cell === "number" || isNumber(cell);

export interface Head {
  readonly header: GridRecord;
  /** The last line that is no data: the header's, or that of the units below it. */
  readonly end: number;
  readonly notes: readonly string[];
}

export function findHead(records: readonly GridRecord[], source: Source): Head {
  const { name, unit, headerLine } = source;
  if (records.length === 0 && headerLine === undefined)
    throw layoutError(`${name} is empty. It needs a row of column names, then data.`);
  const index =
    headerLine === undefined
      ? guessHeader(records, source)
      : records.findIndex(({ line }) => line === headerLine);
  if (index < 0)
    throw layoutError(`${placeOf(headerLine ?? 0, source)} is empty, so it cannot be the header.`);
  const [header, next, ...rows] = records.slice(index);
  const notes = headerLine === undefined ? describeHeader(header, next, index > 0, source) : [];
  if (source.isLog || !next || !givesUnits(next, rows)) return { header, end: header.line, notes };
  const skipped = `${name}: took ${unit} ${next.line} for the columns' units and skipped it.`;
  return { header, end: next.line, notes: [...notes, skipped] };
}

/** The first record that is about as full as a typical one. Titles and export details are much shorter. */
function guessHeader(records: readonly GridRecord[], source: Source): number {
  // Lengths are taken from the lower half, which is all data.
  const lower = records.slice(records.length >> 1);
  const typical = Math.floor(median(lower.map(countFilled)));
  const width = Math.floor(median(lower.map(({ cells }) => cells.length)));
  const isFull = (record: GridRecord): boolean => {
    // An index column has no name, and neither have stray notes beside a table.
    const named = countFilled(record) + (record.cells[0] === "" ? 1 : 0);
    const isAbout = named >= typical || named > Math.max(2, 0.75 * typical);
    return isAbout && (named > typical || record.cells.length >= width);
  };
  const first = Math.max(0, records.findIndex(isFull));
  const index = source.isLog ? first : (pastRemarks(records, first, isFull) ?? first);
  const names = filled(records[index]);
  if (index === 0 ? !names.every(isValue) : !names.some(isValue)) return index;
  throw layoutError(
    `${source.name} seems to have no row that names every column: ${source.unit} ${records[index].line} holds numbers ` +
      `such as ${quote(names.find(isValue))}. Name the columns, or give the header's ${source.unit} in the headerLine option.`,
  );
}

/** "# run 7, by AB" and "Operator:,AB" can be as full as a row. They are no header if names follow, and then numbers. */
function pastRemarks(
  records: readonly GridRecord[],
  first: number,
  isFull: (record: GridRecord) => boolean,
): number | undefined {
  const isRemark = ({ cells }: GridRecord): boolean => /^#(\s|$)|:$/.test(String(cells[0]));
  const index = records.findIndex((own, at) => at >= first && isFull(own) && !isRemark(own));
  if (index <= first) return undefined;
  const [header, ...rows] = records.slice(index);
  const areNames = !header.cells.some(looksNumeric) && !filled(header).every(isUnit);
  const headsNumbers = (cell: GridCell, place: number): boolean =>
    !isPlaceholder(cell) && isOverNumbers(place, rows);
  return areNames && header.cells.some(headsNumbers) ? index : undefined;
}

function isOverNumbers(place: number, rows: readonly GridRecord[]): boolean {
  const below = rows.map(({ cells }) => cells[place]).filter((cell) => !isPlaceholder(cell));
  return 2 * below.filter(looksNumeric).length > below.length;
}

/** A row of nothing but units, of which one at least stands above numbers; or of dashes for having none. */
function givesUnits({ cells }: GridRecord, rows: readonly GridRecord[]): boolean {
  const isBlank = (cell: GridCell): boolean => isPlaceholder(cell) || /^units?:?$/i.test(`${cell}`);
  return (
    cells.every((cell) => isBlank(cell) || (isUnit(cell) && !looksNumeric(cell))) &&
    (cells.filter((cell) => /^-+$/.test(`${cell}`)).length > 1 ||
      cells.some((cell, place) => !isBlank(cell) && isOverNumbers(place, rows)))
  );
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
