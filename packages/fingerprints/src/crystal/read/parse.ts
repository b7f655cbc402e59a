import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { withPlainLineEnds } from "../../text.ts";
import { structureText } from "../inputs.ts";
import { type Structure, structureError } from "../structure.ts";
import { loadSymmetry } from "../symmetry.ts";
import { readCif } from "./cif.ts";
import { checkTextSize } from "./limits.ts";
import { type PlainStructure, readJson } from "./object.ts";
import { readPoscar } from "./poscar.ts";
import { buildInSpaceGroup, type Unexpanded } from "./setting.ts";

/** The text or bytes of a CIF, POSCAR or JSON file; in Node its path; or an object. */
export type StructureSource =
  | string
  | Uint8Array
  | ArrayBuffer
  | PlainStructure
  | { readonly lattice: object; readonly sites: readonly object[] };

/** Every site of the cell as it is written. `block` names one data block of a CIF that has several. */
export async function parseStructure(
  source: StructureSource,
  options: { readonly block?: string } = {},
): Promise<Structure> {
  const schema = z.strictObject({ block: z.optional(z.string()) });
  const { block } = validate(schema, options, "The options of parseStructure()");
  const draft = readDraft(structureText(source), block);
  return "spaceGroup" in draft ? buildInSpaceGroup(draft, await loadSymmetry()) : draft;
}

/** Reads as far as is possible without the symmetry library. The content tells the format. */
export function readDraft(written: string, block?: string): Structure | Unexpanded {
  checkTextSize(written.length);
  const text = withPlainLineEnds(written.replace(/^\ufeff/, ""));
  if (!text.trim()) throw structureError("The structure is empty. Give a file that has one.");
  if (text.slice(0, 100).includes("\0"))
    throw structureError(
      "The structure is compressed, binary or UTF-16. Save it as plain UTF-8 text.",
    );
  if (/^\s*\{\s*["'}]/.test(text)) return readJson(text.trim());
  if (/(^|\s)_(cell|atom_site)[._]/i.test(text)) return readCif(text, block);
  const structure = readPoscar(text);
  if (structure) return structure;
  throw structureError(
    "This is not a CIF, a POSCAR or a structure in JSON. Convert it to one of those.",
  );
}
