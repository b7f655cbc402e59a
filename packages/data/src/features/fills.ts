import { average, MatgprError, median } from "@matgpr/linalg";
import type { Feature } from "./featurizer.ts";

export const IMPUTATION_STRATEGIES = ["median", "mean", "most_frequent"] as const;
export type ImputationStrategy = (typeof IMPUTATION_STRATEGIES)[number];

export function hasGaps(values: Float64Array): boolean {
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) return true;
  return false;
}

/** Bits and fractions are mostly zeros, and counting is quicker than selecting. */
function sparseMedian(values: Float64Array): number {
  let zeros = 0;
  for (let row = 0; row < values.length; row++) zeros += Number(values[row] === 0);
  return 2 * zeros > values.length ? 0 : median(values);
}

/** The value that fills each feature's gaps. A category takes its most frequent level. */
export function learnFills(
  features: readonly Feature[],
  values: readonly Float64Array[],
  strategy: ImputationStrategy,
): number[] {
  const summarize = { median: sparseMedian, mean: average, most_frequent: mostFrequent }[strategy];
  const commonest = new Map<string, { index: number; share: number }>();
  const fills = features.map(({ kind, source }, index) => {
    const all = values[index];
    const present = hasGaps(all) ? all.filter((value) => !Number.isNaN(value)) : all;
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
