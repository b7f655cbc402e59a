// The sheet that goes to the laboratory, and what its rows say when it comes back.
import {
  type Frame,
  holdsNumbers,
  isPlaceholder,
  parseNumber,
  quote,
  type ReadOptions,
  readNumbers,
  toLabel,
} from "@matgpr/data";
import { MatgprError } from "@matgpr/linalg";
import type { Layout } from "./layout.ts";
import { EXPERIMENT, isOurs, type ResultType, STATUS, TYPE } from "./records.ts";
import { frameOf, namesIn, only, type Row, rowsOf } from "./rows.ts";

/** One row of a returned sheet. It has no type while it is blank. */
export interface Told {
  readonly row: number;
  readonly id?: string;
  readonly type?: ResultType;
  readonly cells: Row;
  /** Values beside a withdrawal, which are no results. */
  readonly withheld?: Row;
}

const FAILED = /^fail(ed|ure)?$/i;
const WITHDRAWN = /^(withdrawn?|cancel(l?ed)?)$/i;
const NEUTRAL =
  /^(ok(ay)?|good|pass(ed)?|success(ful)?|completed?|finished|done|measured|pending|running|planned)$/i;

export const idOf = (row: Row): string => toLabel(row.get(EXPERIMENT)) ?? "";

/** What people add to a sheet stays as they wrote it: a lot 1.10 is not 1.1. */
export const typingOf = ({ shown, targets, details }: Layout): ReadOptions => ({
  typed: [...shown, ...targets, ...details],
});

/** Whatever people have added to rows stays, on the right. */
export function sheetOf(rows: readonly Row[], { shown, targets, details }: Layout): Frame {
  const added = namesIn(rows).filter((name) => !isOurs(name));
  return frameOf(rows, [
    ...new Set([EXPERIMENT, ...shown, ...targets, ...details, STATUS, ...added]),
  ]);
}

export function readSheet(sheet: Frame, layout: Layout, pool: Frame): Told[] {
  if (sheet.rowCount === 0) return [];
  const targets = layout.targets.filter((name) => sheet.names.includes(name));
  if (sheet.names.includes(TYPE)) {
    throw new MatgprError(
      `${sheet.origin?.name ?? "The table"} is a campaign's log. Give a sheet or a table of measurements.`,
      { code: "invalid-option" },
    );
  }
  const statuses = sheet.names.filter(
    (name) => /^(matgpr_)?status$/i.test(name) && !targets.includes(name),
  );
  // A sheet of statuses alone needs no target, but any other column of numbers may be a misspelt one.
  const others = sheet.names.filter((name) => name !== EXPERIMENT && !layout.shown.includes(name));
  const isOfStatuses =
    statuses.length > 0 &&
    others.every(
      (name) =>
        statuses.includes(name) || (statuses.includes(STATUS) && !holdsNumbers(sheet, name)),
    );
  if (targets.length === 0 && !isOfStatuses) sheet.resolve(layout.targets[0]);
  const settings = layout.inputs.filter(
    (name) =>
      sheet.names.includes(name) && pool.names.includes(name) && holdsOnlyNumbers(pool, name),
  );
  const numbers = sheet.withColumns(
    Object.fromEntries([
      ...settings.map((name) => [name, readNumbers(sheet, name)]),
      ...targets.map((name) => [name, readResults(sheet, name)]),
    ]),
  );
  return rowsOf(numbers).map((cells, row): Told => {
    const measured = targets.filter((name) => cells.has(name));
    const failedIn = targets.find((name) => FAILED.test(toLabel(sheet.column(name)[row]) ?? ""));
    const status = statusIn(sheet, row, statuses, layout, measured.length > 0);
    const told = {
      row,
      id: idOf(cells) || undefined,
      cells: only(cells, (name) => !isOurs(name)),
    };
    if (status === "withdrawal")
      return {
        ...told,
        type: status,
        cells: only(told.cells, (name) => !targets.includes(name)),
        withheld: only(told.cells, (name) => targets.includes(name)),
      };
    if (status || (failedIn && measured.length === 0)) return { ...told, type: "failure" };
    if (!failedIn) return { ...told, type: measured.length > 0 ? "observation" : undefined };
    const problem = `this says failed, but ${quote(measured[0])} has a value. To learn from that value, empty this cell; if the whole experiment failed, write failed in ${STATUS}.`;
    throw sheet.cellError(failedIn, row, "conflicting-result", problem);
  });
}

/** What a row's status columns say, if it is more than that all is well. */
function statusIn(
  sheet: Frame,
  row: number,
  columns: readonly string[],
  { shown }: Layout,
  isMeasured: boolean,
): "failure" | "withdrawal" | undefined {
  const said = columns.flatMap((column) => {
    const word = toLabel(sheet.column(column)[row]) ?? "";
    // A pool's own status column describes its candidates, in any words.
    if (shown.includes(column)) return isMeasured && FAILED.test(word) ? "failure" : [];
    if (FAILED.test(word)) return "failure";
    if (WITHDRAWN.test(word)) return "withdrawal";
    if (isPlaceholder(word) || NEUTRAL.test(word)) return [];
    const otherwise = column === STATUS ? "" : " If the column holds notes, rename it.";
    const problem = `${quote(word)} is no status. Write failed or withdrawn, or leave it empty.${otherwise}`;
    throw sheet.cellError(column, row, "invalid-option", problem);
  });
  if (new Set(said).size < 2) return said[0];
  const problem = "the row says both failed and withdrawn. Keep one.";
  throw sheet.cellError(columns[0], row, "conflicting-result", problem);
}

/** Labels such as 007 stay text in a pool. */
const holdsOnlyNumbers = (pool: Frame, name: string): boolean =>
  holdsNumbers(pool, name) &&
  !Array.from(pool.column(name)).some((cell) => typeof cell === "string");

/** The word "failed" has kept its whole column text, so the numbers beside it are still as they were written. */
function readResults(sheet: Frame, name: string): Float64Array {
  const labels = Array.from(sheet.column(name), (cell) => toLabel(cell) ?? "");
  if (!labels.some((label) => FAILED.test(label))) return readNumbers(sheet, name, OTHERWISE);
  const texts = labels.map((label) => (FAILED.test(label) ? "" : label));
  const fitting = ([".", ","] as const).filter((mark) =>
    texts.every((text) => isPlaceholder(text) || parseNumber(text, mark) !== undefined),
  );
  const mark = fitting.length === 1 ? fitting[0] : sheet.origin?.decimal;
  const isOpen = (text: string): boolean =>
    text.includes(".") && parseNumber(text, ".") !== parseNumber(text, ",");
  const open =
    !mark && fitting.length > 1 && sheet.origin?.delimiter === ";" ? texts.findIndex(isOpen) : -1;
  if (open >= 0) {
    const problem = `semicolons separate the fields, so ${quote(texts[open])} could mean thousands. Give the decimal mark in the decimal option.`;
    throw sheet.cellError(name, open, "ambiguous-number", problem);
  }
  const cells = texts.map((text) => (mark && parseNumber(text, mark)) ?? text);
  return readNumbers(sheet.withColumns({ [name]: cells }), name, OTHERWISE);
}

const OTHERWISE = ", or write failed";
