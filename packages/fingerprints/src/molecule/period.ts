// The shortest repeat unit of a polymer: *CCOCCO* is *CCO* twice.
import { range } from "@matgpr/linalg";
import { cutOut, formulaOf, join } from "./chain.ts";
import { countChainAtoms, neighboursOf, SINGLE } from "./graph.ts";
import { writeSmiles } from "./graph-format.ts";
import type { Rdkit } from "./rdkit.ts";
import { type ReadUnit, readLabelledUnit, readUnit, type Unit } from "./repeat-unit.ts";
import { checkSize } from "./smiles.ts";

export function shortestUnit(rdkit: Rdkit, smiles: string): Unit {
  const unit = recutAtSingleBond(rdkit, readUnit(rdkit, smiles));
  const blocks = unit.cuts.length - 1;
  // Two copies show the joint as well.
  const copies = unit.joint ? 2 : 1;
  for (let length = 1; length < blocks; length++) {
    if (blocks % length !== 0) continue;
    const periods = blocks / length;
    const part = cutOut(unit, unit.head, unit.cuts[length], periods);
    if (!hasSameAtoms(unit, part, periods)) continue;
    const whole = chainSmiles(rdkit, unit, copies);
    const match = (unit.joint ? withEachJoint(part) : [part]).find(
      (candidate) => chainSmiles(rdkit, candidate, copies * periods) === whole,
    );
    if (match) return match;
  }
  return unit;
}

/** A quick test that spares most units RDKit's. */
function hasSameAtoms(unit: Unit, part: Unit, periods: number): boolean {
  const chain = join(part, periods, "chain");
  return (
    part.bonds[part.head.bond].type === part.bonds[part.tail.bond].type &&
    formulaOf(chain, range(chain.atoms.length)) === formulaOf(unit, range(unit.atoms.length))
  );
}

function chainSmiles(rdkit: Rdkit, unit: Unit, copies: number): string {
  const chain = join(unit, copies, "chain");
  const { atoms, bonds } = chain;
  const fix = "Cut the repeat unit at a single bond.";
  checkSize(
    countChainAtoms(chain),
    bonds.length - atoms.length + 1,
    `A chain of ${copies} units`,
    fix,
  );
  return writeSmiles(rdkit, chain);
}

function withEachJoint(unit: Unit): Unit[] {
  const neighbours = neighboursOf(unit);
  const [last, first] = [
    neighbours[unit.tail.atoms[0]].find(({ bond }) => bond !== unit.tail.bond),
    neighbours[unit.head.atoms[1]].find(({ bond }) => bond !== unit.head.bond),
  ];
  if (!last || !first) return [];
  return [true, false].map((cis) => ({ ...unit, joint: { cis, atoms: [last.atom, first.atom] } }));
}

/** Whether a ring is aromatic depends on what is double-bonded to it, so a * there would mislead RDKit. */
function recutAtSingleBond(rdkit: Rdkit, unit: ReadUnit): ReadUnit {
  const single = unit.cuts.findIndex(({ bond }) => unit.bonds[bond].type === SINGLE);
  if (single <= 0) return unit;
  const chain = readLabelledUnit(rdkit, chainSmiles(rdkit, unit, 2));
  const [head, tail] = [chain.cuts[single], chain.cuts[single + unit.cuts.length - 1]];
  return readLabelledUnit(rdkit, chainSmiles(rdkit, cutOut(chain, head, tail, 2), 1));
}
