// A sheet that has been through a spreadsheet and other people's hands, with its names and cells as the campaign has them.
import { type Column, type Frame, quote, toLabel } from "@matgpr/data";
import { groupBy, MatgprError, toDigits } from "@matgpr/linalg";
import type { Layout } from "./layout.ts";
import { CANDIDATE, EXPERIMENT, STATUS } from "./records.ts";
import { isSameCell } from "./rows.ts";

export function restoreSheet(given: Frame, layout: Layout, pool: Frame): Frame {
  const sheet = withOwnNames(given, layout);
  const cellsOf = (name: string): Column =>
    layout.shown.includes(name) && pool.names.includes(name)
      ? withPoolCells(sheet, name, pool, layout.inputs.includes(name))
      : sheet.column(name);
  return sheet.holding(new Map(sheet.names.map((name) => [name, cellsOf(name)])));
}

/** Letter case tells T from t, and Co from CO. */
const folded = (name: string): string =>
  name.length > 2 ? name.toLowerCase().replace(/[\s_]+/g, "_") : name;
const withoutUnit = (name: string): string => folded(name.replace(/\s*[([][^()[\]]*[)\]]$/, ""));

function withOwnNames(sheet: Frame, { shown, inputs, targets, details }: Layout): Frame {
  const own = new Set([EXPERIMENT, STATUS, CANDIDATE, ...shown, ...targets, ...details]);
  const others = sheet.names.filter((name) => !own.has(name));
  const names = new Map<string, string>();
  for (const name of own) {
    if (sheet.names.includes(name)) continue;
    const alike = others.filter((other) => folded(other) === folded(name));
    const similar = others.find((other) => withoutUnit(other) === withoutUnit(name));
    if (alike.length === 1) names.set(alike[0], name);
    // Taken for a note, it would leave a result unread, or a setting as it was asked for.
    else if (similar !== undefined && [...inputs, ...targets, ...details].includes(name))
      throw new MatgprError(
        `${sheet.origin?.name ?? "The table"} has a column ${quote(similar)}, but none named ${quote(name)}. ` +
          "If they are the same, in the same unit, rename it; if not, add the missing one.",
        { code: "unknown-column", column: name },
      );
  }
  return sheet.holding(
    new Map(sheet.names.map((name) => [names.get(name) ?? name, sheet.column(name)])),
  );
}

/** Labels that a spreadsheet takes for a date or a time, such as 1:2, 3-4 or MAR1; and what it writes for those. */
const LIKE_A_DATE =
  /^\d+([-/:]\d+){1,2}$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w?[ -]?\d+$/i;
const DATE =
  /^0\d:|^\d+:(0\d|\d\d:00$)|^\d{4}[-./]\d\d?[-./]\d|^(\d\d?[-./]){2}\d\d|^\d+[-. ]+\p{L}{3}\.?$|^\p{L}{3}[-. ]+\d+$/u;

/** 7 is 007 again, and 0.166666667 is 1/6, where only one of the pool's cells can be meant. */
function withPoolCells(sheet: Frame, name: string, pool: Frame, isInput: boolean): Column {
  const cells = sheet.column(name);
  const known = new Map(
    [...new Set(Array.from(pool.column(name)))].map((cell) => [toLabel(cell), cell]),
  );
  const labels = Array.from(cells, toLabel);
  if (labels.every((label) => label === null || known.has(label))) return cells;

  const keyOf = (label: string | null): unknown =>
    Number.isFinite(Number(label)) ? toDigits(Number(label), 6) : label?.toLowerCase();
  const alike = new Map(groupBy(known.keys(), keyOf).map((some) => [keyOf(some[0]), some]));
  const convertible = [...known.keys()].find((label) => LIKE_A_DATE.test(label ?? ""));
  return labels.map((label, row) => {
    if (label === null || known.has(label)) return cells[row];
    if (isInput && convertible && DATE.test(label)) {
      const problem = `a spreadsheet seems to have made the date or time ${quote(label)} of a label such as ${quote(convertible)}. Format the column as text, and type the label again.`;
      throw sheet.cellError(name, row, "changed-setting", problem);
    }
    const meant = alike.get(keyOf(label))?.filter((own) => isSameCell(name, own, label));
    return meant?.length === 1 ? known.get(meant[0]) : cells[row];
  });
}
