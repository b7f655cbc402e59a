// Statistics of a property v over a material's elements, weighted by their atomic fractions w.
import type { Mix } from "./block.ts";

/** Where `summarize` puts each statistic. */
export const Statistic = {
  minimum: 0,
  maximum: 1,
  range: 2,
  /** μ = Σwv */
  mean: 3,
  /** Σw|v − μ| */
  deviation: 4,
  /** √Σw(v − μ)² */
  std: 5,
  /** √(Σw(v − μ)² / (1 − Σw²)), and 0 for one element */
  unbiasedStd: 6,
  /** The value of the most abundant element; the lowest if several tie. */
  mode: 7,
} as const;

/** Fractions this close tie for the mode, as in matminer. */
const TIE = 1 - 1e-5;

/** Elements that have no value are left out and the other weights rescaled. With none left, all is NaN. */
export function summarize(
  property: Float64Array,
  { elements, fractions }: Mix,
  summary: Float64Array,
): void {
  let minimum = Infinity;
  let maximum = -Infinity;
  let weight = 0;
  let sum = 0;
  let largest = 0;
  // Σ wᵢwⱼ over pairs gives 1 − Σw² without cancelling when one element is nearly everything.
  let pairs = 0;
  for (let i = 0; i < elements.length; i++) {
    const value = property[elements[i]];
    if (Number.isNaN(value)) continue;
    if (value < minimum) minimum = value;
    if (value > maximum) maximum = value;
    if (fractions[i] > largest) largest = fractions[i];
    pairs += weight * fractions[i];
    weight += fractions[i];
    sum += fractions[i] * value;
  }
  if (weight === 0) return void summary.fill(Number.NaN);

  // Rounding must not give a spread to equal values: scaling would blow it up into a feature.
  const mean = minimum === maximum ? minimum : sum / weight;
  let absolute = 0;
  let squared = 0;
  let mode = Infinity;
  for (let i = 0; i < elements.length; i++) {
    const value = property[elements[i]];
    if (Number.isNaN(value)) continue;
    absolute += fractions[i] * Math.abs(value - mean);
    squared += fractions[i] * (value - mean) * (value - mean);
    if (fractions[i] >= TIE * largest && value < mode) mode = value;
  }
  summary[Statistic.minimum] = minimum;
  summary[Statistic.maximum] = maximum;
  summary[Statistic.range] = maximum - minimum;
  summary[Statistic.mean] = mean;
  summary[Statistic.deviation] = absolute / weight;
  summary[Statistic.std] = Math.sqrt(squared / weight);
  summary[Statistic.unbiasedStd] = pairs > 0 ? Math.sqrt((squared * weight) / (2 * pairs)) : 0;
  summary[Statistic.mode] = mode;
}
