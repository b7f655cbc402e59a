import { MarginalLikelihood } from "@matgpr/gp-core";
import { withWorkspace } from "@matgpr/linalg";
import { gp, matern, regressionMetrics } from "matgpr";
import { type Case, time } from "../case.ts";
import { friedman } from "../friedman.ts";
import { timePeers } from "../python.ts";
import { productSpeed } from "./algebra.ts";

const model = gp({ kernel: matern({ nu: 2.5, ard: true }) });
const size = (rows: number, columns: number): string =>
  `n=${rows.toLocaleString("en")}, d=${columns}`;

function likelihoodCase(rows: number, columns: number): Case {
  return {
    name: `Likelihood and gradient, ${size(rows, columns)}`,
    goal: 2,
    async run() {
      const train = friedman(rows, columns, 1);
      const unfitted = await model.with({ maxIterations: 0 }).fit(train.x, train.y);
      const { process, values, observations } = unfitted.fit.posterior.components[0].latent;
      const seconds = await withWorkspace((workspace) => {
        const likelihood = new MarginalLikelihood(
          process,
          { ...observations, noise: undefined },
          workspace,
        );
        return time(() => [likelihood.evaluate(values), likelihood.gradient()]);
      });
      return { ours: { seconds }, peers: timePeers("likelihood", { train }) };
    },
  };
}

function fitCase(rows: number, columns: number, goal: number, own = model): Case {
  return {
    name: `${own === model ? "Whole ARD Matérn" : "Default"} fit, ${size(rows, columns)}`,
    goal,
    async run() {
      const [train, test] = [friedman(rows, columns, 1), friedman(2000, columns, 2)];
      const seconds = await time(() => own.fit(train.x, train.y));
      const { mean } = await (await own.fit(train.x, train.y)).predict(test.x);
      return {
        ours: { seconds, rmse: regressionMetrics(test.y, mean).RMSE },
        peers: timePeers("fit", { train, test }),
      };
    },
  };
}

function predictCase(rows: number, columns: number): Case {
  return {
    name: `Mean and deviation for 100,000 rows, ${size(rows, columns)}`,
    goal: 2,
    async run() {
      const [train, test] = [friedman(rows, columns, 1), friedman(100_000, columns, 2)];
      const fitted = await model.fit(train.x, train.y);
      const seconds = await time(() => fitted.predict(test.x));
      const { mean } = await fitted.predict(test.x);
      return {
        ours: { seconds, rmse: regressionMetrics(test.y, mean).RMSE },
        // A row takes n² operations for its triangular solve and 2nd for its distances; exp and √ are not counted.
        bound: (test.x.rows * rows * (rows + 2 * columns)) / (await productSpeed()),
        peers: timePeers("predict", { train, test }),
      };
    },
  };
}

export const engineCases: Case[] = [
  likelihoodCase(50, 8),
  likelihoodCase(250, 13),
  likelihoodCase(1000, 20),
  likelihoodCase(2000, 280),
  likelihoodCase(4000, 20),
  fitCase(50, 8, 5),
  fitCase(250, 13, 10),
  fitCase(1000, 20, 10),
  fitCase(250, 13, 5, gp()),
  fitCase(1000, 20, 5, gp()),
  predictCase(100, 13),
  predictCase(500, 13),
];
