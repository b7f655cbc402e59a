// Graphs out of RDKit and into it.
import { AROMATIC, type Atom, type Bond, type Graph, type RingedGraph, SINGLE } from "./graph.ts";
import type { Mol } from "./library.ts";
import type { Rdkit, Steps } from "./rdkit.ts";

const TURNS = [undefined, "cw", "ccw"] as const;
const [STEREO_Z, STEREO_CIS] = [2, 4];

/**
 * Reads the binary form of a molecule that came from a SMILES, which RDKit writes seven times faster
 * than JSON. The layout is version 16 of its MolPickler: a field is there only if its flag is set.
 */
export function readGraph(mol: Mol): RingedGraph {
  const bytes = mol.get_as_uint8array();
  let at = 20;
  const byte = (): number => bytes[at++];
  const word = (): number => byte() | (byte() << 8) | (byte() << 16) | (byte() << 24);
  const skip = (count: number): number => (at += count);
  const [atomCount, bondCount] = [word(), word()];
  const index = atomCount > 255 ? word : byte;

  function atom(): Atom {
    const [atomicNumber, flags, fields] = [byte(), byte(), word()];
    const field = (bit: number): number => (fields & (1 << bit) ? byte() : 0);
    const charge = (field(1) << 24) >> 24;
    const turn = TURNS[field(2)];
    field(3); // hybridisation
    const writtenHydrogens = field(4);
    field(5); // valence
    const hydrogens = writtenHydrogens + field(6);
    const radicals = field(7);
    const isotope = fields & (1 << 8) ? word() : 0;
    if (flags & 0x04) {
      skip(1);
      skip(word()); // the label of a *
    }
    return { atomicNumber, isotope, charge, hydrogens, radicals, aromatic: flags >= 0x40, turn };
  }

  function bond(): Bond {
    const atoms = [index(), index()] as const;
    const flags = byte();
    const type = flags & 0x08 ? byte() : SINGLE;
    if (flags & 0x04) skip(1); // direction
    if (!(flags & 0x02)) return { atoms, type };
    const cis = [STEREO_Z, STEREO_CIS].includes(byte());
    const [first, second] = list(byte(), index);
    return { atoms, type, geometry: { cis, atoms: [first, second] } };
  }

  skip(2);
  const atoms = list(atomCount, atom);
  skip(1);
  const bonds = list(bondCount, bond);
  skip(1);
  return { atoms, bonds, rings: list(word(), () => list(index(), index)) };
}

function list<Item>(length: number, read: () => Item): Item[] {
  const items: Item[] = [];
  while (items.length < length) items.push(read());
  return items;
}

/** Takes aromatic atoms and bonds as they are given, instead of perceiving them anew. */
export const KEEP_AROMATICITY: Steps = { kekulize: false, setAromaticity: false };

/** The canonical SMILES of a graph, with the aromaticity and stereochemistry that it has. */
export function writeSmiles(rdkit: Rdkit, { atoms, bonds }: Graph): string {
  const molecule = {
    atoms: atoms.map((atom) => ({
      z: atom.atomicNumber,
      isotope: atom.isotope,
      chg: atom.charge,
      impHs: atom.hydrogens,
      nRad: atom.radicals,
      stereo: atom.turn ?? "unspecified",
    })),
    bonds: bonds.map(({ atoms: ends, type, geometry }) => ({
      atoms: ends,
      bo: type === AROMATIC ? SINGLE : type,
      stereo: geometry ? (geometry.cis ? "cis" : "trans") : "unspecified",
      stereoAtoms: geometry?.atoms,
    })),
    extensions: [
      {
        name: "rdkitRepresentation",
        formatVersion: 2,
        aromaticAtoms: atoms.flatMap(({ aromatic }, position) => (aromatic ? position : [])),
        aromaticBonds: bonds.flatMap(({ type }, position) => (type === AROMATIC ? position : [])),
      },
    ],
  };
  const json = JSON.stringify({ rdkitjson: { version: 12 }, molecules: [molecule] });
  // Assigning stereochemistry again would erase cis and trans, since JSON has no bond directions.
  const steps = { ...KEEP_AROMATICITY, removeHs: false, assignStereo: false };
  return rdkit.read(json, steps, (mol) => mol.get_smiles());
}

/** RDKit's R or S for each atom that has one. */
export function readCipCodes(mol: Mol): Map<number, string> {
  return new Map(JSON.parse(mol.get_json()).molecules[0].extensions[0].cipCodes);
}
