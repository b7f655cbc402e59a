// From one SMILES to its canonical form and its fingerprint.
import type { Descriptor, Fingerprint } from "../descriptor.ts";
import { blocksOf } from "./blocks.ts";
import { KEEP_AROMATICITY } from "./graph-format.ts";
import type { Mol } from "./library.ts";
import { loadRdkit, type Rdkit } from "./rdkit.ts";
import { readRing, type Use } from "./ring.ts";
import {
  type Completed,
  completeSettings,
  type MoleculeFingerprintOptions,
  type PolymerFingerprintOptions,
  type SmilesSettings,
} from "./settings.ts";
import { cleanSmiles, stepsFor } from "./smiles.ts";

/** Describes molecules or repeat units, given as SMILES. */
export function smilesDescriptor(options: SmilesSettings): Descriptor {
  const settings = completeSettings(options);
  const blocks = blocksOf(settings);
  return {
    settings,
    features: blocks.flatMap(({ features }) => features),
    async load() {
      const rdkit = await loadRdkit();
      const describe = (mol: Mol, canonical: string): Fingerprint => ({
        canonical,
        values: concatenate(blocks.map((block) => block.values(mol, rdkit))),
      });
      return (text) => readMaterial(rdkit, text, settings, describe);
    },
  };
}

function readMaterial<Result>(
  rdkit: Rdkit,
  text: string,
  { repeatUnits, descriptors }: Completed,
  use: Use<Result>,
): Result {
  const smiles = cleanSmiles(text);
  // Descriptors count the stereocentres that are not marked, too.
  const steps = descriptors ? { assignStereo: true } : {};
  if (repeatUnits !== undefined) return readRing(rdkit, smiles, repeatUnits, steps, use);
  if (!descriptors)
    return rdkit.read(smiles, stepsFor(smiles), (mol) => use(mol, mol.get_smiles()));
  // The rings that RDKit counts in a cage depend on the order of its atoms.
  const canonical = rdkit.read(smiles, stepsFor(smiles), (mol) => mol.get_smiles());
  return rdkit.read(canonical, { ...stepsFor(canonical), ...steps, ...KEEP_AROMATICITY }, (mol) =>
    use(mol, canonical),
  );
}

function concatenate([first, second]: Fingerprint["values"][]): Fingerprint["values"] {
  if (!second) return first;
  const values = new Float64Array(first.length + second.length);
  values.set(first);
  values.set(second, first.length);
  return values;
}

async function canonicalForm(smiles: string, options: SmilesSettings): Promise<string> {
  const settings = completeSettings(options);
  return readMaterial(await loadRdkit(), smiles, settings, (_, canonical) => canonical);
}

/** RDKit's canonical SMILES: the same for every way of writing a molecule. */
export function canonicalSmiles(smiles: string): Promise<string> {
  return canonicalForm(smiles, { kind: "molecule" });
}

/** The canonical SMILES of the ring that stands in for a polymer: the same for every way of writing its unit. */
export function canonicalPolymerSmiles(
  repeatUnit: string,
  options: Pick<PolymerFingerprintOptions, "repeatUnits"> = {},
): Promise<string> {
  return canonicalForm(repeatUnit, { ...options, kind: "polymer" });
}

export interface NamedSmilesFingerprint extends Fingerprint {
  /** One for each value. */
  readonly names: readonly string[];
}

async function describeOne(
  smiles: string,
  options: SmilesSettings,
): Promise<NamedSmilesFingerprint> {
  const { features, load } = smilesDescriptor(options);
  return { ...(await load())(smiles), names: features.map(({ name }) => name) };
}

export function moleculeFingerprint(
  smiles: string,
  options: MoleculeFingerprintOptions = {},
): Promise<NamedSmilesFingerprint> {
  return describeOne(smiles, { ...options, kind: "molecule" });
}

export function polymerFingerprint(
  repeatUnit: string,
  options: PolymerFingerprintOptions = {},
): Promise<NamedSmilesFingerprint> {
  return describeOne(repeatUnit, { ...options, kind: "polymer" });
}
