// From flags to materials featurizers.
import type { Featurizer, Frame } from "@matgpr/data";
import {
  COMPOSITION_FINGERPRINTS,
  CRYSTAL_FINGERPRINTS,
  composition,
  MATERIAL_FEATURIZERS,
  type MaterialKind,
  materialByHeader,
  mixture,
  SMILES_FINGERPRINTS,
} from "@matgpr/fingerprints";
import type { MaterialFlags } from "../flags/shared.ts";
import { usageError } from "../usage.ts";
import { splitAssignment } from "./values.ts";

const FLAGS = {
  composition: "formula",
  crystal: "structure",
  molecule: "smiles",
  polymer: "polymer",
} as const;
const FINGERPRINTS: Readonly<Record<MaterialKind, readonly string[]>> = {
  composition: COMPOSITION_FINGERPRINTS,
  crystal: CRYSTAL_FINGERPRINTS,
  molecule: SMILES_FINGERPRINTS,
  polymer: SMILES_FINGERPRINTS,
};

/** One input of the model: a column, the components of a mixture, or one column for each element. */
interface Material {
  readonly kind: MaterialKind;
  readonly columns: readonly string[];
  readonly weights?: readonly string[];
  readonly byElement?: boolean;
}

/** Featurizers for the columns that flags name, and for those `open` columns whose headers say what they hold. */
export function materialFeaturizers(
  frame: Frame,
  flags: MaterialFlags & { readonly kernel?: string },
  open: readonly string[],
): Featurizer[] {
  const materials = groupMixtures(frame, flags, findKinds(frame, flags, open));
  if (flags.element)
    materials.push({
      kind: "composition",
      columns: flags.element.map((column) => frame.resolve(column)),
      byElement: true,
    });
  const fingerprints = assignFingerprints(frame, flags, materials);
  const has = (...kinds: MaterialKind[]): boolean =>
    materials.some(({ kind }) => kinds.includes(kind));
  const basis = flags.weightPercent ? "weight" : flags.atomicPercent ? "atomic" : undefined;
  const { bits, radius, chirality, balance, total } = flags;
  if (basis && !has("composition"))
    throw usageError(`--${basis}-percent needs --formula or --element.`);
  if ((balance ?? total) !== undefined && !flags.element)
    throw usageError("--balance and --total need --element.");
  if ((bits ?? radius ?? chirality) !== undefined && !has("molecule", "polymer"))
    throw usageError("--bits, --radius and --chirality need --smiles or --polymer.");
  // That kernel is for fractions, and does poorly on statistics.
  const forCompositions = /^(composition|element[-_]fraction)$/i.test(flags.kernel ?? "")
    ? "fractions"
    : undefined;

  return materials.map((material) => {
    const { kind, columns, weights, byElement } = material;
    const options = {
      fingerprint:
        fingerprints.get(material) ?? (kind === "composition" ? forCompositions : undefined),
      cacheDir: flags.cache,
      ...(materials.some((other) => other !== material && other.kind === kind) && {
        prefix: columns[0],
      }),
      ...(kind === "composition" && { basis }),
      ...(byElement && { balance, total: total === undefined ? undefined : Number(total) }),
      ...((kind === "molecule" || kind === "polymer") && { bits, radius, chirality }),
    } as object;
    const create = (column: string): Featurizer => MATERIAL_FEATURIZERS[kind](column, options);
    if (weights) return mixture({ components: columns.map(create), weights });
    return byElement ? composition(columns, options) : create(columns[0]);
  });
}

function findKinds(
  frame: Frame,
  flags: MaterialFlags,
  open: readonly string[],
): Map<string, MaterialKind> {
  const kinds = new Map<string, MaterialKind>();
  for (const [kind, flag] of Object.entries(FLAGS) as [
    MaterialKind,
    (typeof FLAGS)[MaterialKind],
  ][]) {
    for (const column of (flags[flag] ?? []).map((name) => frame.resolve(name))) {
      if (kinds.has(column))
        throw usageError(
          `Column "${column}" is named as a material twice. Remove one of the flags.`,
        );
      kinds.set(column, kind);
    }
  }
  for (const column of open.filter((name) => !kinds.has(name))) {
    const kind = materialByHeader(frame, column);
    if (kind) kinds.set(column, kind);
  }
  return kinds;
}

/** Columns of one kind that have a --share make one mixture. */
function groupMixtures(
  frame: Frame,
  { share = [] }: MaterialFlags,
  kinds: ReadonlyMap<string, MaterialKind>,
): Material[] {
  const shares = new Map(share.map((text) => splitAssignment("--share", text, frame)));
  const stray = [...shares.keys()].find((column) => !kinds.has(column));
  if (stray !== undefined)
    throw usageError(
      `--share is for materials, and "${stray}" is none. Name it in --polymer or --smiles too.`,
    );
  const mixtures = [...new Set(kinds.values())].map((kind) => {
    const columns = [...shares.keys()].filter((column) => kinds.get(column) === kind);
    if (columns.length === 1)
      throw usageError(
        `A mixture needs a --share for each of its components, and only "${columns[0]}" has one.`,
      );
    return {
      kind,
      columns,
      weights: columns.map((column) => frame.resolve(shares.get(column) as string)),
    };
  });
  const single = [...kinds]
    .filter(([column]) => !shares.has(column))
    .map(([column, kind]) => ({ kind, columns: [column] }));
  return [...single, ...mixtures.filter(({ columns }) => columns.length > 0)];
}

/** A bare name goes to every material that has a fingerprint of that name; COLUMN=NAME overrides it. */
function assignFingerprints(
  frame: Frame,
  { fingerprint = [] }: MaterialFlags,
  materials: readonly Material[],
): Map<Material, string> {
  const assigned = new Map<Material, string>();
  for (const text of fingerprint.toSorted(
    (a, b) => Number(a.includes("=")) - Number(b.includes("=")),
  )) {
    const [column, written] = text.includes("=")
      ? splitAssignment("--fingerprint", text, frame)
      : [undefined, text];
    const name = written.toLowerCase();
    const takers = materials.filter(({ kind, columns }) =>
      column ? columns.includes(column) : FINGERPRINTS[kind].includes(name.split("+")[0]),
    );
    if (takers.length === 0) {
      const choices = [...new Set(materials.flatMap(({ kind }) => FINGERPRINTS[kind]))];
      const fix =
        column || choices.length === 0
          ? "Name the column in --formula, --structure, --smiles or --polymer"
          : `Choose from ${choices.join(", ")}`;
      throw usageError(`--fingerprint ${text} fits none of the materials. ${fix}.`);
    }
    for (const material of takers) assigned.set(material, name);
  }
  return assigned;
}
