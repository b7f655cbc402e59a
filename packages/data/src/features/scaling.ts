import { average, MatgprError, median, quantile, standardDeviation } from "@matgpr/linalg";

/** A value is measured as (value − centre) / scale. Values that never varied have a scale of 0. */
export interface Scaling {
  readonly centre: number;
  readonly scale: number;
}

const SCALERS = {
  standard: (values: Float64Array): [number, number] => [
    average(values),
    standardDeviation(values),
  ],
  minmax: (values: Float64Array): [number, number] => [
    quantile(values, 0),
    quantile(values, 1) - quantile(values, 0),
  ],
  // Where most values are equal, the quartiles are too.
  robust: (values: Float64Array): [number, number] => [
    median(values),
    quantile(values, 0.75) - quantile(values, 0.25) || standardDeviation(values),
  ],
};

export type Scaler = keyof typeof SCALERS;

const roundingNear = (value: number): number => 8 * Number.EPSILON * Math.abs(value);

export function scalingOf(values: Float64Array, scaler: Scaler = "standard"): Scaling {
  const [centre, scale] = SCALERS[scaler](values);
  if (
    scale < 1e-100 &&
    values.some((value) => value !== 0) &&
    values.every((value) => Math.abs(value) < 1e-100)
  ) {
    throw new MatgprError(
      "A column's values are all below 1e-100, where their squares are lost. Use a smaller unit.",
      { code: "not-finite" },
    );
  }
  return { centre, scale: scale > roundingNear(centre) ? scale : 0 };
}

export function scaled(values: Float64Array, { centre, scale }: Scaling): Float64Array {
  const [result, unit] = [new Float64Array(values.length), scale || 1];
  for (let row = 0; row < values.length; row++) result[row] = (values[row] - centre) / unit;
  return result;
}
