// Cells that are no plain numbers, but no labels either: quantities with something stuck to them, units and dates.
import { isNumber, LONGEST_NUMBER, toAscii } from "./numbers.ts";

const SYMBOL =
  "[pnµμumckMGT]?(?:m|g|s|[Ll]|mol|M|K|Pa|bar|e?V|A|Ah|W|J|N|Hz|S|Ω|Torr|cal|Da)|°[CF]?|[℃ÅCh]|" +
  "(?:(?:wt|at|mol|vol)\\.? ?)?%|min(?:utes)?|sec(?:onds)?|hrs?|hours?|days?|rpm|pp[mb]|psi|atm|deg(?: ?C)?|HV";
const POWER = `(?:${SYMBOL})(?:\\^?-?\\d)?`;
const UNIT = `(?:1/)?${POWER}(?:[ /·*.(]{1,2}${POWER}\\)?){0,4}`;

/** A letter straight after a number more often makes a name: 316L, 5A, 4N, 3C. */
const SUFFIXES = [
  " ?(?:±|\\+/?-).*",
  " ?(?:\\(.{1,12}\\)|\\*+|[?$€£†])",
  " ?[×x*·] ?10.{1,4}",
  "\\^-?\\d+",
  " \\S{1,5}",
  `(?: |(?![LANSWJC]$))${UNIT}`,
];
const PREFIX = `(?:[<>≤≥~≈(+="'$€£¥-]{0,2}|ca\\.?|approx\\.?|about) ?`;
const QUANTITY = new RegExp(
  `^${PREFIX}[\\d.,' ]{0,24}\\d(?:[eE][+-]?\\d+)?[)."-]?(?:${SUFFIXES.join("|")})?$`,
);
const UNIT_CELL = new RegExp(`^(?:${UNIT}|\\[.*\\]|\\(.*\\)|a\\.u\\.)$`);

const [YEAR, DAY] = ["(?:19|20)\\d\\d", "[0-3]?\\d"];
const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
const DAYS = [
  `${YEAR}[-/.年]${DAY}[-/.月]${DAY}日?`,
  `${DAY}[-/.]${DAY}[-/.]${YEAR}`,
  `${DAY}\\.?[ -]${MONTH}[ -](?:\\d\\d){1,2}`,
  `${MONTH} ${DAY},? ${YEAR}`,
];
const DATE = new RegExp(`^(?:${DAYS.join("|")})(?:[T ]\\d\\d?:\\d\\d.{0,16})?$`, "i");

export const isDate = (cell: unknown): boolean =>
  cell instanceof Date || (typeof cell === "string" && DATE.test(cell.trim()));

/** °C, mol/L, or anything in brackets. */
export const isUnit = (cell: unknown): boolean =>
  typeof cell === "string" && cell.length <= LONGEST_NUMBER && UNIT_CELL.test(toAscii(cell));

/** Whether a cell was meant as a quantity, readable or not: 2.5, <0.01, (2.5), 12 ± 1, 45%, 300K. */
export function looksNumeric(cell: unknown): boolean {
  if (typeof cell !== "string") return typeof cell === "number" || typeof cell === "bigint";
  const text = cell.trim();
  if (text.length > LONGEST_NUMBER) return false;
  return isNumber(text) || (QUANTITY.test(toAscii(text)) && !isDate(text));
}
