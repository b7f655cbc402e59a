// The options of molecule and polymer fingerprints, and their defaults.
import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { chooseFingerprint, optionError } from "../choice.ts";

export const SMILES_FINGERPRINTS = [
  "morgan",
  "rdkit",
  "maccs",
  "descriptors",
  "morgan+descriptors",
  "rdkit+descriptors",
  "maccs+descriptors",
  "morgan_counts",
  "morgan_counts+descriptors",
] as const;

export type SmilesFingerprint = (typeof SMILES_FINGERPRINTS)[number];

/** The default ten, under the names that Python's RDKit gives them, with their keys in this build. */
const USUAL_DESCRIPTORS = {
  MolWt: "amw",
  MolLogP: "CrippenClogP",
  TPSA: "tpsa",
  NumHAcceptors: "NumHBA",
  NumHDonors: "NumHBD",
  NumRotatableBonds: "NumRotatableBonds",
  RingCount: "NumRings",
  FractionCSP3: "FractionCSP3",
  HeavyAtomCount: "NumHeavyAtoms",
  MolMR: "CrippenMR",
} as const;

/** Chi2v and Chi2n are left out: this build gives the values of Chi3v and Chi3n for them. */
export const DESCRIPTOR_KEYS = {
  ...USUAL_DESCRIPTORS,
  ExactMolWt: "exactmw",
  NOCount: "lipinskiHBA",
  NHOHCount: "lipinskiHBD",
  NumHeteroatoms: "NumHeteroatoms",
  NumAmideBonds: "NumAmideBonds",
  NumAromaticRings: "NumAromaticRings",
  NumAliphaticRings: "NumAliphaticRings",
  NumSaturatedRings: "NumSaturatedRings",
  NumHeterocycles: "NumHeterocycles",
  NumAromaticHeterocycles: "NumAromaticHeterocycles",
  NumSaturatedHeterocycles: "NumSaturatedHeterocycles",
  NumAliphaticHeterocycles: "NumAliphaticHeterocycles",
  NumSpiroAtoms: "NumSpiroAtoms",
  NumBridgeheadAtoms: "NumBridgeheadAtoms",
  NumAtomStereoCenters: "NumAtomStereoCenters",
  NumUnspecifiedAtomStereoCenters: "NumUnspecifiedAtomStereoCenters",
  LabuteASA: "labuteASA",
  Chi0v: "chi0v",
  Chi1v: "chi1v",
  Chi3v: "chi3v",
  Chi4v: "chi4v",
  Chi0n: "chi0n",
  Chi1n: "chi1n",
  Chi3n: "chi3n",
  Chi4n: "chi4n",
  HallKierAlpha: "hallKierAlpha",
  Kappa1: "kappa1",
  Kappa2: "kappa2",
  Kappa3: "kappa3",
  Phi: "Phi",
} as const;

export type MolecularDescriptor = keyof typeof DESCRIPTOR_KEYS;

export interface MoleculeFingerprintOptions {
  /** Left out, it is "morgan", and in the default model "morgan+descriptors". */
  readonly fingerprint?:
    | SmilesFingerprint
    | `descriptors+${"morgan" | "morgan_counts" | "rdkit" | "maccs"}`;
  /** The length of Morgan and RDKit fingerprints: 1024 by default. MACCS always has 167. */
  readonly bits?: number;
  /** How many bonds a Morgan environment reaches: 2 by default. */
  readonly radius?: number;
  /** Whether Morgan environments tell R from S, and cis from trans. Not by default. */
  readonly chirality?: boolean;
  /** For fingerprints with descriptors: which ones. */
  readonly descriptors?: readonly MolecularDescriptor[];
}

export interface PolymerFingerprintOptions extends MoleculeFingerprintOptions {
  /** The least number of units in the ring that stands in for the chain: 3 by default. */
  readonly repeatUnits?: number;
}

export interface SmilesSettings extends PolymerFingerprintOptions {
  readonly kind: "molecule" | "polymer";
}

const count = (least: number, most: number): z.ZodMiniOptional<z.ZodMiniInt> =>
  z.optional(z.int().check(z.gte(least), z.lte(most)));

const moleculeFields = {
  fingerprint: z.optional(z.string()),
  bits: count(1, 65_536),
  radius: count(0, 16),
  chirality: z.optional(z.boolean()),
  descriptors: z.optional(
    z.array(z.enum(Object.keys(DESCRIPTOR_KEYS) as MolecularDescriptor[])).check(z.minLength(1)),
  ),
};

export const smilesFields = {
  molecule: moleculeFields,
  polymer: { ...moleculeFields, repeatUnits: count(1, 100) },
};

export type Completed = Required<Omit<SmilesSettings, "descriptors" | "repeatUnits">> &
  SmilesSettings;

/** Checks the options, and fills in their defaults. */
export function completeSettings({ kind, ...options }: SmilesSettings): Completed {
  validate(z.enum(["molecule", "polymer"]), kind, "The kind of SMILES");
  validate(z.strictObject(smilesFields[kind]), options, `The ${kind} options`);
  const fingerprint = chooseFingerprint(kind, options.fingerprint ?? "morgan", SMILES_FINGERPRINTS);
  const { bits = 1024, radius = 2, chirality = false } = options;
  const { descriptors, repeatUnits = 3 } = options;
  const hasDescriptors = fingerprint.endsWith("descriptors");
  if (descriptors && !hasDescriptors) {
    throw optionError(
      `The fingerprint "${fingerprint}" has no descriptors. Choose "${fingerprint}+descriptors", or leave them out.`,
    );
  }
  const names = descriptors ?? (Object.keys(USUAL_DESCRIPTORS) as MolecularDescriptor[]);
  return {
    kind,
    fingerprint,
    bits,
    radius,
    chirality,
    ...(hasDescriptors && { descriptors: [...new Set(names)] }),
    ...(kind === "polymer" && { repeatUnits }),
  };
}
