import type { Vector } from "./geometry.ts";
import { PeriodicGrid } from "./grid.ts";
import { cartesianSites, occupancyOf, type Structure, structureError } from "./structure.ts";

export interface Neighbour {
  readonly site: number;
  readonly distance: number;
  readonly offset: Vector;
  /** Its occupancy, fading to 0 where it is too close to be anything but another place for the same atom. */
  readonly weight: number;
}

export interface Surroundings {
  readonly neighbours: readonly Neighbour[];
  /** The distance to the nearest neighbour. One of weight w counts as w^(−1/6) times further off. */
  readonly nearest: number;
}

/** No bond is longer than this many times the nearest distance, where next to nothing is left of it. */
export const BOND_REACH = 1.7;
/** In Å. Neighbours fade in between these distances; the shortest real bond, in H₂, is 0.74 Å. */
const [TOO_CLOSE, CLOSEST] = [0.5, 0.7];
/** Diamond has about 200 within the usual radius. */
const MOST_NEIGHBOURS = 5000;

/** A function that lists a site's periodic neighbours, out to `radius` or to its last bond. */
export function neighbourFinder(
  structure: Structure,
  radius: number,
): (site: number) => Surroundings {
  const points = cartesianSites(structure);
  const grid = PeriodicGrid.of(structure.lattice, points);
  const occupancies = structure.species.map(occupancyOf);

  function search(centre: number, reach: number): Surroundings {
    const neighbours: Neighbour[] = [];
    let nearest = Number.POSITIVE_INFINITY;
    grid.forEachNear(points[centre], reach, (site, squared, x, y, z) => {
      const distance = Math.sqrt(squared);
      if (distance <= TOO_CLOSE) return;
      const fade = Math.min(1, (distance - TOO_CLOSE) / (CLOSEST - TOO_CLOSE));
      const weight = occupancies[site] * fade;
      if (distance < nearest)
        nearest = Math.min(nearest, distance / Math.min(1, weight) ** (1 / 6));
      if (neighbours.push({ site, distance, offset: [x, y, z], weight }) > MOST_NEIGHBOURS)
        throw structureError(
          `A site has over ${MOST_NEIGHBOURS} neighbours within ${reach.toFixed(1)} Å. ` +
            "Check the coordinates and occupancies, and that lengths are in Å.",
        );
    });
    if (BOND_REACH * nearest <= reach) return { neighbours, nearest };
    return search(centre, Math.min(BOND_REACH * nearest, 1.5 * reach));
  }
  return (site) => search(site, radius);
}
