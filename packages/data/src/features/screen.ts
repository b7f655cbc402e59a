// Which rows go on when some have gaps or cannot be featurized, and the count of what was done.
import { listSome, MatgprError, range, total } from "@matgpr/linalg";
import { quote } from "../cells.ts";
import type { Frame } from "../frame.ts";
import type { Encoded } from "./encode.ts";
import type { Failure } from "./featurizer.ts";
import { hasGaps, type ImputationStrategy } from "./fills.ts";

export const MISSING_POLICIES = ["error", "drop", "impute"] as const;
export type MissingPolicy = (typeof MISSING_POLICIES)[number];

export interface RowPolicy {
  /** What to do about gaps in features. */
  readonly missing?: MissingPolicy;
  /** Leave out and count materials that cannot be featurized, which are otherwise an error. */
  readonly skipInvalid?: boolean;
}

/** A material that could not be featurized, as it is reported. */
export interface InvalidRow {
  /** Its position in the table, from 0. */
  readonly index: number;
  /** "line 7 of steels.csv" */
  readonly place: string;
  readonly column: string;
  readonly input: string | null;
  readonly error: string;
  readonly cache_key?: string;
}

/** What happened to a table's gaps and invalid materials. */
export interface MissingValueReport {
  readonly stage: "fit" | "predict";
  readonly policy: MissingPolicy;
  readonly inputRows: number;
  readonly outputRows: number;
  readonly droppedRows: number;
  readonly rowsWithMissingFeatures: number;
  readonly rowsWithMissingTarget: number;
  /** Gaps in each column that has any. */
  readonly featureMissingCounts: Readonly<Record<string, number>>;
  readonly imputedFeatures: readonly string[];
  readonly imputationStrategy: ImputationStrategy | null;
  readonly invalid: readonly InvalidRow[];
}

const MOST_LISTED = 10;

/** The rows that a policy keeps. */
export function screenRows(
  frame: Frame,
  encoded: Encoded,
  {
    missing: policy = "error",
    skipInvalid,
    imputationStrategy = "median",
  }: RowPolicy & { readonly imputationStrategy?: ImputationStrategy },
  stage: MissingValueReport["stage"],
): { rows: number[]; report: MissingValueReport } {
  // An empty cell is a gap that can be dropped, but no material can be imputed.
  const failures = encoded.failures.filter(({ input }) => input !== null || policy !== "drop");
  const invalid = describeFailures(frame, failures);
  if (invalid.length > 0 && !skipInvalid)
    throw invalidRowsError(invalid, "Correct or remove them, or set the skipInvalid option.");
  const failed = new Set(failures.map(({ row }) => row));

  const gaps = findGaps(encoded, failed);
  const withGaps = new Set([...gaps.values()].flatMap((rows) => [...rows]));
  if (withGaps.size > 0 && policy === "error")
    throw gapError(frame, gaps, withGaps.size, encoded.warnings);
  const dropped = policy === "drop" ? new Set([...failed, ...withGaps]) : failed;
  const all = range(frame.rowCount);
  return {
    rows: dropped.size > 0 ? all.filter((row) => !dropped.has(row)) : all,
    report: {
      stage,
      policy,
      inputRows: frame.rowCount,
      outputRows: frame.rowCount - dropped.size,
      droppedRows: dropped.size,
      rowsWithMissingFeatures: withGaps.size,
      rowsWithMissingTarget: 0,
      featureMissingCounts: Object.fromEntries(
        [...gaps].map(([column, { size }]) => [column, size]),
      ),
      imputedFeatures: policy === "impute" ? [...gaps.keys()] : [],
      imputationStrategy: policy === "impute" ? imputationStrategy : null,
      invalid,
    },
  };
}

export function describeFailures(frame: Frame, failures: readonly Failure[]): InvalidRow[] {
  return failures.map(({ row, column, input, reason, cacheKey }) => ({
    index: frame.position(row),
    place: frame.place(row),
    column,
    input,
    error: reason,
    ...(cacheKey && { cache_key: cacheKey }),
  }));
}

/** One line for each of the first few distinct inputs. */
export function listInvalid(invalid: readonly InvalidRow[]): string[] {
  const groups = new Map<string, { first: InvalidRow; count: number }>();
  for (const row of invalid) {
    const key = JSON.stringify([row.column, row.input, row.error]);
    const group = groups.get(key) ?? { first: row, count: 0 };
    groups.set(key, group);
    group.count++;
  }
  const listed = [...groups.values()].slice(0, MOST_LISTED);
  const lines = listed.map(({ first: { column, place, input, error }, count }) => {
    const others = count > 1 ? ` and ${count - 1} more` : "";
    return `Column "${column}", ${place}${others}${input === null ? "" : `, ${quote(input)}`}: ${error}`;
  });
  const rest = invalid.length - total(listed.map(({ count }) => count));
  return rest > 0 ? [...lines, `And ${rest} more.`] : lines;
}

export function invalidRowsError(invalid: readonly InvalidRow[], fix: string): MatgprError {
  const [{ column, index }] = invalid;
  const count = new Set(invalid.map((row) => row.index)).size;
  const heading = `${count === 1 ? "1 row" : `${count} rows`} cannot be featurized. ${fix}`;
  return new MatgprError([heading, ...listInvalid(invalid)].join("\n  "), {
    code: "invalid-material",
    column,
    row: index,
  });
}

/** For each table column that has gaps, their rows. */
function findGaps(
  { features, values }: Encoded,
  except: ReadonlySet<number>,
): Map<string, Set<number>> {
  const gaps = new Map<string, Set<number>>();
  features.forEach(({ source }, index) => {
    const column = values[index];
    if (!hasGaps(column)) return;
    const rows = gaps.get(source) ?? new Set<number>();
    for (let row = 0; row < column.length; row++)
      if (Number.isNaN(column[row]) && !except.has(row)) rows.add(row);
    if (rows.size > 0) gaps.set(source, rows);
  });
  return gaps;
}

function gapError(
  frame: Frame,
  gaps: ReadonlyMap<string, ReadonlySet<number>>,
  rows: number,
  warnings: readonly string[],
): MatgprError {
  const [[column, [row]]] = gaps;
  const counts = [...gaps].map(([name, { size }]) => `${size} in "${name}"`);
  const extent = rows > 1 ? ` Gaps in all: ${listSome(counts, MOST_LISTED)}.` : "";
  // A featurizer may have said why a material has a feature without a value.
  const causes = warnings.filter((warning) => warning.includes(`"${column}"`));
  const fix = 'Fill it in, leave the column out, or set the missing option to "drop" or "impute".';
  return frame.cellError(
    column,
    row,
    "missing-value",
    [`a value is missing. ${fix}${extent}`, ...causes].join(" "),
  );
}

/** One report for two sets of rows. */
export function mergeReports(
  first: MissingValueReport,
  more: MissingValueReport,
): MissingValueReport {
  const counts = new Map(Object.entries(first.featureMissingCounts));
  for (const [column, gaps] of Object.entries(more.featureMissingCounts))
    counts.set(column, (counts.get(column) ?? 0) + gaps);
  return {
    ...first,
    inputRows: first.inputRows + more.inputRows,
    outputRows: first.outputRows + more.outputRows,
    droppedRows: first.droppedRows + more.droppedRows,
    rowsWithMissingFeatures: first.rowsWithMissingFeatures + more.rowsWithMissingFeatures,
    rowsWithMissingTarget: first.rowsWithMissingTarget + more.rowsWithMissingTarget,
    featureMissingCounts: Object.fromEntries(counts),
    imputedFeatures: [...new Set([...first.imputedFeatures, ...more.imputedFeatures])],
    invalid: [...first.invalid, ...more.invalid],
  };
}
