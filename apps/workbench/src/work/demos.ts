// Tables to try the page on. data/README.md credits them.
import concrete from "../../../../data/concrete.csv?url";
import mixes from "../../../../data/concrete-candidates.csv?url";
import formation from "../../../../data/formation-energies.csv?url";
import freesolv from "../../../../data/freesolv.csv?url";
import type { Direction } from "../settings.ts";
import type { Work } from "./store.ts";

export interface Demo extends Pick<Work, "space"> {
  readonly title: string;
  readonly about: string;
  readonly credit: string;
  /** Addresses by name: the measurements, and then any candidates. */
  readonly files: Readonly<Record<string, string>>;
  readonly target: string;
  readonly goal: Direction;
  readonly ignore?: string;
  readonly equation: string;
}

const POLAR_MOLECULES = [
  "NC(=O)CO",
  "OCCCO",
  "OCCCCO",
  "CCCC(N)=O",
  "OCCOCCO",
  "NCCO",
  "CNC(=O)CO",
  "Oc1ccc(O)cc1",
  "Nc1ccc(O)cc1",
  "O=C1CCCN1",
];

export const DEMOS: readonly Demo[] = [
  {
    title: "Concrete",
    about: "Strength from the mix and its age",
    credit: "1,030 mixes · Yeh, 2006",
    files: { "concrete.csv": concrete, "concrete-candidates.csv": mixes },
    target: "compressive_strength",
    goal: "maximize",
    equation: "a * (cement / water)^b * ln(1 + age)",
  },
  {
    title: "Inorganic compounds",
    about: "Formation energy from the formula",
    credit: "534 formulas · pymatgen",
    files: { "formation-energies.csv": formation },
    target: "formation_energy",
    goal: "minimize",
    equation: "a + b * formula.X_std^2",
    space: new Map([["formula", ["Ca, Y, Al, O, F"]]]),
  },
  {
    title: "Small molecules",
    about: "Hydration free energy from SMILES",
    credit: "642 molecules · FreeSolv",
    files: { "freesolv.csv": freesolv },
    target: "expt",
    ignore: "calc",
    goal: "minimize",
    equation: "a + b * smiles.TPSA",
    space: new Map([["smiles", [POLAR_MOLECULES.join("\n")]]]),
  },
];
