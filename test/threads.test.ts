import { availableParallelism } from "node:os";
import { range, seededRandom } from "@matgpr/linalg";
import { gp, setThreads } from "matgpr";
import { expect, it } from "vitest";
import { core } from "../packages/linalg/src/core.ts";
import { openBoard, SLEEPERS } from "../packages/linalg/src/threads/board.ts";

const { uniform } = seededRandom(1);
const x = range(613).map(() => range(7).map(uniform));
const y = x.map(([a, b, c]) => Math.sin(5 * a) + b * c + 0.1 * uniform());

async function resultsOn(threads) {
  setThreads(threads);
  const fitted = await gp().fit(x, y);
  const { mean, std } = await fitted.predict(x);
  return [fitted.parameters, mean, std, fitted.leaveOneOut().std];
}

it.skipIf(availableParallelism() < 2)("gives the same bits on one thread and on two", async () => {
  const alone = await resultsOn(1);
  expect(await resultsOn(2)).toEqual(alone);
  // By now the worker has surely started, so it takes its share of the second run.
  await expect.poll(() => openBoard(core().memory).counters[SLEEPERS], { timeout: 10_000 }).toBe(1);
  expect(await resultsOn(2)).toEqual(alone);
});
