// Dropping repeated and outlying rows. Reports give positions in the table that was passed, from 0.
import { quantile, range, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { readNumbers } from "../cells.ts";
import { firstEqualRows, resolveAll } from "../columns.ts";
import { Frame, type TableLike } from "../frame.ts";
import { type Cleaned, cleaned } from "./cleaned.ts";

const columnsSchema = z.union([z.string(), z.array(z.string()).check(z.minLength(1))]);
const duplicatesSchema = z.strictObject({ subset: z.optional(columnsSchema) });

/** Keeps the first of the rows that are equal in all columns, or in those of `subset`. */
export function dropDuplicateRows(
  table: TableLike,
  options: { readonly subset?: string | readonly string[] } = {},
): Cleaned<{ dropped: number[]; duplicateOf: number[] }> {
  const frame = Frame.from(table);
  const { subset = frame.names } = validate(duplicatesSchema, options, "dropDuplicateRows");
  const firsts = firstEqualRows(frame, resolveAll(frame, subset));
  const rows = range(frame.rowCount);
  const dropped = rows.filter((row) => firsts[row] !== row);
  return cleaned(frame.subset(rows.filter((row) => firsts[row] === row)), {
    dropped,
    duplicateOf: dropped.map((row) => firsts[row]),
  });
}

export interface OutlierOptions {
  readonly columns: string | readonly string[];
  /** How many interquartile ranges beyond a quartile make an outlier; 1.5 by default. */
  readonly factor?: number;
  /** Drop a row that is an outlier in any of the columns, the default, or only in all. */
  readonly dropIf?: "any" | "all";
}

export interface OutlierReport {
  readonly dropped: readonly number[];
  /** The values kept, for each column that could be judged. */
  readonly bounds: Readonly<Record<string, { readonly lower: number; readonly upper: number }>>;
  readonly warnings: readonly string[];
}

const outlierSchema = z.strictObject({
  columns: columnsSchema,
  factor: z._default(z.number().check(z.gte(0)), 1.5),
  dropIf: z._default(z.enum(["any", "all"]), "any"),
});

/** Drops rows outside Tukey's fences, Q1 − factor·IQR and Q3 + factor·IQR. A gap is no outlier. */
export function filterIqrOutliers(
  table: TableLike,
  options: OutlierOptions,
): Cleaned<OutlierReport> {
  const { columns, factor, dropIf } = validate(outlierSchema, options, "filterIqrOutliers");
  const frame = Frame.from(table);
  const bounds = new Map<string, { lower: number; upper: number }>();
  const warnings: string[] = [];
  const tests = resolveAll(frame, columns).map((name): ((row: number) => boolean) => {
    const values = readNumbers(frame, name);
    const present = values.filter((value) => !Number.isNaN(value));
    const [low, high] = [quantile(present, 0.25), quantile(present, 0.75)];
    if (!(high > low)) {
      // Fences of no width would drop every band gap in a table of mostly metals.
      const cause = present.length > 0 ? "its IQR is zero" : "it has no values";
      warnings.push(`Column "${name}" marks no row as an outlier, because ${cause}.`);
      return () => false;
    }
    const [lower, upper] = [low - factor * (high - low), high + factor * (high - low)];
    bounds.set(name, { lower, upper });
    return (row) => values[row] < lower || values[row] > upper;
  });
  const isOutlier = (row: number): boolean =>
    tests[dropIf === "any" ? "some" : "every"]((test) => test(row));
  const rows = range(frame.rowCount);
  return cleaned(frame.subset(rows.filter((row) => !isOutlier(row))), {
    dropped: rows.filter(isOutlier),
    bounds: Object.fromEntries(bounds),
    warnings,
  });
}
