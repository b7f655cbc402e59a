// Gaps in features: refusing, dropping or filling them, and counting what was done.
import { average, MatgprError, median, range } from "@matgpr/linalg";
import type { Frame } from "../frame.ts";
import type { Feature } from "./featurizer.ts";

export const MISSING_POLICIES = ["error", "drop", "impute"] as const;
export const IMPUTATION_STRATEGIES = ["median", "mean", "most_frequent"] as const;
export type MissingPolicy = (typeof MISSING_POLICIES)[number];
export type ImputationStrategy = (typeof IMPUTATION_STRATEGIES)[number];

/** What happened to the gaps in a table. */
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
}

export interface Gaps {
  /** For each table column that has gaps, their rows. */
  readonly byColumn: ReadonlyMap<string, ReadonlySet<number>>;
  readonly rows: ReadonlySet<number>;
}

export function findGaps(features: readonly Feature[], values: readonly Float64Array[]): Gaps {
  const byColumn = new Map<string, Set<number>>();
  const rows = new Set<number>();
  features.forEach(({ source }, index) => {
    const column = values[index];
    for (let row = 0; row < column.length; row++) {
      if (!Number.isNaN(column[row])) continue;
      byColumn.set(source, (byColumn.get(source) ?? new Set<number>()).add(row));
      rows.add(row);
    }
  });
  return { byColumn, rows };
}

/** The rows that a policy keeps. */
export function keptRows(frame: Frame, gaps: Gaps, policy: MissingPolicy): number[] {
  const rows = range(frame.rowCount);
  if (gaps.rows.size === 0 || policy === "impute") return rows;
  if (policy === "drop") return rows.filter((row) => !gaps.rows.has(row));
  const [[column, [row]]] = gaps.byColumn;
  const counts = [...gaps.byColumn].slice(0, 10).map(([name, { size }]) => `${size} in "${name}"`);
  const extent =
    gaps.rows.size > 1
      ? ` Gaps in all: ${counts.join(", ")}${gaps.byColumn.size > 10 ? ", …" : ""}.`
      : "";
  const fix = 'Fill it in, leave the column out, or set the missing option to "drop" or "impute".';
  throw frame.cellError(column, row, "missing-value", `the value is missing. ${fix}${extent}`);
}

export function reportGaps(
  stage: MissingValueReport["stage"],
  inputRows: number,
  gaps: Gaps,
  policy: MissingPolicy,
  strategy: ImputationStrategy,
): MissingValueReport {
  const droppedRows = policy === "drop" ? gaps.rows.size : 0;
  return {
    stage,
    policy,
    inputRows,
    outputRows: inputRows - droppedRows,
    droppedRows,
    rowsWithMissingFeatures: gaps.rows.size,
    rowsWithMissingTarget: 0,
    featureMissingCounts: Object.fromEntries(
      [...gaps.byColumn].map(([column, { size }]) => [column, size]),
    ),
    imputedFeatures: policy === "impute" ? [...gaps.byColumn.keys()] : [],
    imputationStrategy: policy === "impute" ? strategy : null,
  };
}

/** The value that fills each feature's gaps. A category takes its most frequent level. */
export function learnFills(
  features: readonly Feature[],
  values: readonly Float64Array[],
  strategy: ImputationStrategy,
): number[] {
  const summarize = { median, mean: average, most_frequent: mostFrequent }[strategy];
  const commonest = new Map<string, { index: number; share: number }>();
  const fills = features.map(({ kind, source }, index) => {
    const present = values[index].filter((value) => !Number.isNaN(value));
    if (present.length === 0) {
      throw new MatgprError(
        `Column "${source}" has no values in the training rows. Leave it out.`,
        {
          code: "missing-value",
          column: source,
        },
      );
    }
    if (kind !== "category") return summarize(present);
    const share = average(present);
    if (share > (commonest.get(source)?.share ?? 0)) commonest.set(source, { index, share });
    return 0;
  });
  for (const { index } of commonest.values()) fills[index] = 1;
  return fills;
}

/** The smallest of the most frequent values. */
function mostFrequent(values: Float64Array): number {
  const counts = new Map<number, number>();
  for (const value of values.toSorted()) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}
