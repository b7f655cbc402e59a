// From the atoms that a file lists to every site of the cell.
import { quote } from "@matgpr/data";
import {
  combine,
  intoCell,
  type Lattice,
  map3,
  norm,
  plus,
  project,
  type Vector,
  volume,
} from "../geometry.ts";
import { PeriodicGrid } from "../grid.ts";
import { occupancyOf, type Structure, structureError } from "../structure.ts";
import { checkLattice, checkOperators, checkSiteCount } from "./limits.ts";
import type { Operator } from "./operators.ts";

export interface Atom {
  /** What messages call it. */
  readonly label: string;
  readonly element: string;
  readonly occupancy: number;
  /** Fractional. */
  readonly position: Vector;
}

/** In Å. Closer atoms share a site. */
const SAME_SITE = 0.05;
/** In Å. Copies of a mostly present atom cannot be this close, so it lies on a special position. */
const SAME_ATOM = 0.4;
/** Refined occupancies are rounded, and not always constrained. */
const FULLEST = 1.05;
/** In Å³. Diamond has 5.7. */
const LEAST_VOLUME_PER_SITE = 0.5;

export function buildStructure(
  lattice: Lattice,
  atoms: readonly Atom[],
  operators: readonly Operator[] = [],
): Structure {
  checkLattice(lattice);
  checkOperators(operators.length, atoms.length);
  const grid = new PeriodicGrid(lattice, atoms.length * Math.max(1, operators.length));
  const coordinates: Vector[] = [];
  const tenants: Atom[][] = [];
  for (const atom of atoms.filter(isPresent))
    for (const place of orbit(lattice, atom, operators)) {
      const point = combine(lattice, place);
      const site = grid.nearest(point, SAME_SITE);
      if (site < 0) {
        checkSiteCount(tenants.push([atom]));
        coordinates.push(place);
        grid.add(point);
      } else if (!tenants[site].some((other) => repeats(atom, other))) {
        if (tenants[site].push(atom) > 100) throw overfull(tenants[site]);
      }
    }
  if (tenants.length === 0) throw structureError("The structure has no atoms. List at least one.");
  if (volume(lattice) < LEAST_VOLUME_PER_SITE * tenants.length)
    throw structureError(
      `${tenants.length} sites cannot fit in ${volume(lattice).toPrecision(3)} Å³. ` +
        "Check the cell, and that its lengths are in Å.",
    );
  return { lattice, species: tenants.map(speciesOf), coordinates };
}

function isPresent({ label, occupancy, position }: Atom): boolean {
  if (!position.every((x) => Math.abs(x) < 1e6))
    throw structureError(
      `The atom ${quote(label)} lies far outside the cell. Correct its position.`,
    );
  if (occupancy >= 0 && occupancy <= FULLEST) return occupancy > 1e-6;
  throw structureError(
    `The atom ${quote(label)} has an occupancy of ${occupancy}. Give a fraction from 0 to 1.`,
  );
}

/** An atom and its distinct images. One written as 0.333 is first moved onto its special position. */
export function orbit(lattice: Lattice, atom: Atom, operators: readonly Operator[]): Vector[] {
  if (operators.length === 0) return [intoCell(atom.position)];
  const images = (place: Vector): Vector[] =>
    operators.map(({ rotation, translation }) => plus(project(rotation, place), translation));
  const radius = 2 * atom.occupancy > FULLEST ? SAME_ATOM : SAME_SITE;
  const gaps = images(atom.position)
    .map((image) => gapBetween(image, atom.position))
    .filter((gap) => norm(combine(lattice, gap)) < radius);
  const centre = gaps.reduce((sum, gap) => plus(sum, gap, 1 / gaps.length), atom.position);
  // Images now coincide or are well apart, so their rounded coordinates tell which.
  const distinct = new Map<number, Vector>();
  for (const place of [centre, ...images(centre)].map(intoCell)) {
    const [i, j, k] = map3(place, (x) => Math.floor(x * 1e5 + 0.37) % 1e5);
    const key = (i * 1e5 + j) * 1e5 + k;
    if (!distinct.has(key)) distinct.set(key, place);
  }
  return [...distinct.values()];
}

export function gapBetween(one: Vector, other: Vector): Vector {
  return map3(plus(one, other, -1), (x) => x - Math.round(x));
}

/**
 * Whether a site's atom is listed again, as in files that give operators and every atom too.
 * Two ions of one element that share a site are written at one position, and fit in it.
 */
function repeats(atom: Atom, other: Atom): boolean {
  if (atom.element !== other.element || atom.occupancy !== other.occupancy) return false;
  return (
    atom === other ||
    2 * atom.occupancy > FULLEST ||
    norm(plus(atom.position, other.position, -1)) > 0.01
  );
}

function speciesOf(atoms: readonly Atom[]): Record<string, number> {
  const species: Record<string, number> = {};
  for (const { element, occupancy } of atoms)
    species[element] = (species[element] ?? 0) + occupancy;
  if (occupancyOf(species) > FULLEST) throw overfull(atoms);
  return species;
}

function overfull(atoms: readonly Atom[]): Error {
  const labels = atoms.slice(0, 5).map(({ label }) => quote(label));
  return structureError(
    `The atoms ${labels.join(", ")} share a site and overfill it. ` +
      "Correct their positions, or give occupancies that add up to 1 at most.",
  );
}
