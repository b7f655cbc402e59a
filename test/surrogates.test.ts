// Every kind of model as the surrogate of every kind of acquisition.
import { ACQUISITION_NAMES } from "@matgpr/bo";
import { range } from "@matgpr/linalg";
import {
  equation,
  gp,
  heteroscedasticNoise,
  increasing,
  knownLimit,
  knownNoise,
  laplacian,
  lowFidelity,
  molecule,
  rbf,
  robustNoise,
  suggest,
  tanimoto,
} from "matgpr";
import { describe, expect, it } from "vitest";

const truth = (x) => 0.1 + x * Math.exp(0.5 * Math.sin(3 * x));
const rowAt = (x) => ({ x, cheap: 0.7 * truth(x) + 0.05 * x });
const rows = range(12).map((i) => ({
  ...rowAt(i / 12),
  y: truth(i / 12) + 0.01 * Math.sin(i * i),
  error: 0.01,
  level: i % 3 ? "low" : "high",
}));
const pool = range(20).map((i) => rowAt(0.013 + i / 18));
const chains = range(12).map((i) => ({
  smiles: `${"C".repeat(1 + (i >> 1))}${i % 2 ? "O" : "N"}`,
  y: i,
}));

const models = {
  "an equation": [{ mean: equation("a * x + b") }],
  "a Tanimoto kernel": [
    { features: [molecule("smiles")], kernel: tanimoto() },
    chains.slice(0, 7),
    chains.slice(7),
  ],
  "a mixture under a transform": [{ kernel: [rbf(), laplacian()], transform: "log" }],
  constraints: [{ constraints: [increasing("x"), knownLimit("x", { at: 0, value: 0.1 })] }],
  "known noise and replicates": [
    { noise: knownNoise("error") },
    [...rows, ...rows.map((row) => ({ ...row, y: row.y + 0.01 }))],
  ],
  "varying noise": [{ noise: robustNoise(heteroscedasticNoise()) }],
  "cheap values": [{ mean: lowFidelity("cheap") }],
  "cheap values with gaps": [
    { mean: lowFidelity("cheap") },
    [...rows, ...[0.1, 0.3, 0.7, 1.1, 1.2].map(rowAt)],
    pool.map(({ x }) => ({ x, cheap: null })),
  ],
  "several targets": [{ target: ["y", "cheap"] }],
  fidelities: [{ fidelity: { column: "level", levels: ["low", "high"] } }],
};

describe.each(Object.entries(models))(
  "a model with %s",
  async (_, [options, table = rows, candidates = pool]) => {
    const fitted = await gp({ target: "y", features: ["x"], ...options }).fit(table);
    const { mean } = await fitted.predict(candidates, { target: "y" });
    const column = `matgpr_predicted_mean${fitted.targets.length > 1 ? "_y" : ""}`;

    it.each(ACQUISITION_NAMES.filter((name) => !name.startsWith("q_")))(
      "ranks by %s, with its own predictions",
      async (acquisition) => {
        const goal = { y: acquisition.includes("window") ? { lower: 0.5 } : "maximize" };
        const result = await suggest(fitted, { candidates, goal, acquisition, count: 3 });
        const ranked = (await result.rankedCandidates()).objects();
        expect(new Set(result.indices).size).toBe(3);
        expect(ranked).toHaveLength(candidates.length);
        for (const row of ranked) {
          expect(Number.isFinite(row.matgpr_acquisition)).toBe(true);
          expect(row[column]).toBeCloseTo(mean[row.matgpr_candidate_index], 9);
        }
      },
    );
  },
);
