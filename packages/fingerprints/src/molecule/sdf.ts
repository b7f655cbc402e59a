// Structure-data files as tables.
import { type Bytes, checkFileSize, formatCsv, parseCsv, type Table } from "@matgpr/data";
import { MatgprError } from "@matgpr/linalg";
import { loadRdkit, type Rdkit } from "./rdkit.ts";
import { checkSize, smilesError } from "./smiles.ts";

const fileError = (message: string, cause?: unknown): MatgprError =>
  new MatgprError(message, { code: "invalid-sdf", cause });

/**
 * Reads an SDF or a molfile, from its text or its bytes. Each record gives a row: its canonical `smiles`,
 * its `title` and its fields. If a structure cannot be read, `smiles_error` says why.
 */
export async function readSdf(source: string | Bytes): Promise<Table> {
  const text = (await toText(source))
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .trimEnd();
  if (!/^M {2}END/m.test(text))
    throw fileError(
      'No structure ends in "M  END". Pass the text or bytes of an SDF, not its path.',
    );
  const [{ SDFileParser }, rdkit] = await Promise.all([import("openchemlib"), loadRdkit()]);
  const whole = text.endsWith("$$$$") ? `${text}\n` : `${text}\n\n$$$$\n`;
  // Given null, as its types forbid and its manual asks, the parser finds the names of all fields.
  const fields = [...new SDFileParser(whole, null as never).getFieldNames(2 ** 31 - 1)];

  const own: Record<string, (string | null)[]> = { smiles: [], title: [], smiles_error: [] };
  const values = fields.map((): (string | null)[] => []);
  for (const parser = new SDFileParser(whole, fields); parser.next(); ) {
    const molfile = parser.getNextMolFile();
    const [smiles, reason] = attemptSmiles(rdkit, molfile);
    own.smiles.push(smiles);
    own.smiles_error.push(reason);
    own.title.push(molfile.slice(0, molfile.indexOf("\n")).trim() || null);
    values.forEach((cells, field) => cells.push(parser.getFieldData(field)?.trim() || null));
  }

  const columns = Object.entries(own).filter(
    ([name, cells]) => name === "smiles" || cells.some(Boolean),
  );
  const taken = new Set(columns.map(([name]) => name));
  fields.forEach((name, field) =>
    columns.push([taken.has(name.toLowerCase()) ? `${name}_field` : name, values[field]]),
  );
  // Fields are text. Through CSV they become numbers and gaps by the same rules as in any table.
  return parseCsv(formatCsv(Object.fromEntries(columns)), {
    delimiter: ",",
    headerLine: 1,
    name: "the SDF",
  });
}

async function toText(source: string | Bytes): Promise<string> {
  const blob = new Blob([source as BlobPart]);
  checkFileSize(blob.size, "The SDF");
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await blob.arrayBuffer());
  } catch (cause) {
    throw fileError(
      "The SDF is not UTF-8. Save it as UTF-8, or decode it and pass the text.",
      cause,
    );
  }
}

function attemptSmiles(
  rdkit: Rdkit,
  molfile: string,
): [smiles: string | null, reason: string | null] {
  try {
    const counts =
      /^M {2}V30 COUNTS +(\d+) +(\d+)/m.exec(molfile) ?? /^(?:.*\n){3}(.{3})(.{3})/.exec(molfile);
    const [atoms, bonds] = [Number(counts?.[1]), Number(counts?.[2])];
    if (!(atoms > 0 && bonds >= 0))
      throw smilesError("The record's fourth line counts no atoms. Check its three header lines.");
    // Up to two atoms in three may be hydrogens, which reading removes.
    checkSize(Math.floor(atoms / 3), bonds - atoms + 1);
    return rdkit.read(molfile, { removeHs: true }, (mol) => {
      checkSize(mol.get_num_atoms(), 0);
      return [mol.get_smiles(), null];
    });
  } catch (error) {
    if (error instanceof MatgprError) return [null, error.message];
    throw error;
  }
}
