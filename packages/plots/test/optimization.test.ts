import { describe, expect, it } from "vitest";
import { bestSoFarPlot, campaignProgressPlot, paretoPlot, regretPlot } from "../src/index.ts";
import { valuesOf } from "./svg.ts";

const pairs = (points) => points.map(({ x, y }) => [x, y]);
const historyOf = (optimum, ...repeats) =>
  repeats.flatMap((bests, repeat) =>
    bests.map((best, step) => ({
      matgpr_strategy: "GP",
      matgpr_repeat: repeat,
      matgpr_evaluation: step + 1,
      matgpr_best_so_far: best,
      matgpr_simple_regret: Math.abs(optimum - best),
    })),
  );
const dashedAt = (plot) =>
  plot.concat[0].layer.find(({ mark }) => mark.strokeDash)?.data.values[0].y;

describe("traces of a replay", () => {
  const history = historyOf(10, [1, 5, 9], [3, 7]);

  it("give the mean and its standard error, and a repeat that ended keeps its best", () => {
    const plot = bestSoFarPlot({ history: history.toReversed() });
    expect(valuesOf(plot, "area").map(({ x, y, low, high }) => [x, y, low, high])).toEqual([
      [1, 2, 1, 3],
      [2, 6, 5, 7],
      [3, 8, 7, 9],
    ]);
    expect(valuesOf(regretPlot(history), "point").map(({ y }) => y)).toEqual([8, 4, 2]);
  });

  it("mark the optimum on the side that is sought, even if it was never found", () => {
    expect(dashedAt(bestSoFarPlot(history))).toBe(10);
    expect(dashedAt(bestSoFarPlot(historyOf(-2, [5, 1])))).toBe(-2);
    expect(dashedAt(bestSoFarPlot(historyOf(4, [4, 4])))).toBe(4);
    expect(dashedAt(bestSoFarPlot(historyOf(4, [3, 3])))).toBeUndefined();
  });

  it("end on a log axis where the regret reaches 0", () => {
    const points = (bests) => valuesOf(regretPlot(historyOf(4, bests), { log: true }), "point");
    expect(pairs(points([1, 3, 4]))).toEqual([
      [1, 3],
      [2, 1],
    ]);
    expect(pairs(points([4, 4]))).toEqual([
      [1, 0],
      [2, 0],
    ]);
  });
});

describe("campaignProgressPlot", () => {
  const log = [
    [2024, 1, "observation", 3],
    [2024, 0, "observation", 5],
    [2024, 0, "observation", "7"],
    [2024, 1, "recommendation", 99],
    [2024, 2, "observation", 8],
    [2024, 2, "observation", null],
    ["other", 0, "observation", 50],
  ].map(([matgpr_campaign_id, matgpr_iteration, matgpr_record_type, y]) => ({
    matgpr_campaign_id,
    matgpr_iteration,
    matgpr_record_type,
    y,
  }));
  const campaignId = "2024";

  it("draws a corrected result at its last value, and a withdrawn one not at all", () => {
    const revised = [
      ["a", 1, "observation", 70],
      ["a", 2, "observation", 7],
      ["b", 1, "observation", 9],
      ["b", 2, "withdrawal", null],
    ].map(([matgpr_experiment_id, matgpr_revision, matgpr_record_type, y]) => ({
      matgpr_iteration: 1,
      matgpr_experiment_id,
      matgpr_revision,
      matgpr_record_type,
      y,
    }));
    const plot = campaignProgressPlot(revised, { target: "y", goal: "maximize" });
    expect(pairs(valuesOf(plot, "line"))).toEqual([[1, 7]]);
  });

  it("follows the best observation of one campaign, and counts blank ones", () => {
    const plot = (goal) => campaignProgressPlot(log, { campaignId, target: "y", goal });
    expect(pairs(valuesOf(plot("maximize"), "line"))).toEqual([
      [0, 7],
      [1, 7],
      [2, 8],
    ]);
    expect(pairs(valuesOf(plot("minimize"), "line"))).toEqual([
      [0, 5],
      [1, 3],
      [2, 3],
    ]);
    expect(plot("minimize").title.text.join(" ")).toMatch(/1 of 5 rows/);
  });

  it("counts records without a target, and keeps campaigns apart", () => {
    const bars = valuesOf(campaignProgressPlot(log, { campaignId }), "rect");
    expect(bars.map(({ x, y, series }) => `${x} ${series} ${y}`).sort()).toEqual([
      "0 observation 2",
      "1 observation 1",
      "1 recommendation 1",
      "2 observation 2",
    ]);
    expect(campaignProgressPlot(log).concat).toHaveLength(2);
  });

  it("guesses neither a direction nor a campaign", () => {
    expect(() => campaignProgressPlot(log, { target: "y" })).toThrow(/goal/);
    expect(() => campaignProgressPlot(log, { campaignId: "x" })).toThrow(/"2024", "other"/);
  });
});

describe("paretoPlot", () => {
  const table = { a: [1, 3, 2, 2, 2, 3], b: [1, 5, 2, 2, 4, 6], c: [0, 0, 0, 0, 1, 0] };
  const goal = { a: "maximize", b: "minimize" };
  const frontIn = (plot) =>
    pairs(
      valuesOf({ concat: plot.concat.slice(0, 1) }, "point").filter(
        ({ series }) => series === "Pareto front",
      ),
    );

  it("marks the front, with its ties, and draws the edge of what it dominates", () => {
    const plot = paretoPlot(table, { goal });
    expect(frontIn(plot)).toEqual([
      [3, 5],
      [2, 2],
      [2, 2],
      [1, 1],
    ]);
    expect([...new Set(pairs(valuesOf(plot, "line")).map(String))]).toEqual([
      "3,5",
      "2,5",
      "2,2",
      "1,2",
      "1,1",
    ]);
  });

  it("judges by every objective in each pair's panel", () => {
    const plot = paretoPlot(table, { goal: { ...goal, c: "maximize" } });
    expect(plot.concat).toHaveLength(3);
    expect(frontIn(plot)).toContainEqual([2, 4]);
    expect(frontIn(plot)).not.toContainEqual([3, 6]);
  });

  it("needs two directions", () => {
    for (const options of [undefined, { goal: { a: "maximize" } }, { goal: { ...goal, c: "max" } }])
      expect(() => paretoPlot(table, options)).toThrow(/two to six/);
  });
});
