// Rows as objects that hold only their filled cells, since a log's records differ in their columns.
import { Frame, isNamedLikeAFormula, rowKeys, toLabel } from "@matgpr/data";
import { range } from "@matgpr/linalg";
import { isSameNumber } from "../problem/rounding.ts";

export type Row = ReadonlyMap<string, unknown>;

export function rowsOf(frame: Frame): Row[] {
  const columns = frame.names.map((name) => [name, frame.column(name)] as const);
  return range(frame.rowCount).map((row) => {
    const filled = columns.filter(([, cells]) => toLabel(cells[row]) !== null);
    return new Map(filled.map(([name, cells]) => [name, cells[row]]));
  });
}

export const namesIn = (rows: readonly Row[]): string[] => [
  ...new Set(rows.flatMap((row) => [...row.keys()])),
];

export const frameOf = (
  rows: readonly Row[],
  names: readonly string[] = namesIn(rows),
  origin?: Frame["origin"],
): Frame =>
  Frame.of(
    names,
    names.map((name) => rows.map((row) => row.get(name) ?? null)),
    origin,
  );

export const only = (row: Row, isKept: (name: string) => boolean): Row =>
  new Map([...row].filter(([name]) => isKept(name)));

/** Later rows win. */
export const merged = (...rows: readonly (Row | undefined)[]): Row =>
  new Map(rows.flatMap((row) => [...(row ?? [])]));

/** Whether two cells of a column say the same, though a spreadsheet may have rewritten one. */
export function isSameCell(column: string, a: unknown, b: unknown): boolean {
  const labels = [a, b].map((cell) => toLabel(cell) ?? "");
  const [first, second] = labels;
  if (first === second || labels.includes("")) return first === second;
  if (/^(true,true|false,false)$/i.test(labels.join())) return true;
  if (isSameNumber(Number(first), Number(second))) return true;
  if (!isNamedLikeAFormula(column)) return false;
  const [keys] = rowKeys([Frame.of([column], [labels])], [column]);
  return keys[0] === keys[1];
}

/** Those of the columns that both rows fill, and in which they disagree. */
export const differing = (a: Row, b: Row, columns: readonly string[]): string[] =>
  columns.filter(
    (name) => a.has(name) && b.has(name) && !isSameCell(name, a.get(name), b.get(name)),
  );
