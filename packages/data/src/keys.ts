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
    const labels = frames.map((frame) =>
      frame.rowCount > 0 ? Array.from(frame.column(name), toLabel) : [],
    );
    const meanings = meaningsOf(
      name,
      [...new Set(labels.flat())].filter((label) => label !== null),
    );
    return labels.map((own) => own.map((label) => label && (meanings.get(label) ?? label)));
  });
  return frames.map(({ rowCount }, table) =>
    range(rowCount).map((row) => JSON.stringify(byColumn.map((cells) => cells[table][row]))),
  );
}

/** One spelling for each label that can be written in several ways. */
function meaningsOf(column: string, labels: readonly string[]): Map<string, string> {
  if (isNamedLikeAnId(column)) return new Map();
  const formulas = isNamedLikeAFormula(column) ? labels.filter((label) => isFormula(label)) : [];
  const meanings = new Map(formulas.map((label) => [label, canonicalFormula(label)]));
  for (const label of labels.filter(isTruthValue)) meanings.set(label, label.toLowerCase());
  let leader = Number.NaN;
  for (const label of labels
    .filter((own) => QUANTITY.test(own))
    .sort((a, b) => Number(a) - Number(b))) {
    const value = Number(label);
    // Whole numbers are exact, however long.
    if (!isSameSetting(leader, value) || (Number.isInteger(leader) && Number.isInteger(value)))
      leader = value;
    meanings.set(label, String(leader));
  }
  return meanings;
}
