// Joining repeat units and cutting them apart, with their stereochemistry intact.
import { range } from "@matgpr/linalg";
import {
  type Atom,
  type Bond,
  explore,
  type Graph,
  type Neighbour,
  neighboursOf,
  renumberBond,
} from "./graph.ts";
import { HEAD_LABEL, type Step, TAIL_LABEL, type Unit } from "./repeat-unit.ts";

const endAtom = (isotope: number): Atom => ({
  atomicNumber: 0,
  isotope,
  charge: 0,
  hydrogens: 0,
  radicals: 0,
  aromatic: false,
});

/** `copies` of a unit, head to tail: as a ring, or as a chain that keeps its two ends. */
export function join(unit: Unit, copies: number, shape: "ring" | "chain"): Graph {
  const { head, tail, joint } = unit;
  const [[start, first], [last, end]] = [head.atoms, tail.atoms];
  const inner = range(unit.atoms.length).filter((atom) => atom !== start && atom !== end);
  const positions = new Map(inner.map((atom, position) => [atom, position]));
  const size = inner.length * copies;
  const isOpen = (copy: number): boolean => shape === "chain" && (copy < 0 || copy === copies);

  /** Where an atom of a copy goes. Each * is an atom of the copy before or after. */
  function place(copy: number, atom: number): number {
    if (atom === start) return isOpen(copy - 1) ? size : place(copy - 1, last);
    if (atom === end) return isOpen(copy + 1) ? size + 1 : place(copy + 1, first);
    return ((copy + copies) % copies) * inner.length + (positions.get(atom) as number);
  }

  const bonds: Bond[] = [];
  // For each copy, where each of the unit's bonds went. A head bond is the tail bond of the copy before.
  const placed = range(copies).map((copy) =>
    unit.bonds.map((bond, index) => {
      if (index === head.bond && !isOpen(copy - 1)) return -1;
      if (index !== tail.bond)
        return bonds.push(renumberBond(bond, (atom) => place(copy, atom))) - 1;
      const geometry =
        joint && !isOpen(copy + 1)
          ? {
              ...joint,
              atoms: [place(copy, joint.atoms[0]), place(copy + 1, joint.atoms[1])] as const,
            }
          : undefined;
      return (
        bonds.push({ atoms: [place(copy, last), place(copy, end)], type: bond.type, geometry }) - 1
      );
    }),
  );
  placed.forEach((places, copy) => {
    if (!isOpen(copy - 1)) places[head.bond] = placed[(copy + copies - 1) % copies][tail.bond];
  });

  const neighbours = neighboursOf(unit);
  const atoms = placed.flatMap((places) =>
    inner.map((atom) =>
      reorderBonds(
        unit.atoms[atom],
        neighbours[atom].map(({ bond }) => places[bond]),
      ),
    ),
  );
  if (shape === "chain") atoms.push(endAtom(HEAD_LABEL), endAtom(TAIL_LABEL));
  return { atoms, bonds };
}

/** The same stereocentre once its bonds have moved to these places: each swap reverses its turn. */
function reorderBonds(atom: Atom, places: readonly number[]): Atom {
  if (!atom.turn) return atom;
  const swaps = places.flatMap((place, index) =>
    places.slice(index).filter((later) => later < place),
  );
  return swaps.length % 2 === 0 ? atom : { ...atom, turn: atom.turn === "cw" ? "ccw" : "cw" };
}

/** The unit between two cuts of a chain that holds `periods` of them, with its share of any counter-ions. */
export function cutOut(chain: Graph, head: Step, tail: Step, periods: number): Unit {
  const neighbours = neighboursOf(chain);
  const body = new Set([
    ...explore(neighbours, head.atoms[1], [head.bond, tail.bond]).keys(),
    ...looseFragments(chain, neighbours, head.atoms[1])
      .filter((_, index) => index % periods === 0)
      .flat(),
  ]);
  const kept = [head.atoms[0], tail.atoms[1], ...body];
  const renumber = (atom: number): number => kept.indexOf(atom);
  const bonds = range(chain.bonds.length).filter((bond) =>
    chain.bonds[bond].atoms.some((atom) => body.has(atom)),
  );
  const step = ({ bond, atoms }: Step): Step => ({
    bond: bonds.indexOf(bond),
    atoms: [renumber(atoms[0]), renumber(atoms[1])],
  });
  return {
    atoms: [
      endAtom(HEAD_LABEL),
      endAtom(TAIL_LABEL),
      ...[...body].map((atom) => chain.atoms[atom]),
    ],
    bonds: bonds.map((index) => {
      const bond = chain.bonds[index];
      const isEnd = index === head.bond || index === tail.bond;
      return renumberBond(isEnd ? { ...bond, geometry: undefined } : bond, renumber);
    }),
    head: step(head),
    tail: step(tail),
  };
}

/** The atoms of each fragment other than the one that holds `main`, with like fragments side by side. */
function looseFragments(
  graph: Graph,
  neighbours: readonly Neighbour[][],
  main: number,
): number[][] {
  const seen = new Set(explore(neighbours, main).keys());
  const fragments: number[][] = [];
  for (const atom of range(graph.atoms.length)) {
    if (seen.has(atom)) continue;
    const fragment = [...explore(neighbours, atom).keys()];
    for (const member of fragment) seen.add(member);
    fragments.push(fragment);
  }
  return fragments.sort((a, b) => formulaOf(graph, a).localeCompare(formulaOf(graph, b)));
}

/** The same text for the same atoms in any order. */
export function formulaOf({ atoms }: Graph, members: readonly number[]): string {
  return members
    .map((member) => atoms[member])
    .map(
      ({ atomicNumber, isotope, charge, hydrogens }) =>
        `${atomicNumber} ${isotope} ${charge} ${hydrogens}`,
    )
    .sort()
    .join();
}
