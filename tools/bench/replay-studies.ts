// Published campaigns to replay.
import { join } from "node:path";
import {
  compareStrategies,
  gp,
  type Model,
  type Replay,
  type ReplayStrategy,
  range,
  readTable,
  type Table,
} from "matgpr";
import { SHARED } from "../paths.ts";

export interface ReplayStudy {
  readonly name: string;
  readonly file: string;
  readonly goal: Readonly<Record<string, "maximize" | "minimize">>;
  readonly features: readonly string[] | { readonly except: readonly string[] };
  readonly budget: number;
}

const LIPID = {
  file: "lipid-nanoparticles.csv",
  features: [
    "Drug_input_(µg/well)",
    "Solid_lipid",
    "Solid_lipid_input_(µg/well)",
    "Liquid_lipid_input_(µg/well)",
    "Surfactant_input",
  ],
  budget: 20,
};
const LOADING = { Drug_loading: "maximize" } as const;
const EFFICIENCY = { Encapsulation_efficiency: "maximize" } as const;
const DIAMETER = { "Particle_diameter_(nm)": "minimize" } as const;

export const REPLAY_STUDIES: readonly ReplayStudy[] = [
  {
    name: "Crossed barrel",
    file: "crossed-barrel.csv",
    goal: { toughness: "maximize" },
    features: { except: [] },
    budget: 80,
  },
  {
    name: "Silver nanoparticles",
    file: "agnp.csv",
    goal: { loss: "minimize" },
    features: { except: [] },
    budget: 40,
  },
  {
    name: "COF selectivity",
    file: "cof-xe-kr.csv",
    goal: { gcmc_y: "maximize" },
    features: { except: ["COFs", "henry_y"] },
    budget: 40,
  },
  { name: "Lipids, drug loading", ...LIPID, goal: LOADING },
  { name: "Lipids, encapsulation", ...LIPID, goal: EFFICIENCY },
  { name: "Lipids, diameter", ...LIPID, goal: DIAMETER },
  { name: "Lipids, all three", ...LIPID, goal: { ...LOADING, ...EFFICIENCY, ...DIAMETER } },
];

export interface OpenStudy extends ReplayStudy {
  /** With each row's index in the column `row`. */
  readonly table: Table;
  readonly features: readonly string[];
}

export async function openStudy(study: ReplayStudy): Promise<OpenStudy> {
  const { file, goal, features: chosen } = study;
  const table = await readTable(join(SHARED, "data", file));
  const features =
    "except" in chosen
      ? table.columnNames((name) => !(name in goal || chosen.except.includes(name)))
      : chosen;
  return { ...study, features, table: table.assign({ row: range(table.numRows()) }) };
}

/** Replays matgpr's defaults first, then any rivals, then random picking. */
export function replayStudy(
  { table, goal, features, budget }: OpenStudy,
  rivals: Readonly<Record<string, ReplayStrategy>> = {},
  repeats = 20,
): Promise<Replay> {
  const model = Object.keys(goal).map((target): Model => gp({ target, features }));
  const strategies = { matgpr: { model }, ...rivals };
  return compareStrategies(table, { goal, strategies, budget, repeats });
}
