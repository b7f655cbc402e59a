// What cleaning, summaries and inspection all need to know about columns.
import { range } from "@matgpr/linalg";
import { isEmpty, isPlaceholder, toLabel } from "./cells.ts";
import type { Frame } from "./frame.ts";
import { looksNumeric } from "./quantities.ts";

/** What stands in place of a number that could not be had: n.d., <LOD, #DIV/0!. */
const NO_READING = /^(n\.?d\.?|n\/d|bdl|[<>] ?\p{L}+|#[\p{L}/0]+[!?])$/iu;

/**
 * Whether a column is meant as numbers, so that its other cells are mistakes and no labels: most of its
 * cells are, or most of its distinct values, as where half the rows say "failed".
 */
export function holdsNumbers(frame: Frame, name: string): boolean {
  const cells = frame.column(name);
  const others = new Map<unknown, number>();
  let numbers = 0;
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    if (typeof cell !== "number") others.set(cell, (others.get(cell) ?? 0) + 1);
    else if (!Number.isNaN(cell) && 2 * ++numbers >= cells.length) return true;
  }
  let [words, distinctWords, distinctNumbers] = [0, 0, 0];
  for (const [cell, count] of others) {
    if (looksNumeric(cell)) [numbers, distinctNumbers] = [numbers + count, distinctNumbers + 1];
    else if (!isPlaceholder(cell) && !(typeof cell === "string" && NO_READING.test(cell)))
      [words, distinctWords] = [words + count, distinctWords + 1];
  }
  if (numbers === 0 || numbers >= words) return numbers > 0;
  const stored = new Set(Array.from(cells).filter((cell) => Number.isFinite(cell)));
  return distinctNumbers + stored.size > distinctWords;
}

/** The rows in which a column has no value. "None" is a gap among numbers, and a label among labels. */
export function gapRows(frame: Frame, name: string): number[] {
  const cells = frame.column(name);
  const isGap = holdsNumbers(frame, name) ? isPlaceholder : isEmpty;
  const rows: number[] = [];
  for (let row = 0; row < cells.length; row++) if (isGap(cells[row])) rows.push(row);
  return rows;
}

export const numericNames = (frame: Frame): string[] =>
  frame.names.filter((name) => holdsNumbers(frame, name));

/** This table's spelling of one name or of several. */
export const resolveAll = (frame: Frame, names: string | readonly string[]): string[] => [
  ...new Set([names].flat().map((name) => frame.resolve(name))),
];

/** What tells a cell from others: its label, but as a number if it spells one, which spares writing numbers out. */
export function cellKey(cell: unknown): number | string | null {
  if (Number.isFinite(cell)) return cell as number;
  const label = toLabel(cell);
  const isNumber = label !== null && /^[-\d]/.test(label) && String(Number(label)) === label;
  return isNumber ? Number(label) : label;
}

/** For each row, the first row that equals it in these columns. Gaps equal each other. */
export function firstEqualRows(frame: Frame, names: readonly string[]): number[] {
  const firsts = range(frame.rowCount).fill(0);
  // Each column splits the groups so far. A row that is alone in its group needs no further look.
  let open = range(frame.rowCount);
  for (const name of names) {
    const cells = frame.column(name);
    const codes = new Map<unknown, number>();
    const groups = new Map<number, number>();
    const repeated = new Set<number>();
    for (const row of open) {
      const label = cellKey(cells[row]);
      if (!codes.has(label)) codes.set(label, codes.size);
      const key = (codes.get(label) as number) * frame.rowCount + firsts[row];
      const first = groups.get(key);
      if (first === undefined) groups.set(key, row);
      else repeated.add(first);
      firsts[row] = first ?? row;
    }
    open = open.filter((row) => repeated.has(firsts[row]));
  }
  return firsts;
}
