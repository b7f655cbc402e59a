import { type Encoder, type Encoding, type Frame, readNumbers } from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import { type Control, range } from "@matgpr/linalg";

export interface CheapValueOptions {
  readonly column: string;
  /** Supplies the value for rows that have none. */
  readonly surrogate?: FittedModel;
  /** Whether it stands in for a cheap measurement, noise included, or for the true cheap value. */
  readonly noisy?: boolean;
}

export const valueFeature = (column: string): string => `${column}.cheap`;
export const varianceFeature = (column: string): string => `${column}.cheapVariance`;

/** Each row's cheap value and its variance, which is 0 for a value that was given. */
export function cheapValue(options: CheapValueOptions): Encoder {
  const { column } = options;
  const encoder: Encoder = Object.freeze({
    kind: "cheapValue",
    ...options,
    reads: () => [column],
    fit: () => encoder,
    features: () =>
      [valueFeature(column), varianceFeature(column)].map((name) => ({
        name,
        source: column,
        kind: "continuous" as const,
      })),
    encode: (frame: Frame, control: Control) => encode(options, frame, control),
  });
  return encoder;
}

async function encode(
  { column, surrogate, noisy }: CheapValueOptions,
  frame: Frame,
  { signal }: Control,
): Promise<Encoding> {
  const variances = new Float64Array(frame.rowCount);
  const values =
    surrogate && frame.find(column) === undefined
      ? variances.map(() => Number.NaN)
      : readNumbers(frame, column).slice();
  const gaps = range(frame.rowCount).filter((row) => Number.isNaN(values[row]));
  // A cheap value follows from the inputs, so it does not make an experiment another one.
  const encoding = {
    values: [values, variances],
    identities: new Array(frame.rowCount).fill(null),
  };
  if (gaps.length === 0) return encoding;
  if (!surrogate) {
    const reason =
      "the cheap value is missing. Fill it in, or fit the model with rows that have only a cheap value, so that it can predict one.";
    return { ...encoding, failures: gaps.map((row) => ({ row, column, input: null, reason })) };
  }

  // A row whose inputs are at fault is reported by the outer model, which reads the same ones.
  const missing = surrogate.fit.spec.missing === "impute" ? "impute" : "drop";
  const { mean, std, latentStd } = await surrogate.predict(frame.subset(gaps), {
    missing,
    skipInvalid: true,
    signal,
  });
  gaps.forEach((row, place) => {
    if (Number.isNaN(mean[place])) values[row] = surrogate.fit.values[0];
    else [values[row], variances[row]] = [mean[place], (noisy ? std : latentStd)[place] ** 2];
  });
  return {
    ...encoding,
    warnings: [
      `Where "${column}" has no value, a model of ${surrogate.rows} cheap values supplies one, and the error bars allow for that.`,
    ],
  };
}
