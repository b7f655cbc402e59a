// What is checked before a text reaches RDKit, which accepts too much and has no limits of its own.
import { isPlaceholder, quote } from "@matgpr/data";
import { MatgprError } from "@matgpr/linalg";
import type { Steps } from "./rdkit.ts";

const MOST_CHARACTERS = 5000;
/** RDKit recurses along chains, and its stack ends at 670 atoms. Fluorine continues none, and is not counted. */
export const MOST_ATOMS = 600;
export const MOST_RINGS = 150;

const FOREIGN = /[^A-Za-z0-9()[\]=#$:/\\.%@+*<>-]/u;
/** Soft hyphens and zero-width spaces, which come along from web pages. */
const INVISIBLE = /\p{Cf}/gu;
const BRACKET_ATOM = /\[[^[\]]*\]/g;
const HYDROGEN_ATOM = /\[\d*(H(?![a-z])|#1(?!\d))/;

export const smilesError = (message: string): MatgprError =>
  new MatgprError(message, { code: "invalid-smiles" });

/** The SMILES without outer spaces and atom-map numbers, which say nothing about the material. */
export function cleanSmiles(text: string): string {
  if (typeof text !== "string") throw smilesError(`A SMILES must be text, got ${quote(text)}.`);
  const smiles = text.replace(INVISIBLE, "").trim();
  if (isPlaceholder(smiles)) throw smilesError("The SMILES is missing. Fill it in.");
  checkLimit(smiles.length, MOST_CHARACTERS, "characters");
  const foreign = FOREIGN.exec(smiles);
  if (foreign) {
    const place = `at position ${foreign.index + 1}`;
    throw smilesError(
      /\s/.test(foreign[0])
        ? `The SMILES has a space ${place}. Remove it, with any name after it; "." joins the parts of a salt.`
        : `${quote(foreign[0])} ${place} is no part of SMILES. Correct it.`,
    );
  }
  const outline = smiles.replace(BRACKET_ATOM, "*");
  const ringEnds = outline.match(/%\(\d+\)|%\d\d|\d/g)?.length ?? 0;
  checkSize(outline.match(/[*BCNOPSIbcnops]/g)?.length ?? 0, Math.floor(ringEnds / 2));
  return smiles.replace(/:\d+\]/g, "]");
}

export function checkSize(atoms: number, rings: number, subject?: string, fix?: string): void {
  checkLimit(atoms, MOST_ATOMS, "atoms", subject, fix);
  checkLimit(rings, MOST_RINGS, "rings", subject, fix);
}

function checkLimit(
  count: number,
  most: number,
  unit: string,
  subject = "The structure",
  fix = "Use a smaller part of it, such as a repeat unit.",
): void {
  if (count <= most) return;
  throw new MatgprError(`${subject} has ${count} ${unit}, and the limit is ${most}. ${fix}`, {
    code: "too-large",
  });
}

/** Leaves out the steps that this SMILES gives no work to. They are over a third of RDKit's time. */
export const stepsFor = (smiles: string): Steps => ({
  removeHs: HYDROGEN_ATOM.test(smiles),
  assignStereo: /[@/\\]/.test(smiles),
});
