/**
 * A site's bonds. Each has the strength exp(1 − (r / d)⁶), where d is the site's mean bond length,
 * so that no neighbour is ever just inside or outside a cut-off. Their sum is the effective
 * coordination number of Hoppe (1979).
 */
import { total } from "@matgpr/linalg";
import { bondOrders } from "./bond-order.ts";
import { BOND_REACH, type Neighbour, type Surroundings } from "./neighbours.ts";
import { occupancyOf, type Species } from "./structure.ts";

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
  const reach = BOND_REACH * nearest;
  const bonds = neighbours.filter(({ distance }) => distance < reach);
  const taper = (distance: number): number => Math.min(1, 10 * (1 - distance / reach));
  const strengthsAt = (length: number): number[] =>
    bonds.map(
      ({ distance, weight }) => weight * taper(distance) * Math.exp(1 - (distance / length) ** 6),
    );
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
