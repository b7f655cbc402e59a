// The peers' predictions, from the features that matgpr's default model uses.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fitPreprocessor, gp } from "matgpr";
import { ROOT } from "../../paths.ts";
import { runPython } from "../python.ts";
import type { Split } from "./splits.ts";
import type { OpenTask } from "./tables.ts";

export const PEERS = ["BoTorch", "scikit-learn", "Forest"] as const;

interface Forecast {
  readonly mean: number[];
  readonly std: number[];
}

const FOLDER = join(ROOT, ".cache", "quality");

/** One for each split. All the tables take half an hour, so answers are kept under a hash of the question. */
export async function peerForecasts(
  { table, target, inputs }: OpenTask,
  splits: readonly Split[],
): Promise<Record<(typeof PEERS)[number], Forecast[]>> {
  const { features } = await gp({ target, features: inputs }).dataset(table);
  const preprocessor = await fitPreprocessor(table, { features, scaler: "none" });
  const x = Object.values(await preprocessor.transform(table)).map((column) => [...column]);
  const job = JSON.stringify({ x, y: Array.from(table.array(target)), splits });
  const path = join(FOLDER, `${createHash("sha256").update(job).digest("hex").slice(0, 16)}.json`);
  mkdirSync(FOLDER, { recursive: true });
  if (!existsSync(path)) writeFileSync(path, runPython("quality.py", [], job));
  return JSON.parse(readFileSync(path, "utf8"));
}
