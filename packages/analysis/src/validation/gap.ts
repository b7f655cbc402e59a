// How surely two models' scores on the same folds differ.
import { studentInterval } from "@matgpr/gp-core";
import { average, standardDeviation } from "@matgpr/linalg";

interface Design {
  /** Held-out rows for each training row. */
  readonly testToTrain: number;
  readonly level: number;
  /** Whether the scores are errors, whose ratios mean something. */
  readonly arePositive: boolean;
}

/**
 * The mean difference, with its interval. Where one model's errors are many times the other's, their own scatter
 * over the folds hides that in the differences, but not in the ratios. So those bound the end that faces 0 too.
 */
export function gapBetween(
  scores: readonly number[],
  references: readonly number[],
  design: Design,
): { difference: number; lower: number; upper: number } {
  const differences = scores.map((score, fold) => score - references[fold]);
  const difference = average(differences);
  const margin = correctedMargin(differences, design);
  const [lower, upper] = [difference - margin, difference + margin];
  const [worse, better] = difference > 0 ? [scores, references] : [references, scores];
  const logRatios = worse.map((score, fold) => Math.log(score / better[fold]));
  const sure =
    average(better) * Math.expm1(average(logRatios) - correctedMargin(logRatios, design));
  if (!(design.arePositive && sure > 0)) return { difference, lower, upper };
  const least = Math.min(sure, Math.abs(difference));
  return difference > 0
    ? { difference, lower: Math.max(lower, least), upper }
    : { difference, lower, upper: Math.min(upper, -least) };
}

/**
 * Folds share training rows, and repeats share test rows too, so the variance of the mean of J differences
 * is not s²/J, which repeats could shrink at will, but about s² (1/J + n_test/n_train).
 * @see Nadeau & Bengio (2003), Inference for the generalization error
 */
function correctedMargin(differences: readonly number[], { testToTrain, level }: Design): number {
  const { length } = differences;
  if (length < 2) return Number.NaN;
  return (
    studentInterval(level, length - 1) *
    standardDeviation(differences, 1) *
    Math.sqrt(1 / length + testToTrain)
  );
}
