import { massOf } from "@matgpr/data";
import { MatgprError, total } from "@matgpr/linalg";
import { combine, type Lattice, type Vector, volume } from "./geometry.ts";

/** What a site holds: the occupancy of each element. */
export type Species = Readonly<Record<string, number>>;

/** One cell of a crystal, with every site written out. */
export interface Structure {
  readonly lattice: Lattice;
  readonly species: readonly Species[];
  /** Fractional, from 0 up to 1. */
  readonly coordinates: readonly Vector[];
}

/** One dalton per Å³, in g/cm³. */
const DENSITY_UNIT = 1.66053907;

export function structureError(message: string): MatgprError {
  return new MatgprError(message, { code: "invalid-structure" });
}

export const occupancyOf = (species: Species): number => total(Object.values(species));

/** The atoms of each element in the cell. */
export function contentsOf({ species }: Structure): Species {
  const contents: Record<string, number> = {};
  for (const site of species)
    for (const element in site) contents[element] = (contents[element] ?? 0) + site[element];
  return contents;
}

export function densityOf(structure: Structure): number {
  const contents = Object.entries(contentsOf(structure));
  const mass = total(contents.map(([element, count]) => count * massOf(element)));
  return (DENSITY_UNIT * mass) / volume(structure.lattice);
}

export function cartesianSites({ lattice, coordinates }: Structure): Vector[] {
  return coordinates.map((place) => combine(lattice, place));
}
