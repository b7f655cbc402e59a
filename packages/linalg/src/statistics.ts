import quickselect from "quickselect";
import { dot } from "./vector.ts";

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

/** Interpolates linearly between the sorted values, and is NaN if any of them is, as in NumPy. Takes O(n). */
export function quantile(values: ArrayLike<number>, probability: number): number {
  const all = new Float64Array(values);
  if (all.length === 0 || all.includes(Number.NaN)) return Number.NaN;
  const place = probability * (all.length - 1);
  const rank = Math.floor(place);
  // Its types ask for an array, though anything with indices will do.
  quickselect(all as unknown as number[], rank);
  if (rank === place) return all[rank];
  let above = Infinity;
  for (let index = rank + 1; index < all.length; index++) above = Math.min(above, all[index]);
  return all[rank] + (place - rank) * (above - all[rank]);
}

/** Pearson's r; NaN if either side is constant. */
export function correlation(a: ArrayLike<number>, b: ArrayLike<number>): number {
  const [x, y] = [a, b].map((values) => {
    const centre = average(values);
    return Float64Array.from(values).map((value) => value - centre);
  });
  return Math.max(-1, Math.min(1, dot(x, y) / (Math.sqrt(dot(x, x)) * Math.sqrt(dot(y, y)))));
}
