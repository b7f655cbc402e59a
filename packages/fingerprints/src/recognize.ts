// Telling from a column what materials it holds.
import {
  atomicNumber,
  type Featurizer,
  type Frame,
  isFormula,
  isNamedLikeAFormula,
  isPlaceholder,
  parseFormula,
} from "@matgpr/data";
import { MatgprError } from "@matgpr/linalg";
import { isElementHeader } from "./composition/headers.ts";
import { composition } from "./composition/index.ts";
import { crystal } from "./crystal/index.ts";
import type { MaterialOptions } from "./material.ts";
import { molecule, polymer } from "./molecule/index.ts";
import { isNamedLikeSmiles } from "./recognize-header.ts";

export type MaterialKind = "composition" | "crystal" | "molecule" | "polymer";

export const MATERIAL_FEATURIZERS: Readonly<
  Record<MaterialKind, (column: string, options?: MaterialOptions) => Featurizer>
> = {
  composition,
  crystal,
  molecule,
  polymer,
};

const SAMPLE_SIZE = 40;
const FEW_LABELS = 10;
/** Nothing but the atoms and marks of SMILES. This is only a sieve, which spares most columns the loading of RDKit. */
const SMILES = /^(\[[^[\]]{1,20}\]|Cl|Br|[BCNOPSFIbcnops*\d()=#$:/\\.%-])+$/;
const STRUCTURE =
  /^\s*data_|\ndata_|\.(cif|vasp|poscar)$|(^|[/\\])(POS|CONT)CAR[^/\\]*$|^\s*\{.*"lattice"/is;

/** Distinct values from all over a column. */
function sampleOf(frame: Frame, column: string): unknown[] {
  const distinct = [...new Set(Array.from(frame.column(column)))].filter(
    (cell) => !isPlaceholder(cell),
  );
  const stride = Math.ceil(distinct.length / SAMPLE_SIZE);
  return distinct
    .filter((_, index) => index % stride === 0)
    .map((cell) => (typeof cell === "string" ? cell.trim() : cell));
}

const most = (sample: readonly unknown[], fits: (text: string) => boolean): boolean =>
  2 * sample.filter((cell) => typeof cell === "string" && fits(cell)).length > sample.length;

/** A formula, or elements written in a way that is refused as ambiguous, such as Ti-6Al-4V. */
function isMeantAsFormula(text: string): boolean {
  try {
    parseFormula(text);
    return true;
  } catch (error) {
    if (!(error instanceof MatgprError)) throw error;
    if (error.code !== "ambiguous-formula") return false;
    const symbols = text.match(/[A-Z][a-z]?/g) ?? [];
    return symbols.length > 1 && symbols.every(atomicNumber);
  }
}

/** BCC reads as SMILES and P407 as a formula, but a column of a few such words holds neither. */
const areAbbreviations = (sample: readonly unknown[]): boolean =>
  sample.length <= FEW_LABELS && !most(sample, (text) => /[^A-Z\d]/.test(text));

/** Ids such as S12, and labels such as FCC+B2, may parse too. A formula has a small letter, or elements and counts alone. */
const isWrittenLikeAFormula = (text: string): boolean =>
  !/^[A-Z][a-z]?[ _-]?\d+$/.test(text) &&
  (/[a-z]/.test(text) ? isMeantAsFormula(text) : /\d/.test(text) && isFormula(text));

function smilesKind(sample: readonly unknown[]): MaterialKind | undefined {
  if (!most(sample, (text) => text.length < 10_000 && /[a-z]/i.test(text) && SMILES.test(text)))
    return undefined;
  return most(sample, (text) => text.includes("*")) ? "polymer" : "molecule";
}

/** The kind of material in a column whose header says formula, composition or SMILES, if most of its values agree. */
export function materialByHeader(frame: Frame, column: string): MaterialKind | undefined {
  if (isNamedLikeSmiles(column)) return smilesKind(sampleOf(frame, column));
  return isNamedLikeAFormula(column) && most(sampleOf(frame, column), isMeantAsFormula)
    ? "composition"
    : undefined;
}

/** The kind of material that a column seems to hold, whatever its header; or "element" for the amounts of one. */
export async function guessMaterial(
  frame: Frame,
  column: string,
): Promise<MaterialKind | "element" | undefined> {
  const headed = materialByHeader(frame, column);
  if (headed) return headed;
  const sample = sampleOf(frame, column);
  const holdsAmounts = sample.some(
    (cell) => typeof cell === "number" || /^([\d.]+$|bal)/i.test(String(cell)),
  );
  if (holdsAmounts && isElementHeader(column, frame.names)) return "element";
  const isObject = (cell: unknown): boolean =>
    typeof cell === "object" && cell !== null && "lattice" in cell;
  if (sample.some(isObject) || most(sample, (text) => STRUCTURE.test(text))) return "crystal";
  if (areAbbreviations(sample)) return undefined;
  // CCO and CO read either way. SMILES give themselves away by their bonds, rings and small letters.
  const smiles = most(sample, (text) => /[=#*@]|^[cnos]|[^A-Z][cnos]|CC/.test(text))
    ? smilesKind(sample)
    : undefined;
  return smiles ?? (most(sample, isWrittenLikeAFormula) ? "composition" : undefined);
}
