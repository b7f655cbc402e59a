// When rows of different tables are the same experiment, going by some of their columns.
import { range } from "@matgpr/linalg";
import { isTruthValue, toLabel } from "./cells.ts";
import { isSameSetting } from "./features/featurizer.ts";
import { canonicalFormula, isFormula } from "./formula/index.ts";
import type { Frame } from "./frame.ts";
import { isNamedLikeAFormula, isNamedLikeAnId } from "./headings.ts";

/** Text that is a quantity. 007 and 1e3 may be names. */
const QUANTITY = /^[+-]?((0|[1-9]\d*)|(0|[1-9]\d*)?\.\d+(e[+-]?\d+)?|\de[+-]\d+)$/i;

/**
 * For each table, a text for each row that is equal where the rows agree in all the columns. Formulas
 * agree by composition, numbers to 1e-9 of their size, and ids as they are written.
 */
export function rowKeys(frames: readonly Frame[], columns: readonly string[]): string[][] {
  const byColumn = columns.map((name) => {
    const cells = frames.map((frame) => (frame.rowCount > 0 ? Array.from(frame.column(name)) : []));
    const meanings = meaningsOf(name, new Set(([] as unknown[]).concat(...cells)));
    return cells.map((own) => own.map((cell) => meanings.get(cell) as string | null));
  });
  return frames.map(({ rowCount }, table) =>
    range(rowCount).map((row) => JSON.stringify(byColumn.map((cells) => cells[table][row]))),
  );
}

/** For each cell, one spelling of what it means. */
function meaningsOf(column: string, cells: ReadonlySet<unknown>): Map<unknown, string | null> {
  const [isId, holdsFormulas] = [isNamedLikeAnId(column), isNamedLikeAFormula(column)];
  const meanings = new Map<unknown, string | null>();
  const quantities: unknown[] = [];
  for (const cell of cells) {
    if (!isId && Number.isFinite(cell)) quantities.push(cell);
    else {
      const label = toLabel(cell);
      if (isId || label === null) meanings.set(cell, label);
      else if (QUANTITY.test(label)) quantities.push(cell);
      else if (isTruthValue(label)) meanings.set(cell, label.toLowerCase());
      else meanings.set(cell, holdsFormulas && isFormula(label) ? canonicalFormula(label) : label);
    }
  }
  const leaders = leadersOf(quantities.map(Number));
  for (const cell of quantities)
    meanings.set(cell, String(leaders.get(Number(cell)) ?? Number(cell)));
  return meanings;
}

/** For each number that is within rounding of a smaller one, that one. Whole numbers are exact, however long. */
function leadersOf(numbers: readonly number[]): Map<number, number> {
  const leaders = new Map<number, number>();
  let leader = Number.NaN;
  for (const value of new Float64Array(numbers).sort()) {
    if (!isSameSetting(leader, value) || (Number.isInteger(leader) && Number.isInteger(value)))
      leader = value;
    else leaders.set(value, leader);
  }
  return leaders;
}
