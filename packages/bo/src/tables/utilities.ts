/** Values rescaled so that the lowest is 0 and the highest 1; all 1 if they are equal. −∞ counts as the lowest. */
export function utilities(values: Float64Array): Float64Array {
  const finite = values.filter(Number.isFinite);
  const low = finite.reduce((least, value) => Math.min(least, value), Infinity);
  const high = finite.reduce((most, value) => Math.max(most, value), -Infinity);
  return values.map((value) => utilityOf(value, low, high));
}

export const utilityOf = (value: number, low: number, high: number): number =>
  value === -Infinity ? 0 : high > low ? (value - low) / (high - low) : 1;
