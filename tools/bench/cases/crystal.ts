import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { crystal, featurize } from "matgpr";
import { SHARED } from "../../paths.ts";
import { type Case, type Comparison, time } from "../case.ts";
import { runPython } from "../python.ts";

const FOLDER = join(SHARED, "data", "structures");

/** Both sides read each file, find its standard primitive cell and compute the eight descriptors. */
async function run(): Promise<Comparison> {
  const structure = readdirSync(FOLDER)
    .filter((file) => !file.endsWith(".csv"))
    .map((file) => join(FOLDER, file));
  const seconds = await time(() => featurize({ structure }, crystal("structure")));
  return { ours: { seconds }, peers: JSON.parse(runPython("crystal.py", structure)) };
}

export const crystalCases: Case[] = existsSync(FOLDER)
  ? [{ name: "Lattice descriptors of published crystal files", goal: 5, run }]
  : [];
