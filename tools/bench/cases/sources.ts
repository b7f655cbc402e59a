// Delta models of published tables, beside BoTorch's multi-fidelity GP.
import { existsSync } from "node:fs";
import { Matrix, range } from "@matgpr/linalg";
import { fitPreprocessor, gp, lowFidelity, readTable } from "matgpr";
import { type Case, time } from "../case.ts";
import { meanRmse, STUDIES, type Study, splitsOf } from "../fidelity-studies.ts";
import { runPython } from "../python.ts";

/** The peer gets the same features, and every row's cheap value as an observation. */
function studyCase(study: Study): Case {
  const { name, target, cheap, ignore, revealed } = study;
  return {
    name: `${name} from ${revealed} expensive rows and cheap values, 20 splits`,
    goal: 10,
    async run() {
      const splits = await splitsOf(study);
      const model = gp({ target, ignore, mean: lowFidelity(cheap) });
      const means: Float64Array[] = [];
      const seconds = await time(async () => {
        for (const [index, { train, test }] of splits.entries())
          means[index] = (await (await model.fit(train)).predict(test)).mean;
      });
      const all = await readTable(study.path);
      const features = await (
        await fitPreprocessor(all, { ignore: [target, cheap, ...ignore] })
      ).transform(all);
      const input = {
        x: Matrix.fromColumns(
          Object.values(features).filter((values) => values.some(Boolean)),
        ).toRows(),
        cheap: [...all.array(cheap)],
        y: [...all.array(target)],
        splits: splits.map(({ train }) => range(train.rowCount).map((row) => train.position(row))),
      };
      return {
        ours: { seconds, rmse: meanRmse(study, splits, means) },
        peers: JSON.parse(runPython("fidelity_study.py", [], JSON.stringify(input))),
      };
    },
  };
}

export const sourceCases: Case[] = STUDIES.filter(({ path }) => existsSync(path)).map(studyCase);
