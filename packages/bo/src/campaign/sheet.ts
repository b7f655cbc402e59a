// The sheet that goes to the laboratory, and what its rows say when it comes back.
import {
  type Frame,
  holdsNumbers,
  isPlaceholder,
  quote,
  type ReadOptions,
  readNumbers,
  toLabel,
} from "@matgpr/data";
import { MatgprError } from "@matgpr/linalg";
import type { Layout } from "./layout.ts";
import { CANDIDATE, EXPERIMENT, isOurs, type ResultType, TYPE } from "./records.ts";
import { frameOf, namesIn, only, type Row, rowsOf } from "./rows.ts";

export const STATUS = "matgpr_status";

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

export function readSheet(given: Frame, layout: Layout, pool: Frame): Told[] {
  if (given.rowCount === 0) return [];
  const sheet = withOwnNames(given, layout);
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
  // Beside other columns, a plain status column is no reason to overlook a misspelt target.
  const isOfStatuses =
    statuses.includes(STATUS) ||
    (statuses.length > 0 &&
      sheet.names.every((name) => name === EXPERIMENT || statuses.includes(name)));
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

function withOwnNames(sheet: Frame, { shown, targets, details }: Layout): Frame {
  const own = [EXPERIMENT, STATUS, CANDIDATE, ...shown, ...targets, ...details];
  const names = new Map(own.map((name) => [sheet.find(name), name]));
  return sheet.holding(
    new Map(sheet.names.map((name) => [names.get(name) ?? name, sheet.column(name)])),
  );
}

/** The word "failed" among decimal commas has kept the whole column text. */
function readResults(sheet: Frame, name: string): Float64Array {
  const labels = Array.from(sheet.column(name), (cell) => toLabel(cell) ?? "");
  if (!labels.some((label) => FAILED.test(label))) return readNumbers(sheet, name, OTHERWISE);
  const hasCommas =
    !labels.some((label) => label.includes(".")) &&
    labels.some((label) => label.includes(",") && !/^-?[1-9]\d{0,2}(,\d{3})+$/.test(label));
  const cells = labels.map((label) =>
    FAILED.test(label) ? "" : hasCommas ? label.replace(",", ".") : label,
  );
  const comma = cells.findIndex((cell) => /^[-\d.]+,[\d.,]+$/.test(cell));
  if (comma < 0) return readNumbers(sheet.withColumns({ [name]: cells }), name, OTHERWISE);
  const problem = `the comma in ${quote(labels[comma])} is unclear in a column that has words too. Move "failed" to ${STATUS}.`;
  throw sheet.cellError(name, comma, "ambiguous-number", problem);
}

const OTHERWISE = ", or write failed";
