export {
  type CrystalFingerprintOptions,
  type CrystalOptions,
  crystal,
  crystalFingerprint,
} from "./crystal.ts";
export { CRYSTAL_FINGERPRINTS, type CrystalSettings, crystalDescriptor } from "./descriptor.ts";
export type { PlainStructure } from "./read/object.ts";
export { parseStructure, type StructureSource } from "./read/parse.ts";
export type { Structure } from "./structure.ts";
export { setSymmetryWasm } from "./symmetry.ts";
