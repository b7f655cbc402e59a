import { MatgprError, validate } from "@matgpr/linalg";
import type { Molecule } from "openchemlib";
import * as z from "zod/mini";
import { cleanSmiles } from "./smiles.ts";

export interface DrawMoleculeOptions {
  /** In pixels: 300 by 200 by default. */
  readonly width?: number;
  readonly height?: number;
  /** Shrinks the picture to fit the molecule. */
  readonly crop?: boolean;
}

const pixels = z.optional(z.int().check(z.gte(16), z.lte(10_000)));
const schema = z.strictObject({ width: pixels, height: pixels, crop: z.optional(z.boolean()) });

/** The skeletal formula of a molecule or a repeat unit, as SVG. */
export async function drawMolecule(
  smiles: string,
  options: DrawMoleculeOptions = {},
): Promise<string> {
  const {
    width = 300,
    height = 200,
    crop = false,
  } = validate(schema, options, "The drawing options");
  const drawn = await parse(cleanSmiles(smiles));
  // Without an id, it would number its drawings in the order in which they are made.
  return drawn.toSVG(width, height, "molecule", {
    autoCrop: crop,
    suppressChiralText: true,
    suppressCIPParity: true,
    suppressESR: true,
    noStereoProblem: true,
  });
}

async function parse(smiles: string): Promise<Molecule> {
  const openchemlib = await import("openchemlib");
  try {
    // A * would make it a search pattern, drawn without hydrogens. A "?" is an atom of no element.
    const parsed = openchemlib.Molecule.fromSmiles(smiles.replace(/\[\d*\*\]|\*/g, "[?]"));
    for (let atom = 0; atom < parsed.getAllAtoms(); atom++)
      if (parsed.getAtomicNo(atom) === 0) parsed.setAtomCustomLabel(atom, "*");
    return parsed;
  } catch (cause) {
    const reason = String((cause as Error).message).replace(/^.*SmilesParser: |\.$/g, "");
    throw new MatgprError(`The SMILES cannot be drawn: ${reason}. Correct it.`, {
      code: "invalid-smiles",
      cause,
    });
  }
}
