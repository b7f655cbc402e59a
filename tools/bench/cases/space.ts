import { average, Frame, gp, range, type Space, seededRandom, suggest, total } from "matgpr";
import type { Case } from "../case.ts";
import { runPython } from "../python.ts";

const SEEDS = 8;
const STARTS = 14;
const ROUNDS = 8;
const COUNT = 4;

/** Hartmann's function of six inputs, negated, and its maximum. */
const BEST = 3.32237;
const HEIGHTS = [1, 1.2, 3, 3.2];
const STEEPNESS = [
  [10, 3, 17, 3.5, 1.7, 8],
  [0.05, 10, 17, 0.1, 8, 14],
  [3, 3.5, 1.7, 10, 17, 8],
  [17, 8, 0.05, 10, 0.1, 14],
];
const CENTRES = [
  [0.1312, 0.1696, 0.5569, 0.0124, 0.8283, 0.5886],
  [0.2329, 0.4135, 0.8307, 0.3736, 0.1004, 0.9991],
  [0.2348, 0.1451, 0.3522, 0.2883, 0.3047, 0.665],
  [0.4047, 0.8828, 0.8732, 0.5743, 0.1091, 0.0381],
];
const hartmann = (x: readonly number[]): number =>
  total(
    HEIGHTS.map(
      (height, peak) =>
        height *
        Math.exp(
          -total(x.map((own, axis) => STEEPNESS[peak][axis] * (own - CENTRES[peak][axis]) ** 2)),
        ),
    ),
  );

const NAMES = range(6).map((axis) => `feature_${axis}`);
const space: Space = {
  inputs: Object.fromEntries(NAMES.map((name) => [name, { lower: 0, upper: 1 }])),
};

function startOf(seed: number): number[][] {
  const { uniform } = seededRandom(seed);
  return range(STARTS).map(() => NAMES.map(uniform));
}

/** A campaign with the default model. The fits are not timed, here or in the peer. */
async function closedLoop(
  start: number[][],
  seed: number,
): Promise<{ seconds: number; regret: number }> {
  const x = [...start];
  let microseconds = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const fitted = await gp().fit(x, x.map(hartmann));
    const before = process.cpuUsage();
    const { recommendations } = await suggest(fitted, {
      space,
      goal: "maximize",
      count: COUNT,
      seed: seed * ROUNDS + round,
    });
    microseconds += total(Object.values(process.cpuUsage(before)));
    const batch = Frame.from(recommendations);
    x.push(...range(COUNT).map((row) => NAMES.map((name) => Number(batch.column(name)[row]))));
  }
  return { seconds: microseconds / 1e6 / ROUNDS, regret: BEST - Math.max(...x.map(hartmann)) };
}

export const spaceCases: Case[] = [
  {
    name: `Continuous batch of ${COUNT} on Hartmann-6, CPU time over ${ROUNDS} rounds from ${SEEDS} starts of ${STARTS}`,
    goal: 10,
    async run() {
      const starts = range(SEEDS).map(startOf);
      const loops = [];
      for (const [seed, start] of starts.entries()) loops.push(await closedLoop(start, seed));
      return {
        ours: {
          seconds: average(loops.map(({ seconds }) => seconds)),
          regrets: loops.map(({ regret }) => regret),
        },
        peers: JSON.parse(
          runPython("space.py", [ROUNDS, COUNT].map(String), JSON.stringify(starts)),
        ),
      };
    },
  },
];
