// matgpr's defaults and its peers, scored on one table.

import { Distribution } from "@matgpr/gp-core";
import { average, groupBy } from "@matgpr/linalg";
import { gp } from "matgpr";
import { PEERS, peerForecasts } from "./peers.ts";
import { type Split, splitsOf } from "./splits.ts";
import type { OpenTask } from "./tables.ts";

export interface Scores {
  readonly rmse: number;
  /** The NLPD; or the CRPS on a table with a pile of zeros, where densities and probabilities cannot be compared. */
  readonly surprise: number;
  readonly coverage: number;
}

/** One table at one size, averaged over the splits. */
export interface Cell {
  readonly task: OpenTask;
  readonly size: number;
  readonly usesCrps: boolean;
  readonly ours: Scores;
  /** In the order of `PEERS`. */
  readonly peers: readonly Scores[];
}

function scoresOf(prediction: Distribution, measured: Float64Array, usesCrps: boolean): Scores {
  const { lower, upper } = prediction.interval(0.95);
  return {
    rmse: Math.sqrt(average(measured.map((value, row) => (value - prediction.mean[row]) ** 2))),
    surprise: usesCrps
      ? average(prediction.crps(measured))
      : -average(prediction.logDensity(measured)),
    coverage: average(
      measured.map((value, row) => Number(value >= lower[row] && value <= upper[row])),
    ),
  };
}

const meanOf = (all: readonly Scores[]): Scores => ({
  rmse: average(all.map(({ rmse }) => rmse)),
  surprise: average(all.map(({ surprise }) => surprise)),
  coverage: average(all.map(({ coverage }) => coverage)),
});

const normals = (mean: readonly number[], std: readonly number[]): Distribution =>
  new Distribution([
    {
      weight: 1,
      mean: Float64Array.from(mean),
      latentVariance: Float64Array.from(std, (own) => own * own),
      noiseVariance: new Float64Array(mean.length),
    },
  ]);

export async function cellsOf(task: OpenTask): Promise<Cell[]> {
  const { table, target, inputs } = task;
  const splits = splitsOf(task);
  const theirs = await peerForecasts(task, splits);
  const values = Float64Array.from(table.array(target) as number[]);
  const model = gp({ target, features: inputs });
  const runs: { split: Split; predictions: Distribution[]; hasZeros: boolean }[] = [];
  for (const [index, split] of splits.entries()) {
    const fitted = await model.fit(table.reify([...split.train]));
    const ours = await fitted.predict(table.reify([...split.test]));
    const peers = PEERS.map((peer) => normals(theirs[peer][index].mean, theirs[peer][index].std));
    runs.push({
      split,
      predictions: [ours, ...peers],
      hasZeros: ours.zeroProbability !== undefined,
    });
  }
  const usesCrps = runs.some(({ hasZeros }) => hasZeros);
  return groupBy(runs, ({ split }) => split.size).map((same) => {
    const [ours, ...peers] = same[0].predictions.map((_, method) =>
      meanOf(
        same.map(({ split, predictions }) =>
          scoresOf(
            predictions[method],
            Float64Array.from(split.test, (row) => values[row]),
            usesCrps,
          ),
        ),
      ),
    );
    return { task, size: same[0].split.size, usesCrps, ours, peers };
  });
}
