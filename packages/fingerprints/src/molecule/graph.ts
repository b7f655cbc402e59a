// A molecule as plain data.

export interface Atom {
  readonly atomicNumber: number;
  /** The mass number, or 0 for the natural mixture. */
  readonly isotope: number;
  readonly charge: number;
  /** Those that are not atoms of the graph. */
  readonly hydrogens: number;
  readonly radicals: number;
  readonly aromatic: boolean;
  /** How the atom's bonds turn, taken in the order of the graph's list. */
  readonly turn?: "cw" | "ccw";
}

export type Pair = readonly [number, number];

/** Whether two atoms, a neighbour of each end of a double bond, lie on the same side of it. */
export interface Geometry {
  readonly cis: boolean;
  readonly atoms: Pair;
}

export interface Bond {
  readonly atoms: Pair;
  /** RDKit's number for it: 1 to 3 for those orders, 12 for aromatic, 17 for dative. */
  readonly type: number;
  readonly geometry?: Geometry;
}

export interface Graph {
  readonly atoms: readonly Atom[];
  readonly bonds: readonly Bond[];
}

/** A graph as RDKit perceived it, with the atoms of each smallest ring. */
export interface RingedGraph extends Graph {
  readonly rings: readonly (readonly number[])[];
}

export const SINGLE = 1;
export const DOUBLE = 2;
export const TRIPLE = 3;
export const AROMATIC = 12;

const FLUORINE = 9;

/** How many atoms count towards the limit on size. */
export const countChainAtoms = ({ atoms }: Graph): number =>
  atoms.filter(({ atomicNumber }) => atomicNumber !== FLUORINE).length;

export interface Neighbour {
  readonly atom: number;
  readonly bond: number;
}

export function neighboursOf({ atoms, bonds }: Graph): Neighbour[][] {
  const neighbours = atoms.map((): Neighbour[] => []);
  bonds.forEach(({ atoms: [first, second] }, bond) => {
    neighbours[first].push({ atom: second, bond });
    neighbours[second].push({ atom: first, bond });
  });
  return neighbours;
}

/** Breadth-first search: each atom reached without the `barred` bonds, with the step back towards `start`. */
export function explore(
  neighbours: readonly Neighbour[][],
  start: number,
  barred: readonly number[] = [],
): Map<number, Neighbour | undefined> {
  const reached = new Map<number, Neighbour | undefined>([[start, undefined]]);
  for (const from of reached.keys())
    for (const { atom, bond } of neighbours[from])
      if (!reached.has(atom) && !barred.includes(bond)) reached.set(atom, { atom: from, bond });
  return reached;
}

function renumberGeometry(
  geometry: Geometry | undefined,
  renumber: (atom: number) => number,
): Geometry | undefined {
  return (
    geometry && { ...geometry, atoms: [renumber(geometry.atoms[0]), renumber(geometry.atoms[1])] }
  );
}

export const renumberBond = (bond: Bond, renumber: (atom: number) => number): Bond => ({
  atoms: [renumber(bond.atoms[0]), renumber(bond.atoms[1])],
  type: bond.type,
  geometry: renumberGeometry(bond.geometry, renumber),
});
