// Tables come in here, and are checked once.
import { listNames, PlotError } from "./error.ts";

export type Row = Readonly<Record<string, unknown>>;

/** An array of rows, an arquero table or an object of columns. */
export type PlotRows =
  | readonly object[]
  | { objects(): readonly object[] }
  | Readonly<Record<string, ArrayLike<unknown>>>;

/** Rows, or a result that holds them under `Key`. */
export type RowsIn<Key extends string> = PlotRows | Readonly<Record<Key, PlotRows>>;

const isObject = (value: unknown): value is Row => typeof value === "object" && value !== null;
const isColumn = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);

/** The rows of `source`, or of the table that it holds under `key`. */
export function readRows(source: unknown, key?: string): readonly Row[] {
  if (source instanceof Promise) {
    throw new PlotError(
      "A plot takes a result, not the promise of one. Put await before the call.",
      { code: "bad-table" },
    );
  }
  const held = key !== undefined && isObject(source) ? source[key] : undefined;
  const holdsTable = isColumn(held) ? isObject(held[0]) || held.length === 0 : isObject(held);
  const rows = toRows(holdsTable ? held : source);
  if (!rows?.every(isObject)) {
    throw new PlotError(
      `A plot takes an array of row objects, an object of equally long columns${key ? `, a table, or a result with "${key}"` : " or a table"}.`,
      { code: "bad-table" },
    );
  }
  if (rows.length === 0) throw new PlotError("There are no rows to plot.", { code: "no-rows" });
  return rows;
}

function toRows(table: unknown): unknown[] | undefined {
  if (Array.isArray(table)) return table;
  if (!isObject(table)) return undefined;
  if (typeof table.objects === "function") return table.objects();
  const columns = Object.entries(table as Record<string, ArrayLike<unknown>>);
  const length = columns[0]?.[1]?.length ?? 0;
  if (!columns.every(([, cells]) => isColumn(cells) && cells.length === length)) return undefined;
  return Array.from({ length }, (_, row) =>
    Object.fromEntries(columns.map(([name, cells]) => [name, cells[row]])),
  );
}

export function requireColumns(rows: readonly Row[], ...columns: string[]): void {
  const missing = columns.find((column) => !rows.some((row) => Object.hasOwn(row, column)));
  if (missing === undefined) return;
  throw new PlotError(
    `This plot needs a column "${missing}". The rows have ${listNames(Object.keys(rows[0])) || "none"}.`,
    { code: "missing-column" },
  );
}

/** A cell as a number. NaN stands for anything that is not a finite number. */
export function toNumber(cell: unknown): number {
  const numeric = typeof cell === "bigint" || (typeof cell === "string" && cell.trim() !== "");
  const value = numeric ? Number(cell) : cell;
  return Number.isFinite(value) ? (value as number) : Number.NaN;
}

export const hasNumbers = (rows: readonly Row[], column: string): boolean =>
  rows.some((row) => !Number.isNaN(toNumber(row[column])));

export type NumericRow<Column extends string> = Row & Readonly<Record<Column, number>>;

/** The rows that have a number in each of `columns`, and a note that counts the others. */
export function drawable<Column extends string>(
  rows: readonly Row[],
  columns: readonly Column[],
  { positive = false } = {},
): { rows: NumericRow<Column>[]; notes: string[] } {
  requireColumns(rows, ...columns);
  const least = positive ? 0 : Number.NEGATIVE_INFINITY;
  const kept = rows.flatMap((row) => {
    const cells = columns.map((column) => [column, toNumber(row[column])] as const);
    return cells.every(([, value]) => value > least)
      ? { ...row, ...Object.fromEntries(cells) }
      : [];
  });
  const wanted = positive ? "number above 0" : "number";
  if (kept.length === 0) {
    const names = columns.map((column) => `"${column}"`).join(" and ");
    throw new PlotError(`There is nothing to plot: no row has a ${wanted} in ${names}.`, {
      code: "no-rows",
    });
  }
  const left = rows.length - kept.length;
  return {
    rows: kept as NumericRow<Column>[],
    notes: left ? [`Not drawn, for lack of a ${wanted}: ${left} of ${rows.length} rows.`] : [],
  };
}

/** Groups in order of first appearance. */
export function groupBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => unknown,
): [key: string, items: Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = String(keyOf(item) ?? "");
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups];
}

/** The texts of a column, each once, in order of first appearance. */
export const distinct = (rows: readonly Row[], column: string): string[] =>
  groupBy(rows, (row) => row[column]).map(([name]) => name);

/** One group for each combination of `columns`, named by those of them that vary. */
export function groupByVarying<Item extends Row>(
  rows: readonly Item[],
  columns: readonly string[],
): [name: string, rows: Item[]][] {
  const varying = columns.filter((column) => distinct(rows, column).length > 1);
  return groupBy(rows, (row) => varying.map((column) => row[column]).join(" · "));
}
