// Structure-data files as tables.
import {
  type Bytes,
  checkCellCount,
  checkFileSize,
  formatCsv,
  parseCsv,
  type Table,
} from "@matgpr/data";
import { type Control, checkOptionNames, checkpoint, MatgprError } from "@matgpr/linalg";
import { loadRdkit, type Rdkit } from "./rdkit.ts";
import { sdfError, splitRecords } from "./sdf-records.ts";
import { checkSize, smilesError } from "./smiles.ts";

export interface SdfOptions extends Control {
  /** Of bytes: "utf-8" by default. */
  readonly encoding?: string;
}

const SPLIT = "Split it into parts";

/**
 * Reads an SDF or a molfile, from its text or its bytes. Each record gives a row: its canonical `smiles`,
 * its `title` and its fields. If a structure cannot be read, `smiles_error` says why.
 */
export async function readSdf(
  source: string | Bytes,
  { encoding = "utf-8", ...control }: SdfOptions = {},
): Promise<Table> {
  checkOptionNames(control, ["signal", "onProgress"], "readSdf");
  const records = splitRecords(await toText(source, encoding));
  const names = new Set(records.flatMap(({ fields }) => [...fields.keys()]));
  checkCellCount(records.length, names.size, "The SDF", SPLIT);
  const rdkit = await loadRdkit();
  const structures: ReturnType<typeof attemptSmiles>[] = [];
  for (const { molfile } of records) {
    const done = structures.push(attemptSmiles(rdkit, molfile));
    await checkpoint(control, { stage: "featurize", fraction: done / records.length });
  }

  const columns = Object.entries({
    smiles: structures.map(([smiles]) => smiles),
    title: records.map(({ title }) => title),
    smiles_error: structures.map(([, reason]) => reason),
  }).filter(([name, cells]) => name === "smiles" || cells.some(Boolean));
  const taken = new Set(columns.map(([name]) => name));
  for (const name of names) {
    const cells = records.map(({ fields }) => fields.get(name) ?? null);
    columns.push([taken.has(name.toLowerCase()) ? `${name}_field` : name, cells]);
  }
  // Fields are text. Through CSV they become numbers and gaps by the same rules as in any table.
  return parseCsv(formatCsv(Object.fromEntries(columns)), {
    delimiter: ",",
    headerLine: 1,
    name: "the SDF",
  });
}

async function toText(source: string | Bytes, encoding: string): Promise<string> {
  const blob = new Blob([source as BlobPart]);
  checkFileSize(blob.size, "The SDF", SPLIT);
  if (typeof source === "string") return blob.text();
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(await blob.arrayBuffer());
  } catch (cause) {
    throw sdfError(
      `The SDF is not ${encoding.toUpperCase()} text. Save it as UTF-8, or name its encoding, ` +
        'such as "windows-1252", in the encoding option.',
      cause,
    );
  }
}

function attemptSmiles(
  rdkit: Rdkit,
  molfile?: string,
): [smiles: string | null, reason: string | null] {
  try {
    if (!molfile) throw smilesError('The record has no line "M  END". The file may be cut short.');
    const counts =
      /^M {2}V30 COUNTS +(\d+) +(\d+)/m.exec(molfile) ?? /^(?:.*\n){3}(.{3})(.{3})/.exec(molfile);
    const [atoms, bonds] = [Number(counts?.[1]), Number(counts?.[2])];
    if (!(atoms > 0 && bonds >= 0))
      throw smilesError("The record's fourth line counts no atoms. Check its three header lines.");
    // Up to two atoms in three may be hydrogens, which reading removes.
    checkSize(Math.floor(atoms / 3), bonds - atoms + 1);
    // Unless it is strict, RDKit reads an unknown symbol as *.
    return rdkit.read(molfile, { removeHs: true, strictParsing: true }, (mol) => {
      checkSize(mol.get_num_atoms(), 0);
      return [mol.get_smiles(), null];
    });
  } catch (error) {
    if (error instanceof MatgprError) return [null, error.message];
    throw error;
  }
}
