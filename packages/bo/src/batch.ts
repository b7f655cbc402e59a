// Picks a batch one point at a time. Each pick is then believed to turn out as predicted, which removes
// the uncertainty around it and may raise the best value: Ginsbourger et al. (2010), "kriging believer".
// Neither change can raise an expected improvement, so old scores are upper bounds, and only
// candidates that reach the head of the queue need scoring again. The picks are those of a full rescan.
import { type Posterior } from "@matgpr/gp-core";
import { type Control, checkpoint, forStep, type Matrix } from "@matgpr/linalg";
import FlatQueue from "flatqueue";
import { logExpectedImprovement } from "./log-expected-improvement.ts";

export interface BatchRequest {
  readonly candidates: Matrix;
  /** Of the target that is aimed at. */
  readonly measured: Matrix;
  readonly pending: Matrix;
  /** 1 to maximise, −1 to minimise. */
  readonly sign: number;
  readonly count: number;
  /** Whether picks allow for earlier ones. */
  readonly sequential: boolean;
  /** Asked just before a candidate would be picked. */
  accept(candidate: number): boolean;
}

export interface Pick {
  readonly candidate: number;
  readonly score: number;
}

const FIRST_RESCAN = 128;

export async function pickBatch(
  fitted: Posterior,
  request: BatchRequest,
  control: Control,
): Promise<Pick[]> {
  const { candidates, measured, pending, sign, count } = request;
  // The best fitted value, unlike the best measurement, is not flattered by lucky noise.
  const bestAt = async (points: Matrix): Promise<number[]> =>
    (await fitted.moments(points)).map(({ mean }) =>
      mean.reduce((best, value) => Math.max(best, sign * value), -Infinity),
    );
  let posterior = pending.rows > 0 ? fitted.believe(pending) : fitted;
  let bests = await bestAt(measured.stack(pending));
  const score = async (points: Matrix, step: Control): Promise<Float64Array> =>
    logExpectedImprovement(await posterior.moments(points, step), sign, bests);

  const queue = new FlatQueue(candidates.rows);
  (await score(candidates, forStep(control, "suggest", 0, 2))).forEach((value, candidate) =>
    queue.push(candidate, -value),
  );
  const scoredInRound = new Int32Array(candidates.rows);
  const picks: Pick[] = [];
  let round = 0;
  let rescan = FIRST_RESCAN;
  while (picks.length < count && queue.length > 0) {
    if (scoredInRound[queue.peek() as number] < round) {
      const head = Array.from(
        { length: Math.min(rescan, queue.length) },
        () => queue.pop() as number,
      );
      (await score(candidates.selectRows(head), { signal: control.signal })).forEach(
        (value, index) => {
          scoredInRound[head[index]] = round;
          queue.push(head[index], -value);
        },
      );
      rescan *= 2;
      continue;
    }
    const pick = { score: -(queue.peekValue() as number), candidate: queue.pop() as number };
    if (!request.accept(pick.candidate)) continue;
    picks.push(pick);
    await checkpoint(control, { stage: "suggest", fraction: (1 + picks.length / count) / 2 });
    if (!request.sequential || picks.length === count) continue;
    const point = candidates.selectRows([pick.candidate]);
    posterior = posterior.believe(point);
    bests = (await bestAt(point)).map((value, index) => Math.max(value, bests[index]));
    round++;
    rescan = FIRST_RESCAN;
  }
  return picks;
}
