// The rows at which knowledge is observed: some of a fit's own, or those of a table that the user writes.
import { Frame, type RowPolicy, type TableLike } from "@matgpr/data";
import { type ConstraintContext, comparePoints } from "@matgpr/gp-core";
import type { InputColumn } from "@matgpr/kernels";
import { range } from "@matgpr/linalg";

const MOST_ANCHORS = 40;
/** On a grid many rows are equally far, and rounding must not choose among them. */
const CLEARLY = 1 + 1e-9;

/** For rows that the user wrote on purpose, none of which may be left out or guessed at. */
export const EVERY_ROW: RowPolicy = { missing: "error", skipInvalid: false };

/** A copy of a table as columns, which is also its JSON. */
export function copyOf(table: TableLike): Record<string, unknown[]> {
  const frame = Frame.from(table);
  return Object.fromEntries(frame.names.map((name) => [name, Array.from(frame.column(name))]));
}

export const framed = (columns: Record<string, unknown[]>, name: string): Frame =>
  Frame.of(Object.keys(columns), Object.values(columns), {
    name,
    unit: "row",
    lines: range(Object.values(columns)[0]?.length ?? 0),
    notes: [],
  });

/**
 * Up to `count` of the training rows among `eligible`, each the farthest from those before it, and no two alike.
 * With `at`, one column is set to that value in all.
 */
export function anchorRows(
  { frame, points, columns, auxiliary }: ConstraintContext,
  column: InputColumn,
  { at, count = MOST_ANCHORS }: { readonly at?: number; readonly count?: number },
  eligible: (moved: Frame) => readonly number[],
): Frame {
  const moved =
    at === undefined
      ? frame
      : frame.withColumns({
          [frame.resolve(column.name)]: new Float64Array(frame.rowCount).fill(at),
        });
  const features = [...columns, ...auxiliary.filter(({ name, source }) => name === source)].filter(
    ({ index, scale }) => scale > 0 && (at === undefined || index !== column.index),
  );
  const distance = (a: number, b: number): number =>
    features.reduce(
      (sum, { index, scale }) => sum + ((points.get(a, index) - points.get(b, index)) / scale) ** 2,
      0,
    );

  const rows = eligible(moved).toSorted(comparePoints(points));
  const gaps = new Float64Array(rows.length).fill(Infinity);
  const chosen: number[] = [];
  for (let next = 0; chosen.length < count && gaps[next] > 0; ) {
    const row = rows[next];
    chosen.push(row);
    rows.forEach((other, place) => (gaps[place] = Math.min(gaps[place], distance(row, other))));
    next = gaps.reduce((far, gap, place) => (gap > CLEARLY * gaps[far] ? place : far), 0);
  }
  return moved.subset(chosen);
}
