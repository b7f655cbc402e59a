import { range } from "@matgpr/linalg";

/** The places of the highest `count` values, of those that exceed `above`. Ties go to the earlier place, and NaN never counts. */
export function bestRows(values: Float64Array, count: number, above?: number): number[] {
  let rows: number[] = [];
  const trim = (): number[] => rows.sort((a, b) => values[b] - values[a] || a - b).slice(0, count);
  let floor = above;
  for (let row = 0; row < values.length; row++) {
    if (floor === undefined ? Number.isNaN(values[row]) : !(values[row] > floor)) continue;
    if (rows.push(row) < 2 * count + 64) continue;
    rows = trim();
    floor = values[rows[count - 1]];
  }
  return trim();
}

export const inOrder = (rows: readonly number[]): number[] => rows.toSorted((a, b) => a - b);

/** A number for each position that looks random, and is never the same for two: MurmurHash3's last step. */
export function lots(count: number, positionOf: (row: number) => number): Float64Array {
  return Float64Array.from(range(count), (row) => {
    let bits = positionOf(row);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return bits ^ (bits >>> 16);
  });
}
