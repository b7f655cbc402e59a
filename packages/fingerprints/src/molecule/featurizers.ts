import type { Encoder } from "@matgpr/data";
import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { type MaterialOptions, materialFeaturizer, materialFields } from "../material.ts";
import { smilesDescriptor } from "./descriptor.ts";
import {
  type Completed,
  completeSettings,
  DESCRIPTOR_KEYS,
  type MolecularDescriptor,
  type MoleculeFingerprintOptions,
  type PolymerFingerprintOptions,
  type SmilesSettings,
  smilesFields,
} from "./settings.ts";

export interface MoleculeOptions extends MoleculeFingerprintOptions, MaterialOptions {}
export interface PolymerOptions extends PolymerFingerprintOptions, MaterialOptions {}

/** Features of the molecules in a column of SMILES. */
export function molecule(column: string, options: MoleculeOptions = {}): Encoder {
  return smilesFeaturizer("molecule", column, options);
}

/** Features of the polymers in a column of repeat units, such as `*CC(*)c1ccccc1`. */
export function polymer(column: string, options: PolymerOptions = {}): Encoder {
  return smilesFeaturizer("polymer", column, options);
}

function smilesFeaturizer(
  kind: SmilesSettings["kind"],
  column: string,
  options: PolymerOptions,
): Encoder {
  validate(z.string(), column, `The ${kind} column`);
  validate(
    z.strictObject({ ...smilesFields[kind], ...materialFields }),
    options,
    `The ${kind} options`,
  );
  const { prefix: chosen, cacheDir, ...rest } = options;
  const settings = completeSettings({ ...rest, kind });
  const prefix = chosen ?? `${kind}_${settings.fingerprint.replace("+", "_")}`;
  const isOpen = options.fingerprint === undefined;
  const fields = isOpen
    ? { ...rest, kind, column, prefix: chosen }
    : { ...settings, column, prefix };
  return materialFeaturizer({
    fields,
    columns: [column],
    noun: kind === "polymer" ? "repeat unit" : "SMILES",
    descriptor: smilesDescriptor(settings),
    siblings: () => [
      smilesFeaturizer(kind, column, {
        ...options,
        fingerprint: "descriptors",
        descriptors: Object.keys(DESCRIPTOR_KEYS) as MolecularDescriptor[],
      }),
    ],
    recommended: () =>
      isOpen
        ? smilesFeaturizer(kind, column, { ...options, fingerprint: "morgan+descriptors" })
        : undefined,
    tellApart: (first, second) => adviceOnTwins(settings, first, second),
    prefix,
    cacheDir,
  });
}

function adviceOnTwins(
  { fingerprint, chirality }: Completed,
  first: string,
  second: string,
): string | undefined {
  const flatten = (smiles: string): string => smiles.replace(/[@/\\[\]H]/g, "");
  const areStereoisomers = /[@/\\]/.test(first + second) && flatten(first) === flatten(second);
  if (areStereoisomers && !fingerprint.startsWith("morgan"))
    return "Choose morgan with the fingerprint option, and add the chirality option.";
  if (areStereoisomers) return chirality ? undefined : "Add the chirality option.";
  return fingerprint === "morgan_counts+descriptors"
    ? "Use a larger radius or more bits."
    : "Choose morgan_counts+descriptors with the fingerprint option.";
}
