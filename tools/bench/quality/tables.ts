// The tables that accuracy is measured on.
import { join } from "node:path";
import { canonicalPolymerSmiles, readTable, type Table } from "matgpr";
import { ROOT, SHARED } from "../../paths.ts";

export interface Task {
  readonly name: string;
  readonly path: string;
  readonly target: string;
  /** By default every other column. Formulas and SMILES get the default fingerprints. */
  readonly inputs?: readonly string[];
  readonly except?: readonly string[];
  readonly keep?: (row: Record<string, unknown>) => boolean;
  /** No choice of the default model was made on these. */
  readonly unseen?: boolean;
}

const published = (file: string): string => join(SHARED, "data", file);
const demo = (file: string): string => join(ROOT, "data", file);

const POLYMER = "Polymer Canonical SMILES";
const PAIR = [POLYMER, "Solvent Canonical SMILES"];
const LIPIDS = {
  path: published("lipid-nanoparticles.csv"),
  inputs: [
    "Drug_input_(µg/well)",
    "Solid_lipid",
    "Solid_lipid_input_(µg/well)",
    "Liquid_lipid_input_(µg/well)",
    "Surfactant_input",
  ],
};
const ALLOY = ["FORMULA", "PROPERTY: Processing method"];

export const TASKS: readonly Task[] = [
  { name: "Solar cells", path: published("opv.csv"), target: "PCE", except: ["#Sno."] },
  { name: "Concrete", path: demo("concrete.csv"), target: "compressive_strength" },
  { name: "Crossed barrel", path: published("crossed-barrel.csv"), target: "toughness" },
  { name: "Lipids, drug loading", ...LIPIDS, target: "Drug_loading" },
  { name: "Lipids, encapsulation", ...LIPIDS, target: "Encapsulation_efficiency" },
  { name: "Lipids, diameter", ...LIPIDS, target: "Particle_diameter_(nm)" },
  { name: "Steels", path: published("steels-yield.csv"), target: "target" },
  { name: "Band gaps", path: published("expt-gap.csv"), target: "target" },
  { name: "Formation energies", path: demo("formation-energies.csv"), target: "formation_energy" },
  {
    name: "Solubility",
    path: published("esol.csv"),
    target: "measured log solubility in mols per litre",
    inputs: ["smiles"],
  },
  {
    name: "Diffusivity",
    path: published("solvent-diffusivity.csv"),
    target: "Target Diffusivity Value(log10)",
    inputs: [...PAIR, "Temperature", "Weight Fraction of Solvent"],
    keep: (row) => row["Experimental Selector"] === 1,
  },
  { name: "Silver nanoparticles", path: published("agnp.csv"), target: "loss", unseen: true },
  {
    name: "COF selectivity",
    path: published("cof-xe-kr.csv"),
    target: "gcmc_y",
    except: ["COFs", "henry_y"],
    unseen: true,
  },
  {
    name: "Alloys, yield strength",
    path: published("mpea.csv"),
    target: "PROPERTY: YS (MPa)",
    inputs: [...ALLOY, "PROPERTY: Type of test", "PROPERTY: Test temperature ($^\\circ$C)"],
    unseen: true,
  },
  {
    name: "Alloys, hardness",
    path: published("mpea.csv"),
    target: "PROPERTY: HV",
    inputs: ALLOY,
    unseen: true,
  },
  {
    name: "Hydration energy",
    path: demo("freesolv.csv"),
    target: "expt",
    inputs: ["smiles"],
    unseen: true,
  },
  {
    name: "Sorption",
    path: published("solvent-sorption.csv"),
    target: "Uptake Sorption(log10)",
    unseen: true,
  },
];

export interface OpenTask extends Task {
  readonly table: Table;
  readonly inputs: readonly string[];
}

/** Leaves out rows with a gap, and repeat units that make no chain. */
export async function openTask(task: Task): Promise<OpenTask> {
  const { path, target, except = [], keep = () => true } = task;
  const all = await readTable(path);
  const { inputs = all.columnNames((name) => name !== target && !except.includes(name)) } = task;
  const rows = all.objects() as Record<string, unknown>[];
  const broken = new Set<unknown>();
  for (const unit of new Set(inputs.includes(POLYMER) ? rows.map((row) => row[POLYMER]) : []))
    await canonicalPolymerSmiles(String(unit)).catch(() => broken.add(unit));
  const usable = rows.flatMap((row, index) =>
    keep(row) &&
    !broken.has(row[POLYMER]) &&
    [target, ...inputs].every((name) => row[name] !== null)
      ? index
      : [],
  );
  return { ...task, inputs, table: all.select(...inputs, target).reify(usable) };
}
