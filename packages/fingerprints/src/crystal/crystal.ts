import type { Encoder } from "@matgpr/data";
import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { chooseFingerprint } from "../choice.ts";
import { type MaterialOptions, materialFeaturizer, materialFields } from "../material.ts";
import { CRYSTAL_FINGERPRINTS, type CrystalSettings, crystalDescriptor } from "./descriptor.ts";
import { structureInputs, structureText } from "./inputs.ts";
import type { StructureSource } from "./read/parse.ts";

export type CrystalFingerprintOptions = Partial<Omit<CrystalSettings, "kind">>;
export interface CrystalOptions extends CrystalFingerprintOptions, MaterialOptions {}

const settingFields = {
  fingerprint: z.pipe(
    z.prefault(z.string(), "lattice"),
    z.transform((name) => chooseFingerprint("crystal", name, CRYSTAL_FINGERPRINTS)),
  ),
  cell: z.prefault(z.enum(["primitive", "as-given"]), "primitive"),
  tolerance: z.prefault(z.number().check(z.gte(1e-6), z.lte(0.5)), 0.01),
};

/** Features of the crystals in a column of paths, files' texts or objects. */
export function crystal(column: string, options: CrystalOptions = {}): Encoder {
  validate(z.string(), column, "The column of crystal()");
  const schema = z.strictObject({ ...settingFields, ...materialFields });
  const { prefix, cacheDir, ...chosen } = validate(schema, options, "The options of crystal()");
  const settings = { kind: "crystal", ...chosen } as const;
  const fields = { ...settings, column, prefix };
  return materialFeaturizer({
    fields,
    columns: [column],
    noun: "structure",
    descriptor: crystalDescriptor(settings),
    siblings: () =>
      CRYSTAL_FINGERPRINTS.filter((name) => !name.includes("+")).map((fingerprint) =>
        crystal(column, { ...chosen, fingerprint, cacheDir }),
      ),
    inputs: (frame, control) => structureInputs(frame, column, control),
    prefix,
    cacheDir,
  });
}

/** The features of one crystal, by name. */
export async function crystalFingerprint(
  structure: StructureSource,
  options: CrystalFingerprintOptions = {},
): Promise<Record<string, number>> {
  const schema = z.strictObject(settingFields);
  const chosen = validate(schema, options, "The options of crystalFingerprint()");
  const { features, load } = crystalDescriptor({ kind: "crystal", ...chosen });
  const { values } = (await load())(structureText(structure));
  return Object.fromEntries(features.map(({ name }, index) => [name, values[index]]));
}
