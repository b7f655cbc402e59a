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
  checkValues("measured value", measured, measured.length);
  checkValues("predicted value", predicted, measured.length);
  return accuracyOf(measured, predicted);
}

/** The same for values that have been checked. */
export function accuracyOf(
  measured: ArrayLike<number>,
  predicted: ArrayLike<number>,
): RegressionMetrics {
  const errors = Float64Array.from(measured, (value, row) => value - predicted[row]);
  const RMSE = Math.sqrt(average(errors.map((error) => error * error)));
  const spread = standardDeviation(measured);
  return {
    R2: spread > 0 ? 1 - (RMSE / spread) ** 2 : Number.NaN,
    RMSE,
    MAE: average(errors.map(Math.abs)),
    r: correlation(measured, predicted),
  };
}

export type Side = "train" | "test";

/** Each metric twice, as `train_R2`, `test_R2` and so on. */
export function trainTestRegressionMetrics(
  trainMeasured: ArrayLike<number>,
  trainPredicted: ArrayLike<number>,
  testMeasured: ArrayLike<number>,
  testPredicted: ArrayLike<number>,
): Record<`${Side}_${keyof RegressionMetrics}`, number> {
  return {
    ...prefixed("train", regressionMetrics(trainMeasured, trainPredicted)),
    ...prefixed("test", regressionMetrics(testMeasured, testPredicted)),
  };
}

export function prefixed<Prefix extends Side, Name extends string>(
  side: Prefix,
  scores: Readonly<Record<Name, number>>,
): Record<`${Prefix}_${Name}`, number> {
  const entries = Object.entries(scores).map(([name, value]) => [`${side}_${name}`, value]);
  return Object.fromEntries(entries);
}

/** Scores for strict JSON: those that are not finite become null, and `warning` names them. */
export function jsonSafe<Name extends string>(
  scores: Readonly<Record<Name, number>>,
): Record<Name, number | null> & { warning?: string } {
  const names = (Object.keys(scores) as Name[]).filter((name) => !Number.isFinite(scores[name]));
  return {
    ...scores,
    ...Object.fromEntries(names.map((name) => [name, null])),
    ...(names.length > 0 && {
      warning: `No finite value for ${names.join(", ")}. That happens with one row, or with values that are all the same.`,
    }),
  };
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
