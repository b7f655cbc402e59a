// The blocks of features that a fingerprint is made of.
import { range } from "@matgpr/linalg";
import type { Descriptor, Fingerprint } from "../descriptor.ts";
import type { Atom } from "./graph.ts";
import { readCipCodes, readGraph } from "./graph-format.ts";
import type { Mol } from "./library.ts";
import { morganHashes } from "./morgan.ts";
import type { Rdkit } from "./rdkit.ts";
import { searchable } from "./searchable.ts";
import { type Completed, DESCRIPTOR_KEYS } from "./settings.ts";

export interface Block {
  readonly features: Descriptor["features"];
  values(mol: Mol, rdkit: Rdkit): Fingerprint["values"];
}

const MACCS_KEYS = 167;

export function blocksOf(settings: Completed): Block[] {
  const { fingerprint, bits, descriptors = [] } = settings;
  return fingerprint.split("+").map((block): Block => {
    const numbered = (length: number): Block["features"] =>
      range(length).map((index) => ({ name: `${block}_${index}`, kind: "counts", block }));
    switch (block) {
      case "morgan":
        return {
          features: numbered(bits),
          values(mol, rdkit) {
            const values = new Uint8Array(bits);
            for (const hash of environments(mol, rdkit, settings)) values[hash % bits] = 1;
            return values;
          },
        };
      case "morgan_counts":
        return {
          features: numbered(bits),
          values(mol, rdkit) {
            const values = new Uint16Array(bits);
            for (const hash of environments(mol, rdkit, settings)) values[hash % bits]++;
            return values;
          },
        };
      case "rdkit":
        return {
          features: numbered(bits),
          values: (mol) =>
            unpack(searchable(mol).get_rdkit_fp_as_uint8array(`{"nBits":${bits}}`), bits),
        };
      case "maccs":
        return {
          features: numbered(MACCS_KEYS),
          values: (mol) => unpack(searchable(mol).get_maccs_fp_as_uint8array(), MACCS_KEYS),
        };
      default:
        return {
          features: descriptors.map((name) => ({
            name: `desc_${name}`,
            kind: "continuous",
            block,
          })),
          values(mol) {
            const all = readDescriptors(searchable(mol));
            return Float64Array.from(
              descriptors,
              (name) => all[DESCRIPTOR_KEYS[name]] ?? Number.NaN,
            );
          },
        };
    }
  });
}

/** RDKit's JSON breaks off at a value that is not finite, as it does for two * bonded together. */
const readDescriptors = (mol: Mol): Record<string, number> =>
  JSON.parse(mol.get_descriptors().replace(/:$/, ":null}"));

function unpack(bytes: Uint8Array, length: number): Uint8Array {
  const bits = new Uint8Array(length);
  for (let bit = 0; bit < length; bit++) bits[bit] = (bytes[bit >> 3] >> (bit & 7)) & 1;
  return bits;
}

function environments(mol: Mol, rdkit: Rdkit, { radius, chirality }: Completed): number[] {
  return morganHashes(readGraph(mol), {
    radius,
    massShift: (atom) => massShift(rdkit, atom),
    cipCodes: chirality ? readCipCodes(mol) : undefined,
  });
}

const masses = new Map<string, number>();

/** Only through the weight of a lone atom does RDKit tell the masses that it uses. */
function massShift(rdkit: Rdkit, { atomicNumber, isotope }: Atom): number {
  const [heavy, natural] = [isotope, ""].map((massNumber) => {
    const smiles = `[${massNumber}#${atomicNumber}]`;
    if (!masses.has(smiles)) masses.set(smiles, rdkit.read(smiles, {}, readDescriptors).amw);
    return masses.get(smiles) as number;
  });
  return heavy - natural;
}
