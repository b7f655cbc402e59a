import { range } from "@matgpr/linalg";

/** The places of the highest `count` values, of those that exceed `above`. Ties go to the earlier place, and NaN never counts. */
export function bestRows(values: Float64Array, count: number, above?: number): number[] {
  let rows: number[] = [];
  let floor = above;
  for (let row = 0; row < values.length; row++) {
    if (floor === undefined ? Number.isNaN(values[row]) : !(values[row] > floor)) continue;
    if (rows.push(row) < 3 * count + 64) continue;
    [rows, floor] = trimmed(values, rows, count);
  }
  if (rows.length > count) [rows] = trimmed(values, rows, count);
  return rows.sort((a, b) => values[b] - values[a] || 0);
}

/** The best `count` of more rows, in their order, and the lowest of their values. Bare numbers sort far faster than rows. */
function trimmed(values: Float64Array, rows: readonly number[], count: number): [number[], number] {
  const sorted = new Float64Array(rows.length);
  for (let place = 0; place < rows.length; place++) sorted[place] = values[rows[place]];
  const best = sorted.sort().subarray(-count);
  const [floor] = best;
  let ties = best.lastIndexOf(floor) + 1;
  return [
    rows.filter((row) => values[row] > floor || (values[row] === floor && ties-- > 0)),
    floor,
  ];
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
