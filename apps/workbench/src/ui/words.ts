import { listInvalid } from "@matgpr/data";
import { type FittedModel, formatNumber, type MissingValueReport } from "matgpr";

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const rounded = (value: unknown, digits = 3): string =>
  Number.isFinite(value) ? formatNumber(value as number, digits, { zeros: true }) : "–";

/** A value and its interval, with enough digits to tell the ends apart. */
export function withInterval(value: number, lower: number, upper: number): [string, string] {
  const needed = Math.ceil(Math.log10(Math.abs(value) / (upper - lower))) + 1;
  const digits = Math.min(Math.max(3, needed || 0), 10);
  return [rounded(value, digits), `${rounded(lower, digits)} to ${rounded(upper, digits)}`];
}

/** A user's own cell, with every digit that an experiment would need. */
export const cellText = (cell: unknown): string =>
  typeof cell === "number" && !Number.isInteger(cell)
    ? formatNumber(cell, 8).replace("NaN", "")
    : String(cell ?? "");

/** The labels of the fields that stand for the library's options. */
export const FIELDS = {
  sheet: "Sheet",
  encoding: "Encoding",
  decimal: "Decimal mark",
  headerLine: "Header line",
  levels: "Levels, from cheapest to predicted",
  basis: "Amounts in formulas",
  missing: "Gaps in inputs",
  skipInvalid: "Unreadable materials",
} as const;

/** A message of the library, with its advice in terms of this page. */
export const inPageTerms = (message: string): string =>
  message
    .replace(/\bthe (\w+) option\b/g, (_, name: keyof typeof FIELDS) =>
      Object.hasOwn(FIELDS, name) ? `“${FIELDS[name]}”` : `the library's ${name} option`,
    )
    .replace("declare the column categorical", "make the column a category");

/** How many values there are of each target and level, if there is more than one of those. */
export function countNotes(counts: FittedModel["counts"]): string[] {
  const each = counts.map(
    ({ target, level, count }) =>
      `${count.toLocaleString("en")} of ${target}${level === undefined ? "" : ` at level ${level}`}`,
  );
  return counts.length > 1 ? [`Values: ${each.join(", ")}.`] : [];
}

/** What became of rows with gaps and of unreadable materials. */
export function rowNotes(report: MissingValueReport): string[] {
  const { rowsWithMissingTarget: empty, rowsWithMissingFeatures: gaps, policy, invalid } = report;
  return [
    ...(empty > 0 ? [`Not measured: ${counted(empty, "row")}.`] : []),
    ...(gaps > 0
      ? [`${policy === "impute" ? "Filled in" : "Left out"} ${counted(gaps, "row")} with gaps.`]
      : []),
    ...listInvalid(invalid).map((line) => `Left out: ${line}`),
  ];
}
