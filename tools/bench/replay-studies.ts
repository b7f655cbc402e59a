// Published campaigns to replay.
import { join } from "node:path";
import { range, seededRandom } from "@matgpr/linalg";
import {
  compareStrategies,
  gp,
  type Model,
  type Replay,
  type ReplayStrategy,
  readTable,
  type Table,
  toTable,
} from "matgpr";
import { SHARED } from "../paths.ts";
import { branin, hartmann } from "./landscapes.ts";

export interface ReplayStudy {
  readonly name: string;
  /** The name of a published file, or its rows. */
  readonly source: string | readonly object[];
  readonly goal: Readonly<Record<string, "maximize" | "minimize">>;
  readonly features: readonly string[] | { readonly except: readonly string[] };
  readonly budget: number;
  /** 20 by default. */
  readonly repeats?: number;
}

const LIPID = {
  source: "lipid-nanoparticles.csv",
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
    source: "crossed-barrel.csv",
    goal: { toughness: "maximize" },
    features: { except: [] },
    budget: 80,
  },
  {
    name: "Silver nanoparticles",
    source: "agnp.csv",
    goal: { loss: "minimize" },
    features: { except: [] },
    budget: 40,
  },
  {
    name: "COF selectivity",
    source: "cof-xe-kr.csv",
    goal: { gcmc_y: "maximize" },
    features: { except: ["COFs", "henry_y"] },
    budget: 40,
  },
  { name: "Lipids, drug loading", ...LIPID, goal: LOADING },
  { name: "Lipids, encapsulation", ...LIPID, goal: EFFICIENCY },
  { name: "Lipids, diameter", ...LIPID, goal: DIAMETER },
  { name: "Lipids, all three", ...LIPID, goal: { ...LOADING, ...EFFICIENCY, ...DIAMETER } },
];

/** A pool of random points. */
function sampled(
  name: string,
  truth: typeof branin,
  inputs: number,
  size: number,
  budget: number,
): ReplayStudy {
  const { uniform } = seededRandom(size);
  const source = range(size).map(() => {
    const x = range(inputs).map(uniform);
    return { ...Object.fromEntries(x.map((own, axis) => [`x${axis}`, own])), y: truth(x) };
  });
  return { name, source, goal: { y: "maximize" }, features: { except: [] }, budget, repeats: 10 };
}

export const LANDSCAPE_STUDIES = [
  sampled("Branin", branin, 2, 1000, 35),
  sampled("Hartmann-6", hartmann, 6, 2000, 50),
];

export interface OpenStudy extends ReplayStudy {
  /** With each row's index in the column `row`. */
  readonly table: Table;
  readonly features: readonly string[];
}

export async function openStudy(study: ReplayStudy): Promise<OpenStudy> {
  const { source, goal, features: chosen } = study;
  const table =
    typeof source === "string" ? await readTable(join(SHARED, "data", source)) : toTable(source);
  const features =
    "except" in chosen
      ? table.columnNames((name) => !(name in goal || chosen.except.includes(name)))
      : chosen;
  return { ...study, features, table: table.assign({ row: range(table.numRows()) }) };
}

/** Replays matgpr's defaults first, then any rivals, then random picking. */
export function replayStudy(
  { table, goal, features, budget, repeats }: OpenStudy,
  rivals: Readonly<Record<string, ReplayStrategy>> = {},
): Promise<Replay> {
  const model = Object.keys(goal).map((target): Model => gp({ target, features }));
  const strategies = { matgpr: { model }, ...rivals };
  return compareStrategies(table, { goal, strategies, budget, repeats });
}
