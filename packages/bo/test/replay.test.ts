import { gp, knownNoise } from "@matgpr/gp-core";
import { average, groupBy, range, seededRandom } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { compareStrategies, suggest } from "../src/index.ts";

const strip = (table) =>
  table
    .objects()
    .map((row) =>
      Object.fromEntries(
        Object.entries(row).map(([name, cell]) => [name.replace("matgpr_", ""), cell]),
      ),
    );
const picksOf = ({ history }, name) =>
  groupBy(
    strip(history).filter(({ strategy }) => strategy === name),
    ({ repeat }) => repeat,
  ).map((steps) => steps.map(({ candidate_index }) => candidate_index));

describe("ranking by a score", () => {
  const table = { id: ["a", "b", "c", "d", "007"], y: [1, 9, 4, 9, 2], guess: [5, null, 3, 2, 4] };
  const options = { goal: { y: "maximize" }, strategies: { guess: { score: "guess" } }, id: "id" };

  it("gives the history and summaries that hand calculation does", async () => {
    const { history, summary, byStrategy } = await compareStrategies(table, {
      ...options,
      budget: 5,
      batchSize: 2,
      repeats: 1,
      baseline: false,
    });
    const column = (name) => Array.from(history.array(`matgpr_${name}`));
    expect(column("candidate_id")).toEqual(["a", "007", "c", "d", "b"]);
    expect(column("iteration")).toEqual([1, 1, 2, 2, 3]);
    expect(column("batch_order")).toEqual([1, 2, 1, 2, 1]);
    expect(column("strategy_score")).toEqual([5, 4, 3, 2, NaN]);
    expect(column("best_before_batch")).toEqual([NaN, NaN, 2, 2, 9]);
    expect(column("best_so_far")).toEqual([1, 2, 4, 9, 9]);
    expect(column("simple_regret")).toEqual([8, 7, 5, 0, 0]);
    // The second of two tied optima is a hit.
    expect(column("is_optimum")).toEqual([false, false, false, true, true]);
    expect(strip(summary)).toEqual([
      {
        strategy: "guess",
        repeat: 0,
        target_column: "y",
        goal: "maximize",
        n_candidates: 5,
        n_initial: 0,
        budget: 5,
        batch_size: 2,
        n_selected: 5,
        n_iterations: 3,
        optimum_value: 9,
        optimum_candidate_id: "b",
        final_best: 9,
        final_regret: 0,
        hit_optimum: true,
        evaluations_to_optimum: 4,
        n_top: 2,
        top_found: 1,
        evaluations_to_half_top: 4,
      },
    ]);
    expect(strip(byStrategy)).toMatchObject([
      { n_runs: 1, final_best_std: NaN, hit_optimum_rate: 1 },
    ]);
  });

  it("minimises, ranks either way, and lists the lowest regret first", async () => {
    const { byStrategy } = await compareStrategies(table, {
      goal: { y: "minimize" },
      strategies: { low: { score: "guess", first: "lowest" }, high: { score: "guess" } },
      budget: 2,
      baseline: false,
    });
    expect(strip(byStrategy)).toMatchObject([
      { strategy: "high", final_regret_mean: 0, evaluations_to_optimum_mean: 1, half_top_rate: 1 },
      {
        strategy: "low",
        final_regret_mean: 3,
        evaluations_to_optimum_mean: NaN,
        evaluations_to_half_top_mean: 3,
      },
    ]);
  });

  it("finds k of n at random with chance k/n, and a flat score gains nothing from a sorted table", async () => {
    const sorted = { y: range(40).reverse(), flat: range(40).fill(1) };
    const { byStrategy } = await compareStrategies(sorted, {
      goal: { y: "maximize" },
      strategies: { flat: { score: "flat" } },
      budget: 10,
      repeats: 1000,
    });
    expect(byStrategy.numRows()).toBe(2);
    for (const row of strip(byStrategy)) {
      expect(Math.abs(row.hit_optimum_rate - 0.25)).toBeLessThan(0.04);
      // The highest of 10 from 0…39 has the mean 10 · 41 / 11 − 1.
      expect(Math.abs(row.final_best_mean - (410 / 11 - 1))).toBeLessThan(0.3);
    }
  });

  it("pairs the differences by repeat", async () => {
    const { summary, differences } = await compareStrategies(table, {
      ...options,
      budget: 2,
      initial: 1,
    });
    const [own, other] = groupBy(strip(summary), ({ strategy }) => strategy);
    const gaps = own.map((run, repeat) => run.final_regret - other[repeat].final_regret);
    const variance = average(gaps.map((gap) => (gap - average(gaps)) ** 2)) * (20 / 19);
    expect(variance).toBeGreaterThan(0);
    expect(strip(differences).at(-1)).toEqual({
      strategy: "guess",
      other_strategy: "random",
      measure: "final_regret",
      difference: expect.closeTo(average(gaps), 12),
      standard_error: expect.closeTo(Math.sqrt(variance / 20), 12),
    });
  });
});

const hill = range(60).map((i) => ({ x: i / 59, y: -((i / 59 - 0.7) ** 2) }));
const model = gp({ target: "y" });
const short = { goal: "maximize", budget: 9, repeats: 3 };

describe("a closed loop", () => {
  it("picks what fitting and suggesting by hand would", async () => {
    const how = { acquisition: "upper_confidence_bound", beta: 2 };
    const replay = await compareStrategies(hill, {
      ...short,
      strategies: { ucb: { model, ...how, batchSize: 2 } },
      initial: [3, 20, 31, 50],
    });
    const rows = [3, 20, 31, 50];
    for (const count of [2, 2, 1]) {
      const fitted = await model.fit(rows.map((row) => hill[row]));
      rows.push(
        ...(await suggest(fitted, { candidates: hill, goal: "maximize", count, ...how })).indices,
      );
    }
    expect(picksOf(replay, "ucb")).toEqual([rows, rows, rows]);
  });

  it("starts all strategies alike, follows the seed, and beats chance", async () => {
    const run = (options) =>
      compareStrategies(hill, { ...short, strategies: { model }, ...options });
    const [replay, longer, other] = [
      await run(),
      await run({ repeats: 4 }),
      await run({ seed: 1 }),
    ];
    const starts = (result, name) => picksOf(result, name).map((picks) => picks.slice(0, 5).join());
    expect(starts(replay, "model")).toEqual(starts(replay, "random"));
    expect(new Set([...starts(replay, "model"), ...starts(other, "model")]).size).toBe(6);
    expect(picksOf(longer, "model").slice(0, 3)).toEqual(picksOf(replay, "model"));
    const [best] = strip(replay.byStrategy);
    expect(best.strategy).toBe("model");
    // Within a row or two of the top, among 60.
    expect(best.final_regret_mean).toBeLessThan((2 / 59) ** 2);
  });

  it("owes nothing to outcomes that it has not picked, nor to scores and ids", async () => {
    const options = {
      ...short,
      repeats: 1,
      strategies: { model, oracle: { score: "oracle" } },
      id: "n",
    };
    const labelled = hill.map((row, n) => ({ ...row, oracle: row.y, n: n % 7 }));
    const replay = await compareStrategies(labelled, options);
    const [picks] = picksOf(replay, "model");
    const scrambled = labelled.map((row, n) => (picks.includes(n) ? row : { ...row, y: 5 * n }));
    expect(replay.data.inputs).toEqual(["x"]);
    expect(picksOf(await compareStrategies(scrambled, options), "model")).toEqual([picks]);
  });

  it("reports progress, and stops when told to", async () => {
    const fractions = [];
    await compareStrategies(hill, {
      ...short,
      strategies: { model },
      onProgress: ({ fraction }) => fractions.push(fraction),
    });
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
    const stop = new AbortController();
    const control = { signal: stop.signal, onProgress: () => stop.abort() };
    await expect(
      compareStrategies(hill, { ...short, strategies: { model }, ...control }),
    ).rejects.toThrow(/abort/i);
  });

  it("ends early, and says so, when its rules leave no candidate", async () => {
    const constraints = [{ column: "x", upper: 1.5 / 59 }];
    const replay = await compareStrategies(hill, {
      ...short,
      strategies: { few: { model, constraints } },
      initial: [10, 30],
    });
    expect(picksOf(replay, "few")[0].toSorted()).toEqual([0, 1, 10, 30]);
    expect(replay.warnings.join()).toMatch(/"few" ran out/);
  });

  it("knows cheap rows from the start, and never picks one", async () => {
    const cheap = hill
      .map(({ x, y }) => ({ x, y: 2 * y + 9, level: "cheap" }))
      .filter((_, i) => i % 4 === 0);
    const table = [...hill.map((row) => ({ ...row, level: "real" })), ...cheap];
    const both = model.with({ fidelity: { column: "level", levels: ["cheap", "real"] } });
    const { summary } = await compareStrategies(table, {
      ...short,
      repeats: 1,
      strategies: { both },
      initial: [0, 5, 12],
      budget: 5,
    });
    expect(strip(summary)[0]).toMatchObject({ n_candidates: 60, optimum_candidate_id: 41 });
    expect(strip(summary)[0].final_regret).toBeLessThan(0.005);
  });
});

describe("replicates", () => {
  // The luckiest single value belongs to x = 0, and the best mean to x = 5.
  const table = range(6).flatMap((x) => [
    { x: x * 0.1, y: x - (x === 0 ? 50 : 1) },
    { x: x / 10, y: x + (x === 0 ? 50 : 1) },
  ]);
  async function shown(reveal) {
    const seen = [];
    const spy = ({ measured, candidates }) => {
      seen.push({ y: [...measured.array("y")], columns: candidates.columnNames() });
      return [0];
    };
    const replay = await compareStrategies(table, {
      goal: "maximize",
      strategies: { spy, model },
      budget: 6,
      repeats: 10,
      reveal,
    });
    expect(strip(replay.summary)[0]).toMatchObject({
      n_candidates: 6,
      optimum_value: 5,
      final_best: 5,
    });
    expect(seen[0].columns).toEqual(["x"]);
    return { seen, history: strip(replay.history) };
  }

  it("are one design, which reveals its mean", async () => {
    const { seen } = await shown();
    expect(new Set(seen.flatMap(({ y }) => y))).toEqual(new Set(range(6)));
  });

  it("stay one design when their error bars differ", async () => {
    const { summary } = await compareStrategies(
      table.map((row, i) => ({ ...row, error: 1 + i })),
      {
        goal: "maximize",
        strategies: { known: model.with({ noise: knownNoise("error") }) },
        repeats: 1,
      },
    );
    expect(strip(summary)[0]).toMatchObject({ n_candidates: 6, n_selected: 1 });
  });

  it("can reveal one at random, the same to every strategy, and are still judged by the mean", async () => {
    const { seen, history } = await shown("random");
    expect(seen.flatMap(({ y }) => y)).toEqual(expect.arrayContaining([-50, 50]));
    for (const row of history) expect(row.y).toBe(table[row.candidate_index].y);
    for (const alike of groupBy(history, (row) => `${row.repeat} ${row.target_value}`))
      expect(alike.map(({ y }) => y)).toEqual([alike[0].y, alike[0].y, alike[0].y]);
  });
});

describe("several objectives", () => {
  const goal = { a: "maximize", b: "minimize" };

  it("are judged by the share of the pool's hypervolume, in any units", async () => {
    for (const unit of [1, 1e-12]) {
      const table = {
        a: [0, 10, 5, 4].map((a) => a * unit),
        b: [0, 10, 5, 6],
        order: [1, 2, 3, 4],
      };
      const { history } = await compareStrategies(table, {
        goal,
        strategies: { fixed: { score: "order" } },
        budget: 4,
        repeats: 1,
        baseline: false,
      });
      // Boxes from the reference point (−1, 11); the front's three cover 11 + 30 + 5.
      const shares = [25, 36, 41, 46].map((area) => expect.closeTo(area / 46, 12));
      expect(history.array("matgpr_best_so_far")).toEqual(shares);
      expect(history.array("matgpr_is_optimum")).toEqual([false, true, true, true]);
      expect(history.get("matgpr_simple_regret", 3)).toBe(0);
    }
  });

  it("are sought by a model for each, which does not read the other", async () => {
    const random = seededRandom(3);
    const table = range(80).map(() => {
      const [u, v] = [random.uniform(), random.uniform()];
      return { u, v, a: u - 2 * v, b: u ** 2 + v };
    });
    const strategies = { both: { model: [gp({ target: "a" }), gp({ target: "b" })] } };
    const { data, differences } = await compareStrategies(table, {
      goal,
      strategies,
      budget: 14,
      repeats: 3,
    });
    expect(data.inputs).toEqual(["u", "v"]);
    expect(strip(differences)[0].difference).toBeGreaterThan(0.3);
  });
});

it.each([
  [{ strategies: {} }, /strategies.*at least one/],
  [{ strategies: { odd: "greedy" } }, /Strategy "odd" must be/],
  [{ strategies: { odd: { model, count: 3 } } }, /"odd", at "count".*the replay sets this/],
  [{ strategies: { odd: { model, acquisiton: "x" } } }, /"odd", after 5 experiments.*acquisiton/],
  [{ goal: { y: "maximize" }, strategies: { odd: () => [60] } }, /"odd".*gave \[60\].*0 to 59/],
  [{ strategies: { odd: { score: "x" } } }, /Say which column to maximize/],
  [{ goal: { z: "maximize" } }, /no column "z"/],
  [
    {
      goal: { y: "maximize", x: "minimize" },
      strategies: { odd: model.with({ features: ["x"] }) },
    },
    /"x" is an objective/,
  ],
  [{ budget: 5 }, /includes the 5 initial/],
  [{ initial: 1 }, /at least 2 initial/],
  [{ initial: [0, 60] }, /row 60 is not in the pool/],
  [{ initial: 60, budget: 70 }, /none of the 60 designs/],
  [{ repeats: 10_000, budget: 60 }, /20000 campaigns of 60 .*1,000,000/],
  [{ repeat: 3 }, /repeat/],
])("refuses %j", async (options, message) => {
  await expect(
    compareStrategies(hill, { ...short, strategies: { model }, ...options }),
  ).rejects.toThrow(message);
});

it("counts unmeasured rows, and cuts a budget to the pool", async () => {
  const { warnings, summary } = await compareStrategies(
    { y: [1, null, 3, 2] },
    { goal: { y: "maximize" }, strategies: { chance: "random" }, budget: 9, repeats: 1 },
  );
  expect(warnings.join()).toMatch(/3 of 4.*cut to the pool's 3/);
  expect(strip(summary)).toMatchObject([{ strategy: "chance", budget: 3 }]);
});
