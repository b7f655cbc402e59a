import { join } from "node:path";
import { average } from "@matgpr/linalg";
import { gp, type ModelOptions, matern, readTable, regressionMetrics } from "matgpr";
import { SHARED } from "../../paths.ts";
import { type Case, type Result, time } from "../case.ts";
import { friedman } from "../friedman.ts";
import { timePeers } from "../python.ts";

let peers: Result[] | undefined;

function largeFit(name: string, options: ModelOptions): Case {
  return {
    name: `${name} with inducing points, n=100,000, d=20`,
    goal: 2,
    async run() {
      const [train, test] = [friedman(100_000, 20, 1), friedman(10_000, 20, 2)];
      // Warming up cannot matter to a job this long.
      const start = performance.now();
      const fitted = await gp(options).fit(train.x, train.y);
      const seconds = (performance.now() - start) / 1000;
      const { mean, std } = await fitted.predict(test.x);
      const losses = test.y.map(
        (y, row) => (Math.log(2 * Math.PI * std[row] ** 2) + ((y - mean[row]) / std[row]) ** 2) / 2,
      );
      peers ??= timePeers("fit", { train, test }, "large.py");
      return {
        ours: { seconds, rmse: regressionMetrics(test.y, mean).RMSE, nlpd: average(losses) },
        peers,
      };
    },
  };
}

/** Its only peer is the same fit of each recipe's first row, of which it may take twice the time. */
const replicates: Case = {
  name: "Default fit of replicates, 3,295 rows of 164 recipes",
  goal: 0.5,
  async run() {
    const all = await readTable(join(SHARED, "data", "agnp.csv"));
    const firsts = all.dedupe(all.columnNames().filter((name) => name !== "loss")).reify();
    const [model, times] = [gp({ target: "loss" }), [] as number[]];
    for (const table of [all, firsts]) times.push(await time(() => model.fit(table)));
    return {
      ours: { seconds: times[0] },
      peers: [{ name: "matgpr on 164 rows", seconds: times[1] }],
    };
  },
};

export const largeCases: Case[] = [
  replicates,
  largeFit("ARD Matérn fit", { kernel: matern({ nu: 2.5, ard: true }) }),
  largeFit("Default fit", {}),
];
