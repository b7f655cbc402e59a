import { distinct, type Row } from "../rows.ts";

export const isTraining = (row: Row): boolean => row.split === "train";

/** So that held-out rows are drawn on top. */
export const trainingFirst = <Item extends Row>(rows: readonly Item[]): Item[] =>
  rows.toSorted((a, b) => Number(isTraining(b)) - Number(isTraining(a)));

export const splitsOf = (rows: readonly Row[]): string[] => distinct(trainingFirst(rows), "split");
