export {
  canonicalPolymerSmiles,
  canonicalSmiles,
  moleculeFingerprint,
  type NamedSmilesFingerprint,
  polymerFingerprint,
  smilesDescriptor,
} from "./descriptor.ts";
export { type DrawMoleculeOptions, drawMolecule } from "./draw.ts";
export { type MoleculeOptions, molecule, type PolymerOptions, polymer } from "./featurizers.ts";
export { locateRdkit, type RdkitFiles } from "./library.ts";
export { readSdf, type SdfOptions } from "./sdf.ts";
export {
  type MolecularDescriptor,
  type MoleculeFingerprintOptions,
  type PolymerFingerprintOptions,
  SMILES_FINGERPRINTS,
  type SmilesFingerprint,
  type SmilesSettings,
} from "./settings.ts";
