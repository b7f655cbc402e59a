// What the sums of a training table's rows say about its element columns.
import { addsUpTo } from "@matgpr/data";
import { total } from "@matgpr/linalg";
import { optionError } from "../choice.ts";

/** The amount of each element in one row. */
export type Row = ReadonlyMap<string, number>;

export interface Total {
  /** For element columns whose headers give no unit: what a whole row comes to, such as 100 or 1. */
  readonly total?: number;
  /** By what share of the total a row may miss it: 0.05 by default. */
  readonly tolerance?: number;
}

export const WIDEST_TOLERANCE = 0.05;
/** Room for amounts rounded to two digits: 0.33 three times. */
export const NARROWEST_TOLERANCE = 0.011;

export const sumOf = (row: Row): number => total([...row.values()]);

/** The one of `wholes` that every row adds up to, and three times the furthest that any row is from it. */
export function commonTotal(rows: readonly Row[], wholes: readonly number[]): Total | undefined {
  const sums = rows.map(sumOf);
  const whole = wholes.find((one) => sums.every((sum) => addsUpTo(sum, one)));
  if (whole === undefined || sums.length === 0) return undefined;
  const furthest = sums.reduce((most, sum) => Math.max(most, Math.abs(sum / whole - 1)), 0);
  const tolerance = Math.min(Math.max(3 * furthest, NARROWEST_TOLERANCE), WIDEST_TOLERANCE);
  return { total: whole, tolerance };
}

/** Refuses a table of alloying additions, which as counts of atoms would describe another material. */
export function refuseAdditions(rows: readonly Row[]): void {
  const additions = rows.filter(looksLikeAdditions);
  if (2 * additions.length <= rows.length) return;
  const shown = [...additions[0]].map((entry) => entry.join(" ")).join(", ");
  throw optionError(
    `The amounts (${shown}) look like percentages in a base element that has no column. ` +
      "Name it with the balance option, give 100 as the total option, and say weight or atomic with the basis option. " +
      "If they count atoms, declare only that with the basis option.",
  );
}

/** Ratios have an amount of 1 (Al0.5CoCr); formulas have oxygen or hydrogen, or a small whole sum (Bi0.5Sb1.5Te3). */
function looksLikeAdditions(row: Row): boolean {
  const sum = sumOf(row);
  if (sum > 100 || addsUpTo(sum, 100) || addsUpTo(sum, 1)) return false;
  const isRatio = [...row.values()].includes(1);
  const isCompound = ["O", "H"].some((symbol) => (row.get(symbol) ?? 0) > 1);
  return !isRatio && !isCompound && (sum > 10 || Math.abs(sum - Math.round(sum)) > 1e-6);
}
