/**
 * A site's bonds. Each has the strength exp(1 − (r / d)⁶), where d is the site's mean bond length,
 * so that no neighbour is ever just inside or outside a cut-off. Their sum is the effective
 * coordination number of Hoppe (1979).
 */
import { total } from "@matgpr/linalg";
import { inner } from "./geometry.ts";
import { BOND_REACH, type Neighbour, type Surroundings } from "./neighbours.ts";
import { occupancyOf, type Species } from "./structure.ts";

export const ORDER_DEGREES: readonly number[] = [2, 3, 4, 6];

export interface Bonding {
  readonly coordination: number;
  readonly length: number;
  /** The standard deviation of the bonds' lengths over their mean. */
  readonly distortion: number;
  /** The share of bonds that join two different elements. */
  readonly unlike: number;
  /** One for each of ORDER_DEGREES. */
  readonly orders: readonly number[];
}

export function bondingOf(
  own: Species,
  { neighbours, nearest }: Surroundings,
  species: readonly Species[],
): Bonding {
  const bonds = neighbours.filter(({ distance }) => distance < BOND_REACH * nearest);
  const strengthsAt = (length: number): number[] =>
    bonds.map(({ distance, weight }) => weight * Math.exp(1 - (distance / length) ** 6));
  const mean = (weights: readonly number[], value: (bond: Neighbour) => number): number =>
    total(bonds.map((bond, index) => weights[index] * value(bond))) / total(weights);

  const first = strengthsAt(nearest);
  const length = mean(first, ({ distance }) => distance);
  const strengths = strengthsAt(length);
  return {
    coordination: total(strengths),
    length,
    distortion: Math.sqrt(mean(first, ({ distance }) => (distance / length - 1) ** 2)),
    unlike: mean(strengths, ({ site }) => 1 - chanceAlike(own, species[site])),
    orders: bondOrders(bonds, strengths),
  };
}

function chanceAlike(one: Species, other: Species): number {
  let chance = 0;
  for (const element in one) chance += one[element] * (other[element] ?? 0);
  return chance / (occupancyOf(one) * occupancyOf(other));
}

/**
 * Steinhardt's bond-orientational order, by the addition theorem:
 * q_l² = Σ w_j w_k P_l(cos θ_jk) / (Σ w_j)², with P_l the Legendre polynomial.
 */
function bondOrders(bonds: readonly Neighbour[], strengths: readonly number[]): number[] {
  const sums = new Float64Array(Math.max(...ORDER_DEGREES) + 1);
  for (let j = 0; j < bonds.length; j++)
    for (let k = 0; k <= j; k++) {
      const cosine =
        inner(bonds[j].offset, bonds[k].offset) / (bonds[j].distance * bonds[k].distance);
      const weight = (k < j ? 2 : 1) * strengths[j] * strengths[k];
      for (let l = 2, before = 1, last = cosine; l < sums.length; l++) {
        const legendre = ((2 * l - 1) * cosine * last - (l - 1) * before) / l;
        sums[l] += weight * legendre;
        before = last;
        last = legendre;
      }
    }
  return ORDER_DEGREES.map((l) => Math.sqrt(Math.max(0, sums[l])) / total(strengths));
}
