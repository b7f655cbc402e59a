import { DEFAULT_LEVEL, Distribution } from "@matgpr/gp-core";
import { average, correlation, median, range, standardDeviation } from "@matgpr/linalg";
import { checkValues, residuals } from "./metrics.ts";

/** A model's prediction, or the means and standard deviations of normal distributions. */
export type PredictionLike =
  Distribution | { readonly mean: ArrayLike<number>; readonly std: ArrayLike<number> };

export interface Coverage {
  readonly confidence_level: number;
  readonly expected_coverage: number;
  readonly observed_coverage: number;
  readonly coverage_error: number;
  readonly mean_interval_width: number;
  readonly median_interval_width: number;
}

export interface UncertaintyDiagnostics extends Coverage {
  /** Mean negative log predictive density; lower is better. */
  readonly NLPD: number;
  readonly mean_std: number;
  readonly median_std: number;
  readonly mean_absolute_error: number;
  /** Of (measured − mean) / std: near 0 and near 1 for honest error bars. */
  readonly mean_standardized_residual: number;
  readonly std_standardized_residual: number;
  /** Above 0 if wider error bars go with larger errors. */
  readonly uncertainty_error_spearman: number;
}

/** How often the central interval at `level` holds the measured value. */
export function intervalCoverage(
  measured: ArrayLike<number>,
  prediction: PredictionLike,
  { level = DEFAULT_LEVEL } = {},
): Coverage {
  const { lower, upper } = toDistribution(measured, prediction).interval(level);
  const widths = upper.map((end, row) => end - lower[row]);
  const observed =
    range(measured.length).filter(
      (row) => lower[row] <= measured[row] && measured[row] <= upper[row],
    ).length / measured.length;
  return {
    confidence_level: level,
    expected_coverage: level,
    observed_coverage: observed,
    coverage_error: observed - level,
    mean_interval_width: average(widths),
    median_interval_width: median(widths),
  };
}

export function uncertaintyDiagnostics(
  measured: ArrayLike<number>,
  prediction: PredictionLike,
  options?: { level?: number },
): UncertaintyDiagnostics {
  const distribution = toDistribution(measured, prediction);
  const { mean, std } = distribution;
  const errors = residuals(measured, mean);
  const sizes = errors.map(Math.abs);
  const standardized = errors.map((error, row) => error / std[row]);
  return {
    NLPD: -average(distribution.logDensity(measured)),
    mean_std: average(std),
    median_std: median(std),
    mean_absolute_error: average(sizes),
    mean_standardized_residual: average(standardized),
    std_standardized_residual: standardDeviation(standardized),
    uncertainty_error_spearman: correlation(ranks(std), ranks(sizes)),
    ...intervalCoverage(measured, distribution, options),
  };
}

function toDistribution(measured: ArrayLike<number>, prediction: PredictionLike): Distribution {
  const { length } = measured;
  checkValues("measured value", measured, length);
  checkValues("predicted value", prediction.mean, length);
  checkValues("std", prediction.std, length, 0);
  if (prediction instanceof Distribution) return prediction;
  const latentVariance = Float64Array.from(prediction.std, (std) => std * std);
  return new Distribution([
    {
      weight: 1,
      mean: Float64Array.from(prediction.mean),
      latentVariance,
      noiseVariance: new Float64Array(length),
    },
  ]);
}

/** Ties share the average of their ranks. */
function ranks(values: Float64Array): Float64Array {
  const order = range(values.length).sort((a, b) => values[a] - values[b]);
  const ranked = new Float64Array(values.length);
  for (let start = 0, end = 0; start < order.length; start = end) {
    while (end < order.length && values[order[end]] === values[order[start]]) end++;
    for (let place = start; place < end; place++) ranked[order[place]] = (start + end + 1) / 2;
  }
  return ranked;
}
