// The classes of rows that a stratified split shares out evenly.
import { readNumbers, toLabel } from "./cells.ts";
import { holdsNumbers } from "./columns.ts";
import type { Frame } from "./frame.ts";

/**
 * A number for each row's label or, if a column has more distinct numbers than `bins`, for its range
 * of values. Ranges hold equally many rows, as far as ties allow. Gaps are a class of their own.
 */
export function strataOf(frame: Frame, column: string, bins: number): number[] {
  if (!holdsNumbers(frame, column)) {
    const labels = Array.from(frame.column(column), toLabel);
    const codes = new Map([...new Set(labels)].map((label, code) => [label, code]));
    return labels.map((label) => codes.get(label) as number);
  }
  const values = readNumbers(frame, column);
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  const areFew = new Set(sorted).size <= bins;
  const codes = new Map<number, number>();
  sorted.forEach((value, rank) => {
    if (!codes.has(value))
      codes.set(value, areFew ? rank : Math.floor((rank * bins) / sorted.length));
  });
  return Array.from(values, (value) => codes.get(value) ?? -1);
}
