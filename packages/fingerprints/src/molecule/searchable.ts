// RDKit's path fingerprint, MACCS keys and descriptors search a molecule's fragments, with no time limit.
import type { Graph } from "./graph.ts";
import { readGraph } from "./graph-format.ts";
import type { Mol } from "./library.ts";
import { smilesError } from "./smiles.ts";

/** Far beyond any organic molecule, and room enough for a metallocene. */
const MOST_WALKS = 1e8;
/** Beyond the three bonds an atom of a fullerene. */
const MOST_EXTRA_BONDS = 15;

/** Refuses a molecule so densely bonded that RDKit's searches through its fragments would not end. */
export function searchable(mol: Mol): Mol {
  const graph = readGraph(mol);
  const extraBonds = graph.bonds.length - 1.5 * graph.atoms.length;
  if (extraBonds <= MOST_EXTRA_BONDS && countWalks(graph, 7) <= MOST_WALKS) return mol;
  throw smilesError(
    'The structure has too many bonds to each atom for this fingerprint. Choose "morgan" or "morgan_counts".',
  );
}

/** The number of sequences of `length` bonds in which each touches the one before. */
function countWalks({ atoms, bonds }: Graph, length: number): number {
  let walks = bonds.map(() => 1);
  for (let step = 1; step < length; step++) {
    const atAtom = atoms.map(() => 0);
    for (const [bond, { atoms: ends }] of bonds.entries())
      for (const end of ends) atAtom[end] += walks[bond];
    walks = walks.map(
      (own, bond) => atAtom[bonds[bond].atoms[0]] + atAtom[bonds[bond].atoms[1]] - 2 * own,
    );
  }
  return walks.reduce((total, count) => total + count, 0);
}
