/** Noise of variance 1 that is the same everywhere. */
export const e = (i) => Math.SQRT2 * Math.sin(i * i);

export const grid = (count, from, to) =>
  Array.from({ length: count }, (_, i) => from + ((to - from) * i) / (count - 1));

export async function rmse(fitted, table, truth, options) {
  const { mean } = await fitted.predict(table, options);
  return Math.hypot(...truth.map((value, i) => mean[i] - value)) / Math.sqrt(truth.length);
}

/** The deepest fall from a running maximum, in runs of `length` values. */
export function deepestFall(values, length = values.length) {
  let [peak, deepest] = [0, 0];
  values.forEach((value, i) => {
    peak = i % length === 0 ? value : Math.max(peak, value);
    deepest = Math.max(deepest, peak - value);
  });
  return deepest;
}

export const spanOf = (values) => Math.max(...values) - Math.min(...values);
