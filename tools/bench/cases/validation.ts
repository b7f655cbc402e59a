// Learning curves of two models of organic solar cells: one plain, and one with a physics mean.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { average } from "@matgpr/linalg";
import { equation, gp, learningCurve, readTable } from "matgpr";
import { SHARED } from "../../paths.ts";
import { type Case, time } from "../case.ts";
import { runPython } from "../python.ts";

const PATH = join(SHARED, "data", "opv.csv");
const SPLITS = 20;
/** BoTorch would take minutes over all the splits. It fits the first few, and its time is scaled up. */
const PEER_SPLITS = 4;

async function run(): ReturnType<Case["run"]> {
  const table = await readTable(PATH);
  const plain = gp({ target: "PCE" });
  const mean = equation("base + gain * log1p(degeneracy) - loss * E_bind", {
    // The levels within reach of kT = 0.0257 eV.
    inputs: { degeneracy: "exp(-delHD / 0.0257) + exp(-delLD / 0.0257) + exp(-delLA / 0.0257)" },
    positive: ["gain", "loss"],
  });
  const models = { plain, physics: plain.with({ mean }) };
  const seconds = await time(() =>
    learningCurve(models, table, { repeats: SPLITS, testSize: 0.3 }),
  );

  const { runs, predictions } = await learningCurve(models, table, {
    repeats: PEER_SPLITS,
    testSize: 0.3,
    scoreTraining: true,
    storePredictions: true,
  });
  const rows = predictions?.select(
    "model",
    "repeat",
    "requested_train_size",
    "split",
    "sample_position",
  );
  const peer = JSON.parse(runPython("validation.py", [PATH], JSON.stringify(rows?.objects())));
  return {
    ours: { seconds, rmse: average(runs.array("test_RMSE") as number[]) },
    peers: [
      {
        name: `BoTorch (fits alone; ${PEER_SPLITS} splits, scaled to ${SPLITS})`,
        seconds: (peer.seconds * SPLITS) / PEER_SPLITS,
        rmse: peer.rmse,
      },
    ],
  };
}

export const validationCases: Case[] = existsSync(PATH)
  ? [{ name: `OPV learning curves: 2 models, 10 sizes, ${SPLITS} splits`, goal: 20, run }]
  : [];
