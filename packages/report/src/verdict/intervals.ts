// How far a score could be off, given how few rows it rests on. All intervals are at 95%.
import { normalQuantile, studentInterval } from "@matgpr/gp-core";
import { dot, total } from "@matgpr/linalg";
import type { HeldOut } from "../held-out.ts";

export interface Estimated {
  readonly value: number;
  readonly lower: number;
  readonly upper: number;
}

/** Rows of one unit, such as a group or the repeats of a row, err together and count once. */
export type UnitOf = (row: HeldOut) => unknown;

export const countUnits = (rows: readonly HeldOut[], unitOf: UnitOf): number =>
  new Set(rows.map(unitOf)).size;

/**
 * The RMSE of some predictions over that of others for the same rows. With a and b each unit's share of the two
 * sums of squares, the delta method gives var log(ratio²) = n/(n − 1) Σ (a − b)². Squared errors have long
 * tails, so that sum is rougher than a normal sample's: t gets half the usual degrees of freedom.
 */
export function errorRatio(
  own: readonly HeldOut[],
  other: readonly HeldOut[],
  unitOf: UnitOf,
): Estimated {
  const [above, below] = [own, other].map((rows) => squaresByUnit(rows, unitOf));
  const [top, bottom] = [above, below].map((squares) => total([...squares.values()]));
  const value = Math.sqrt(top / bottom);
  const n = above.size;
  if (n < 2) return { value, lower: 0, upper: Infinity };
  const gaps = [...above].map(
    ([unit, square]) => (square / top || 0) - ((below.get(unit) ?? 0) / bottom || 0),
  );
  const reach = Math.exp(
    (studentInterval(0.95, Math.max(1, Math.floor((n - 1) / 2))) *
      Math.sqrt((n / (n - 1)) * dot(gaps, gaps))) /
      2,
  );
  return { value, lower: value / reach, upper: value * reach };
}

function squaresByUnit(rows: readonly HeldOut[], unitOf: UnitOf): Map<unknown, number> {
  const sums = new Map<unknown, number>();
  for (const row of rows)
    sums.set(unitOf(row), (sums.get(unitOf(row)) ?? 0) + (row.y_true - row.y_pred) ** 2);
  return sums;
}

/** Wilson's interval for a share of n, with the continuity correction. */
export function shareInterval(value: number, n: number): Estimated {
  const z = normalQuantile(0.975);
  const end = (sign: number): number => {
    const p = value + sign / (2 * n);
    if (p <= 0 || p >= 1) return Math.round(Math.min(1, Math.max(0, p)));
    return (
      (p + (z * z) / (2 * n) + sign * z * Math.sqrt((p * (1 - p) + (z * z) / (4 * n)) / n)) /
      (1 + (z * z) / n)
    );
  };
  return { value, lower: end(-1), upper: end(1) };
}
