// BoTorch's campaigns on the same pools and from the same starts, as a strategy that repeats its picks.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { average, groupBy } from "@matgpr/linalg";
import { compareStrategies, gp, type ReplayStrategy } from "matgpr";
import { ROOT } from "../paths.ts";
import { runPython } from "./python.ts";
import type { OpenStudy } from "./replay-studies.ts";

type Row = Record<string, number>;

const FOLDER = join(ROOT, ".cache", "replay");
const [CAMPAIGNS, RESULTS] = ["campaigns.json", "botorch.jsonl"].map((name) => join(FOLDER, name));

/** Takes about 20 minutes for all the studies. Finished campaigns are kept, so a stopped run resumes. */
export async function botorchOn(study: OpenStudy): Promise<ReplayStrategy> {
  const { table, goal, features, budget } = study;
  const rows = table.objects() as Row[];
  const designs = groupBy(rows, (row) => features.map((name) => row[name]).join());
  const firstRows = designs.map(([{ row }]) => row);
  const levels = features.map((name) => [...new Set(rows.map((row) => row[name]))]);
  const campaigns = {
    x: designs.map(([row]) =>
      features.flatMap((name, place) =>
        typeof row[name] === "number"
          ? row[name]
          : levels[place].map((level) => Number(level === row[name])),
      ),
    ),
    y: designs.map((replicates) =>
      Object.entries(goal).map(
        ([name, aim]) =>
          (aim === "maximize" ? 1 : -1) * average(replicates.map((row) => row[name])),
      ),
    ),
    starts: (await startsOf(study)).map((start) => start.map((row) => firstRows.indexOf(row))),
    budget,
  };
  const key = createHash("sha256").update(JSON.stringify(campaigns)).digest("hex").slice(0, 16);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(CAMPAIGNS, JSON.stringify([{ key, ...campaigns }]));
  runPython("replay.py", [CAMPAIGNS, RESULTS]);

  const lines = readFileSync(RESULTS, "utf8").trim().split("\n");
  const runs = lines.map((line) => JSON.parse(line)).filter((run) => run.study === key);
  return ({ measured, candidates, repeat }) => {
    const { picks } = runs.find((run) => run.repeat === repeat);
    return [Array.from(candidates.array("row")).indexOf(firstRows[picks[measured.numRows()]])];
  };
}

/** The rows that each repeat of a replay starts from. They do not depend on its strategies or its budget. */
async function startsOf({ table, goal, features, repeats }: OpenStudy): Promise<number[][]> {
  const model = Object.keys(goal).map((target) => gp({ target, features }));
  const options = { goal, strategies: { any: { model } }, budget: 6, repeats, baseline: false };
  const { history } = await compareStrategies(table, options);
  const initial = (history.objects() as Row[]).filter((row) => row.matgpr_iteration === 0);
  return groupBy(initial, (row) => row.matgpr_repeat).map((start) =>
    start.map((row) => row.matgpr_candidate_index),
  );
}
