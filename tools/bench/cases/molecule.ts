import { existsSync } from "node:fs";
import { join } from "node:path";
import { canonicalSmiles, type Featurizer, featurize, molecule, polymer, readTable } from "matgpr";
import { ROOT, SHARED } from "../../paths.ts";
import { type Case, time } from "../case.ts";
import { runPython } from "../python.ts";

type Columns = Partial<Record<"molecule" | "polymer", string[]>>;

function smilesCase(name: string, goal: number, load: () => Promise<Columns>): Case {
  async function run(): ReturnType<Case["run"]> {
    const columns = await load();
    // New featurizers each time, since they remember what they have described.
    const featurizers = (): Featurizer[] =>
      Object.keys(columns).map((kind) => (kind === "polymer" ? polymer : molecule)(kind));
    const seconds = await time(() => featurize(columns, featurizers(), { errors: "coerce" }));
    return {
      ours: { seconds },
      peers: JSON.parse(runPython("molecule.py", [], JSON.stringify(columns))),
    };
  }
  return { name, goal, run };
}

const readColumn = async (path: string, name: string): Promise<string[]> =>
  Array.from((await readTable(path)).array(name) as string[]);

/** Distinct molecules of everyday size: pairs from FreeSolv, joined at their first atoms. */
async function distinctMolecules(count: number): Promise<string[]> {
  const all = await readColumn(join(ROOT, "data", "freesolv.csv"), "smiles");
  const parts = all.filter((smiles) => /^C[CcNO]/.test(smiles));
  const found = new Map<string, string>();
  for (let pair = 0; found.size < count; pair++) {
    const [left, round] = [pair % parts.length, Math.floor(pair / parts.length)];
    const smiles = `C(${parts[left]})${parts[(left + round) % parts.length].slice(1)}`;
    found.set(await canonicalSmiles(smiles), smiles);
  }
  return [...found.values()];
}

const DIFFUSIVITY = join(SHARED, "data", "solvent-diffusivity.csv");
const ESOL = join(SHARED, "data", "esol.csv");

const publishedCases = [
  smilesCase("Morgan bits of the diffusivity table's polymers and solvents", 3, async () => ({
    polymer: await readColumn(DIFFUSIVITY, "Polymer Canonical SMILES"),
    molecule: await readColumn(DIFFUSIVITY, "Solvent Canonical SMILES"),
  })),
  smilesCase("Morgan bits of ESOL's 1,128 molecules", 1, async () => ({
    molecule: await readColumn(ESOL, "smiles"),
  })),
];

export const moleculeCases: Case[] = [
  ...(existsSync(SHARED) ? publishedCases : []),
  smilesCase("Morgan bits of 20,000 distinct molecules", 1, async () => ({
    molecule: await distinctMolecules(20_000),
  })),
];
