import { type Table, toTable } from "@matgpr/data";
import { DEFAULT_LEVEL, Distribution } from "@matgpr/gp-core";
import { average, correlation, median, range, standardDeviation, total } from "@matgpr/linalg";
import { accuracyOf, checkValues, type RegressionMetrics } from "./metrics.ts";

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
  /** Mean continuous ranked probability score, in the target's units; lower is better. */
  readonly CRPS: number;
  readonly mean_std: number;
  readonly median_std: number;
  readonly mean_absolute_error: number;
  /** Of (measured − mean) / std: near 0 and near 1 for honest error bars. */
  readonly mean_standardized_residual: number;
  readonly std_standardized_residual: number;
  /** Above 0 if wider error bars go with larger errors. */
  readonly uncertainty_error_spearman: number;
}

export type Scores = RegressionMetrics & UncertaintyDiagnostics;

/** All that scores need of one row. Rows that different distributions predicted can be pooled in this form. */
export interface Assessment {
  readonly measured: number;
  readonly mean: number;
  readonly std: number;
  readonly logDensity: number;
  readonly crps: number;
  /** If the row is one of a pile of zeros: the probability that was predicted for that. */
  readonly atom?: number;
  /** The ends of its central interval at each of some levels. */
  readonly lower: readonly number[];
  readonly upper: readonly number[];
}

/** 0.10, 0.15, …, 0.95 */
export const CALIBRATION_LEVELS = range(18).map((step) => (step + 2) / 20);

/** How often the central interval at `level` holds the measured value. */
export function intervalCoverage(
  measured: ArrayLike<number>,
  prediction: PredictionLike,
  { level = DEFAULT_LEVEL } = {},
): Coverage {
  return coverageOf(assess(measured, toDistribution(measured, prediction), [level]), level);
}

/** One row of `intervalCoverage` for each level, but for zeros of a pile, which count in part. */
export function calibrationCurve(
  measured: ArrayLike<number>,
  prediction: PredictionLike,
  { levels = CALIBRATION_LEVELS }: { readonly levels?: readonly number[] } = {},
): Table {
  const rows = assess(measured, toDistribution(measured, prediction), levels);
  return toTable(levels.map((level, place) => calibrationOf(rows, level, place)));
}

export function uncertaintyDiagnostics(
  measured: ArrayLike<number>,
  prediction: PredictionLike,
  { level = DEFAULT_LEVEL } = {},
): UncertaintyDiagnostics {
  return diagnosticsOf(assess(measured, toDistribution(measured, prediction), [level]), level);
}

export function assess(
  measured: ArrayLike<number>,
  distribution: Distribution,
  levels: readonly number[],
): Assessment[] {
  const intervals = levels.map((level) => distribution.interval(level));
  const logDensities = distribution.logDensity(measured);
  const crps = distribution.crps(measured);
  const hasZeros = distribution.components[0].zeros !== undefined;
  return range(measured.length).map((row) => ({
    measured: measured[row],
    mean: distribution.mean[row],
    std: distribution.std[row],
    logDensity: logDensities[row],
    crps: crps[row],
    atom: hasZeros && measured[row] === 0 ? Math.exp(logDensities[row]) : undefined,
    lower: intervals.map(({ lower }) => lower[row]),
    upper: intervals.map(({ upper }) => upper[row]),
  }));
}

/** Of the rows that have a measurement, whose first interval is at `level`. Without any, scores are NaN. */
export function scoresOf(all: readonly Assessment[], level: number): Scores {
  const rows = all.filter(isObserved);
  return {
    ...accuracyOf(
      rows.map(({ measured }) => measured),
      rows.map(({ mean }) => mean),
    ),
    ...diagnosticsOf(rows, level),
  };
}

export const isObserved = ({ measured }: Assessment): boolean => !Number.isNaN(measured);

/**
 * Any interval that touches a pile of zeros holds them all, so even a perfect model would seem too wide.
 * A zero counts by the share of its probability that lies within the interval's: Czado, Gneiting & Held (2009).
 */
export const calibrationOf = (
  rows: readonly Assessment[],
  level: number,
  place: number,
): Coverage =>
  coverageOf(rows, level, place, ({ atom }) =>
    atom ? Math.max(0, Math.min(level, atom - (1 - level) / 2)) / atom : 1,
  );

/** `place` says which of the rows' intervals is at this level. */
function coverageOf(
  rows: readonly Assessment[],
  level: number,
  place = 0,
  shareOf = (_row: Assessment): number => 1,
): Coverage {
  const widths = rows.map(({ lower, upper }) => upper[place] - lower[place]);
  const inside = rows.filter(
    ({ lower, measured, upper }) => lower[place] <= measured && measured <= upper[place],
  );
  const observed = total(inside.map(shareOf)) / rows.length;
  return {
    confidence_level: level,
    expected_coverage: level,
    observed_coverage: observed,
    coverage_error: observed - level,
    mean_interval_width: average(widths),
    median_interval_width: median(widths),
  };
}

function diagnosticsOf(rows: readonly Assessment[], level: number): UncertaintyDiagnostics {
  const stds = rows.map(({ std }) => std);
  const sizes = rows.map(({ measured, mean }) => Math.abs(measured - mean));
  const standardized = rows.map(({ measured, mean, std }) => (measured - mean) / std);
  return {
    // Not `average`, whose offsets would make NaN of a density of 0.
    NLPD: -total(rows.map(({ logDensity }) => logDensity)) / rows.length,
    CRPS: average(rows.map(({ crps }) => crps)),
    mean_std: average(stds),
    median_std: median(stds),
    mean_absolute_error: average(sizes),
    mean_standardized_residual: average(standardized),
    std_standardized_residual: standardDeviation(standardized),
    uncertainty_error_spearman: correlation(ranks(stds), ranks(sizes)),
    ...coverageOf(rows, level),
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
function ranks(values: readonly number[]): Float64Array {
  const order = range(values.length).sort((a, b) => values[a] - values[b]);
  const ranked = new Float64Array(values.length);
  for (let start = 0, end = 0; start < order.length; start = end) {
    end = start + 1;
    while (end < order.length && values[order[end]] === values[order[start]]) end++;
    for (let place = start; place < end; place++) ranked[order[place]] = (start + end + 1) / 2;
  }
  return ranked;
}
