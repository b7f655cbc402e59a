export type Range = readonly [low: number, high: number];

/** NaN at either end means that there is none. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

export const around = (centre: number, radius: number): Interval => ({
  low: centre - radius,
  high: centre + radius,
});

/** The least and greatest value. NaN is passed over. */
export function extent(values: readonly number[]): Range {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const value of values) {
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return [low, high];
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The mean squared distance from the mean; exactly 0 for equal values. */
export function variance(values: readonly number[]): number {
  const shifted = values.map((value) => value - values[0]);
  const centre = mean(shifted);
  return mean(shifted.map((value) => (value - centre) ** 2));
}

/** With n − 1 degrees of freedom, so NaN for one value. */
export const sampleStd = (values: readonly number[]): number =>
  Math.sqrt((variance(values) * values.length) / (values.length - 1));
