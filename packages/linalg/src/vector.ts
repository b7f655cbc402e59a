/** 0, 1, …, length − 1 */
export function range(length: number): number[] {
  const indices = new Array<number>(length);
  for (let index = 0; index < length; index++) indices[index] = index;
  return indices;
}

/** The values in some of the rows. As many rows as there are values stand for all of them, in order. */
export const pick = (values: Float64Array, rows: readonly number[]): Float64Array =>
  rows.length === values.length
    ? values
    : new Float64Array(rows.length).map((_, place) => values[rows[place]]);

export function total(values: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return sum;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}

/** sum += scale · term, in place. */
export function addScaled(sum: Float64Array, scale: number, term: ArrayLike<number>): Float64Array {
  for (let index = 0; index < term.length; index++) sum[index] += scale * term[index];
  return sum;
}

/** The mean, summed as offsets from the first value so that equal values give exactly that value. */
export function average(values: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index] - values[0];
  return values[0] + sum / values.length;
}

/** The root of the summed squared deviations over n − `lostDegrees`. */
export function standardDeviation(values: ArrayLike<number>, lostDegrees = 0): number {
  const centre = average(values);
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += (values[index] - centre) ** 2;
  return Math.sqrt(sum / (values.length - lostDegrees));
}

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);

/** Interpolates linearly between the sorted values, as NumPy does. */
export function quantile(values: ArrayLike<number>, probability: number): number {
  const sorted = Float64Array.from(values).sort();
  const place = probability * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (place % 1) * (above - below);
}

/** Pearson's r; NaN if either side is constant. */
export function correlation(a: ArrayLike<number>, b: ArrayLike<number>): number {
  const [x, y] = [a, b].map((values) => {
    const centre = average(values);
    return Float64Array.from(values).map((value) => value - centre);
  });
  return Math.max(-1, Math.min(1, dot(x, y) / (Math.sqrt(dot(x, x)) * Math.sqrt(dot(y, y)))));
}
