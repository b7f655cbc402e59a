import { average, range, seededRandom, total } from "@matgpr/linalg";
import { Frame, gp, type Space, suggest } from "matgpr";
import type { Case } from "../case.ts";
import { HARTMANN_BEST, hartmann } from "../landscapes.ts";
import { runPython } from "../python.ts";

const SEEDS = 4;
const STARTS = 14;
const ROUNDS = 8;
const COUNT = 4;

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
  return {
    seconds: microseconds / 1e6 / ROUNDS,
    regret: HARTMANN_BEST - Math.max(...x.map(hartmann)),
  };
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
