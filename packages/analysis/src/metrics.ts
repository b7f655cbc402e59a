import { average, correlation, MatgprError, standardDeviation } from "@matgpr/linalg";

/** A metric that is undefined, such as R2 for constant measurements, is NaN. */
export interface RegressionMetrics {
  readonly R2: number;
  readonly RMSE: number;
  readonly MAE: number;
  readonly r: number;
}

export function regressionMetrics(
  measured: ArrayLike<number>,
  predicted: ArrayLike<number>,
): RegressionMetrics {
  const errors = residuals(measured, predicted);
  const RMSE = Math.sqrt(average(errors.map((error) => error * error)));
  const spread = standardDeviation(measured);
  return {
    R2: spread > 0 ? 1 - (RMSE / spread) ** 2 : Number.NaN,
    RMSE,
    MAE: average(errors.map(Math.abs)),
    r: correlation(measured, predicted),
  };
}

/** measured − predicted */
export function residuals(measured: ArrayLike<number>, predicted: ArrayLike<number>): Float64Array {
  checkValues("measured value", measured, measured.length);
  checkValues("predicted value", predicted, measured.length);
  return Float64Array.from(measured, (value, row) => value - predicted[row]);
}

export function checkValues(
  name: string,
  values: ArrayLike<number>,
  length: number,
  above = -Infinity,
): void {
  if (values.length !== length || length === 0) {
    throw new MatgprError(
      `Scores need at least one row and a ${name} for each; got ${values.length} for ${length} rows.`,
      { code: "shape" },
    );
  }
  for (let row = 0; row < length; row++) {
    if (Number.isFinite(values[row]) && values[row] > above) continue;
    const wanted = above > -Infinity ? `a finite number above ${above}` : "a finite number";
    throw new MatgprError(
      `The ${name} in row ${row} is ${values[row]}, but must be ${wanted}. Correct it or leave the row out.`,
      {
        code: "not-finite",
        row,
      },
    );
  }
}
