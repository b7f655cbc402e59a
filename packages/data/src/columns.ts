// What cleaning, summaries and inspection all need to know about columns.
import { range } from "@matgpr/linalg";
import { isEmpty, isPlaceholder, toLabel } from "./cells.ts";
import { holdsNumbers } from "./features/defaults.ts";
import type { Frame } from "./frame.ts";

/** The rows in which a column has no value. "None" is a gap among numbers, and a label among labels. */
export function gapRows(frame: Frame, name: string): number[] {
  const cells = frame.column(name);
  const isGap = holdsNumbers(frame, name) ? isPlaceholder : isEmpty;
  return range(frame.rowCount).filter((row) => isGap(cells[row]));
}

export const numericNames = (frame: Frame): string[] =>
  frame.names.filter((name) => holdsNumbers(frame, name));

/** This table's spelling of one name or of several. */
export const resolveAll = (frame: Frame, names: string | readonly string[]): string[] => [
  ...new Set([names].flat().map((name) => frame.resolve(name))),
];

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
      const label = toLabel(cells[row]);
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
