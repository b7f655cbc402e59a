// A ring of a few repeat units stands in for the polymer: like a long chain, it has no ends.
import { join } from "./chain.ts";
import { AROMATIC, countChainAtoms, explore, type Graph, neighboursOf } from "./graph.ts";
import { KEEP_AROMATICITY, readGraph, writeSmiles } from "./graph-format.ts";
import type { Mol } from "./library.ts";
import { shortestUnit } from "./period.ts";
import type { Rdkit, Steps } from "./rdkit.ts";
import type { Unit } from "./repeat-unit.ts";
import { checkSize, MOST_ATOMS, MOST_RINGS, stepsFor } from "./smiles.ts";

const SMALLEST_RING = 6;
/** RDKit drops cis and trans in smaller rings. */
const SMALLEST_STEREO_RING = 8;
/** A longer ring is slow to describe, and is not grown to avoid aromaticity. */
const LONGEST_GROWN_RING = 100;
const MOST_FURTHER_UNITS = 2;

export type Use<Result> = (mol: Mol, canonical: string) => Result;

/** Closes a repeat unit into a ring of at least `repeatUnits` periods, and lends that to `use`. */
export function readRing<Result>(
  rdkit: Rdkit,
  smiles: string,
  repeatUnits: number,
  steps: Steps,
  use: Use<Result>,
): Result {
  const unit = shortestUnit(rdkit, smiles);
  const backbone = backboneOf(unit);
  const hasGeometry = unit.joint || backbone.some((bond) => unit.bonds[bond].geometry);
  const smallest = hasGeometry ? SMALLEST_STEREO_RING : SMALLEST_RING;
  const least = Math.max(repeatUnits, Math.ceil(smallest / backbone.length));
  const size = (copies: number): [atoms: number, rings: number] => [
    copies * (countChainAtoms(unit) - 2),
    copies * (unit.bonds.length - unit.atoms.length + 1) + 1,
  ];
  const canGrowTo = (copies: number): boolean => {
    const [atoms, rings] = size(copies);
    const isShort = copies * backbone.length <= LONGEST_GROWN_RING;
    return (
      isShort && copies <= least + MOST_FURTHER_UNITS && atoms <= MOST_ATOMS && rings <= MOST_RINGS
    );
  };
  checkSize(
    ...size(least),
    `The ring of ${least} units`,
    "Lower repeatUnits, or use a shorter unit.",
  );

  // Writing a large ring is slow, and gives the same text again unless a bracket or a stereo mark proves needless.
  const lend = (mol: Mol, text: string): Result =>
    use(mol, /[[/\\]/.test(text) ? mol.get_smiles() : text);

  // A ring with 4n + 2 π electrons looks aromatic to RDKit, as the chain never does: *C=C* is no benzene.
  for (let copies = least; copies === least || canGrowTo(copies); copies++) {
    const ring = join(unit, copies, "ring");
    const text = writeSmiles(rdkit, ring);
    const found = rdkit.read(text, { ...stepsFor(text), ...steps }, (mol) =>
      aromaticity(readGraph(mol)) === aromaticity(ring) ? { result: lend(mol, text) } : undefined,
    );
    if (found) return found.result;
  }
  const text = writeSmiles(rdkit, join(unit, least, "ring"));
  return rdkit.read(text, KEEP_AROMATICITY, (mol) => lend(mol, text));
}

/** The bonds of the shortest way through a unit: as many as the atoms that it adds to the ring. */
function backboneOf(unit: Unit): number[] {
  const steps = explore(neighboursOf(unit), unit.head.atoms[1]);
  const bonds: number[] = [];
  for (let step = steps.get(unit.tail.atoms[1]); step; step = steps.get(step.atom))
    bonds.push(step.bond);
  return bonds;
}

function aromaticity({ atoms, bonds }: Graph): string {
  const aromaticAtoms = atoms.filter(({ aromatic }) => aromatic);
  const aromaticBonds = bonds.filter(({ type }) => type === AROMATIC);
  return `${aromaticAtoms.length} atoms, ${aromaticBonds.length} bonds`;
}
