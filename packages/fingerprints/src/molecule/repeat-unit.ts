// A polymer's repeat unit: a graph with two * atoms, which stand for its neighbours in the chain.

import {
  DOUBLE,
  explore,
  type Geometry,
  type Graph,
  neighboursOf,
  type Pair,
  TRIPLE,
} from "./graph.ts";
import { readGraph } from "./graph-format.ts";
import type { Rdkit } from "./rdkit.ts";
import { smilesError, stepsFor } from "./smiles.ts";

/** A bond of the backbone, with its atoms in order from head to tail. */
export interface Step {
  readonly bond: number;
  readonly atoms: Pair;
}

export interface Unit extends Graph {
  /** The bonds from the first * and to the second. */
  readonly head: Step;
  readonly tail: Step;
  /** Cis or trans, if a double bond joins the units: by a neighbour of the last atom and one of the first. */
  readonly joint?: Geometry;
}

export interface ReadUnit extends Unit {
  /** The backbone's bonds that are in no ring, `head` and `tail` included: where the chain can be cut. */
  readonly cuts: readonly Step[];
}

const END = /\[\d*(\*|#0)[^[\]]*\]|\*/g;
/** The ends are told apart by these isotopes, or RDKit would find no stereocentre in *C[C@H](C)C*. */
export const [HEAD_LABEL, TAIL_LABEL] = [1, 2];

export function readUnit(rdkit: Rdkit, smiles: string): ReadUnit {
  // First as written, so that RDKit's complaints point into the user's own text.
  rdkit.read(smiles, stepsFor(smiles), () => undefined);
  const count = smiles.match(END)?.length ?? 0;
  if (count !== 2) {
    const ends = ["no ends", "one end", "two ends", "three ends", "four ends"][count];
    throw smilesError(
      `The repeat unit has ${ends ?? `${count} ends`}, and needs exactly two. Mark each with *, as in *CC(*)C` +
        (count > 2 ? "; branched and ladder polymers have no such unit." : "."),
    );
  }
  const labelled = (write: (label: number) => string): string => {
    const labels = [HEAD_LABEL, TAIL_LABEL];
    return smiles.replace(END, () => write(labels.shift() as number));
  };
  const unit = readLabelledUnit(
    rdkit,
    labelled((label) => `[${label}*]`),
  );
  if (unit.bonds[unit.head.bond].type !== DOUBLE || !/[/\\]/.test(smiles)) return unit;

  // In *=C/CC/C=*, the marks describe the joint. RDKit reads them once each * has a marked neighbour.
  const probed = `${labelled((label) => `[${label}*]/%(99${label})`)}.F%(991).F%(992)`;
  const { bonds } = rdkit.read(probed, {}, readGraph);
  const [last, first] = [unit.tail.atoms[1], unit.head.atoms[0]].map(
    (end) => bonds.find(({ atoms, geometry }) => geometry && atoms.includes(end))?.geometry,
  );
  if (!last || !first) return unit;
  // The probes are numbered after the unit's own atoms.
  const atoms = [Math.min(...last.atoms), Math.min(...first.atoms)] as const;
  return { ...unit, joint: { cis: last.cis === first.cis, atoms } };
}

/** Reads a unit whose ends carry the two labels. */
export function readLabelledUnit(rdkit: Rdkit, smiles: string): ReadUnit {
  const graph = rdkit.read(smiles, stepsFor(smiles), readGraph);
  const neighbours = neighboursOf(graph);
  const [start, end] = [HEAD_LABEL, TAIL_LABEL].map((label) =>
    graph.atoms.findIndex(({ atomicNumber, isotope }) => atomicNumber === 0 && isotope === label),
  );
  if (neighbours[start].length !== 1 || neighbours[end].length !== 1)
    throw smilesError("Each * must be bonded to exactly one atom, as in *CC(*)C.");
  if (neighbours[start][0].atom === end)
    throw smilesError("The repeat unit has no atoms between its ends. Write it as in *CC(*)C.");
  const types = [start, end].map((atom) => graph.bonds[neighbours[atom][0].bond].type);
  if (types.some((type) => type > TRIPLE || type < 1))
    throw smilesError("Each * must have a single, double or triple bond. Cut the chain at one.");
  if (types[0] !== types[1])
    throw smilesError(
      "The two ends' bond orders differ, so the units cannot join. Give both the same, as in *=CC=*.",
    );

  const towardsEnd = explore(neighbours, end);
  if (!towardsEnd.has(start))
    throw smilesError('The two ends are on separate fragments. Remove the "." between them.');
  const backbone: Step[] = [];
  for (let atom = start, step = towardsEnd.get(atom); step; step = towardsEnd.get(atom)) {
    backbone.push({ bond: step.bond, atoms: [atom, step.atom] });
    atom = step.atom;
  }
  const cuts = backbone.filter(
    ({ bond, atoms }) => !explore(neighbours, atoms[0], [bond]).has(atoms[1]),
  );
  return { ...graph, head: cuts[0], tail: cuts[cuts.length - 1], cuts };
}
