import { distinct, type Row, readRows } from "../rows.ts";

/** With several targets, a row is also predicted for those that it does not measure. There it lacks nothing. */
export function readPredictions(source: unknown): readonly Row[] {
  const rows = readRows(source, "predictions");
  const observed = rows.filter((row) => row.observed !== false);
  return observed.length > 0 ? observed : rows;
}

export const isTraining = (row: Row): boolean => row.split === "train";

/** So that held-out rows are drawn on top. */
export const trainingFirst = <Item extends Row>(rows: readonly Item[]): Item[] =>
  rows.toSorted((a, b) => Number(isTraining(b)) - Number(isTraining(a)));

export const splitsOf = (rows: readonly Row[]): string[] => distinct(trainingFirst(rows), "split");
