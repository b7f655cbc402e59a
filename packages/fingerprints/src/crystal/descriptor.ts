import type { Descriptor, Fingerprint } from "../descriptor.ts";
import { ENVIRONMENT_FEATURES, environmentFingerprint } from "./environment-fingerprint.ts";
import { crystalIdentity } from "./identity.ts";
import { LATTICE_FEATURES, latticeFingerprint } from "./lattice-fingerprint.ts";
import { primitiveCell } from "./primitive.ts";
import { readDraft } from "./read/parse.ts";
import { buildInSpaceGroup } from "./read/setting.ts";
import { standardLattice } from "./standard-cell.ts";
import { loadSymmetry, type Symmetry } from "./symmetry.ts";

export const CRYSTAL_FINGERPRINTS = [
  "lattice",
  "environment",
  "lattice+environment",
  "environment+lattice",
] as const;

export interface CrystalSettings {
  readonly kind: "crystal";
  /** "lattice", the default, describes the cell; "environment" what surrounds each atom. */
  readonly fingerprint: (typeof CRYSTAL_FINGERPRINTS)[number];
  /** The cell that "lattice" describes: the standard "primitive" one by default. */
  readonly cell: "primitive" | "as-given";
  /** How far, in Å, an atom may be from where symmetry would put it. 0.01 by default. */
  readonly tolerance: number;
}

export function crystalDescriptor(settings: CrystalSettings): Descriptor {
  return {
    settings,
    features: settings.fingerprint.split("+").flatMap((block) =>
      (block === "lattice" ? LATTICE_FEATURES : ENVIRONMENT_FEATURES).map((name) => ({
        name,
        kind: "continuous",
        block,
      })),
    ),
    async load() {
      const symmetry = await loadSymmetry();
      return (text) => describe(text, settings, symmetry);
    },
  };
}

function describe(
  text: string,
  { fingerprint, cell, tolerance }: CrystalSettings,
  symmetry: Symmetry,
): Fingerprint {
  const draft = readDraft(text);
  const structure = "spaceGroup" in draft ? buildInSpaceGroup(draft, symmetry) : draft;
  const primitive = primitiveCell(structure, tolerance);
  const values = fingerprint.split("+").flatMap((block) => {
    // The primitive cell would be quicker, but it snaps atoms that nearly repeat.
    if (block === "environment") return environmentFingerprint(structure);
    return latticeFingerprint(
      structure,
      cell === "as-given" ? structure.lattice : standardLattice(primitive, symmetry, tolerance),
    );
  });
  return { values: Float64Array.from(values), canonical: crystalIdentity(primitive) };
}
