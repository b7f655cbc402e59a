// What a laboratory adds to a plain search: policies, failures, costs, fidelities and earlier work.
import { Frame } from "@matgpr/data";
import { range } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { cartesianGrid, createJudge, fitWithEarlier, suggest } from "../src/index.ts";
import { closest, distance, modelOf, pool, some } from "./plane.ts";

const hill = ({ a, b }) => -((a - 0.8) ** 2) - (b - 0.7) ** 2;
const measuring = (f) => (row) => ({ ...row, y: f(row) });
const rows = some(30)
  .filter(({ a, b }) => a + b < 1.1)
  .map(measuring(hill));
const fitted = await modelOf("y").fit(rows);
const search = (options, model = fitted) =>
  suggest(model, { candidates: pool, goal: "maximize", ...options });
const ask = async (options, model) => (await search(options, model)).recommendations.objects();

describe("the ranked pool", () => {
  it("holds every open row by its own score, and marks the batch", async () => {
    const result = await search({ pending: pool.slice(0, 1) });
    const ranked = (await result.rankedCandidates()).objects();
    const scores = ranked.map((row) => row.matgpr_acquisition);
    expect(result.acquisition).toBe("log_expected_improvement");
    expect(ranked).toHaveLength(pool.length - rows.length - 1);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    const batch = ranked
      .filter((row) => row.matgpr_batch_selected)
      .sort((a, b) => a.matgpr_batch_order - b.matgpr_batch_order);
    expect(batch.map((row) => row.matgpr_candidate_index)).toEqual(result.indices);
    expect(batch[0].matgpr_batch_score).toBeCloseTo(scores[0], 9);
    expect(batch[1].matgpr_batch_score).toBeLessThan(batch[1].matgpr_acquisition);
  });

  it("lists annotated rows, which are never recommended", async () => {
    const options = { constraints: [{ column: "a", upper: 0.2 }], constraintPolicy: "annotate" };
    for (const batch of ["sequential", "top", "diverse"]) {
      const result = await search({ ...options, batch });
      expect(result.indices.every((row) => pool[row].a <= 0.2)).toBe(true);
      expect((await result.rankedCandidates()).object(0)).toMatchObject({
        matgpr_feasible: false,
        matgpr_batch_selected: false,
      });
    }
  });
});

it("says which rule removed how many when the pool is empty", () =>
  expect(
    search({
      candidates: [
        { a: 3, b: 0 },
        { a: 4, b: 0 },
        { a: 1, b: 9 },
        { a: 1, b: 1 },
        { a: 0.9, b: 0.9 },
        { a: 0.8, b: 0.8 },
        rows[0],
      ],
      constraints: [{ column: "a", upper: 2, name: "cool" }],
      trustRegion: { centers: rows, radius: 2 },
      duplicates: { existing: [{ a: 1, b: 1 }] },
      pending: [{ a: 0.9, b: 0.9 }],
      failed: [{ a: 0.8, b: 0.8 }],
    }),
  ).rejects.toThrow(
    /2 against the constraint "cool", 1 outside the trust region, 1 duplicates(?=.*1 pending)(?=.*1 failed)(?=.*1 measured)/,
  ));

it("takes a grid as the pool", async () => {
  const steps = range(21).map((i) => i / 20);
  expect((await search({ candidates: cartesianGrid({ a: steps, b: steps }) })).indices).toEqual(
    (await search()).indices,
  );
});

it("spreads a diverse batch as far as its weight says", async () => {
  const [top, none, wide] = await Promise.all(
    [
      { batch: "top" },
      { batch: "diverse", diversityWeight: 0 },
      { batch: "diverse", diversityWeight: 2 },
    ].map((own) => ask(own)),
  );
  expect(none.map(({ a, b }) => [a, b])).toEqual(top.map(({ a, b }) => [a, b]));
  expect(closest(wide)).toBeGreaterThan(3 * closest(top));
  expect(wide[1].matgpr_diversity_distance).toBeGreaterThan(0);
});

it.each([
  {},
  { acquisition: "log_noisy_expected_improvement" },
  { acquisition: "upper_confidence_bound", beta: 4 },
  { acquisition: "probability_of_improvement" },
  { goal: "explore", acquisition: "log_variance" },
  { goal: { y: { lower: -0.2, upper: -0.1 } } },
])("picks what a judge that scores every row each time would, for %j", async (options) => {
  let judge = await createJudge(fitted, { goal: "maximize", ...options });
  const expected = [];
  while (expected.length < 4) {
    const scores = await judge.score(Frame.from(pool));
    expected.push(scores.indexOf(Math.max(...scores)));
    judge = await judge.assume(Frame.from([pool[expected.at(-1)]]));
  }
  expect((await search({ ...options, count: 4 })).indices).toEqual(expected);
});

it("shies away from failures, and says how likely a row is to work", async () => {
  const failed = some(30).filter(({ a, b }) => a + b > 1.3);
  const [[blind], [wary]] = [await ask({ count: 1 }), await ask({ count: 1, failed })];
  const nearest = (row) => Math.min(...failed.map((other) => distance(row, other)));
  expect(nearest(wary)).toBeGreaterThan(nearest(blind));
  expect(wary.a + wary.b).toBeLessThanOrEqual(1.3);
  const chanceAt = async (row) =>
    (await ask({ candidates: [row], failed }))[0].matgpr_success_probability;
  expect(await chanceAt({ a: 0.21, b: 0.21 })).toBeGreaterThan(0.9);
  expect(await chanceAt({ a: 0.81, b: 0.81 })).toBeLessThan(0.1);
});

it("scores improvement for each unit of cost", async () => {
  const candidates = pool.map((row) => ({ ...row, price: row.a > 0.5 ? 1e4 : 2 }));
  const [pick] = await ask({ candidates, cost: "price", count: 1 });
  const [free] = await ask({ candidates: [pick] });
  expect(pick.price).toBe(2);
  expect(pick.matgpr_acquisition).toBeCloseTo(free.matgpr_acquisition - Math.log(2), 9);
});

const waves = ({ a, b }) => Math.sin(9 * a) * Math.cos(7 * b) + a * b;
const summit = Math.max(...pool.map(waves));

describe("levels of fidelity", async () => {
  const at = (level) => (row) => ({
    ...row,
    level,
    y: level === "real" ? waves(row) : 2 * waves(row) + row.a,
  });
  const table = [...some(12).map(at("cheap")), ...some(5).map(at("real"))];
  const both = await modelOf("y", { fidelity: { column: "level", levels: ["cheap", "real"] } }).fit(
    table,
  );
  const levelsAt = async (cheap) =>
    (await ask({ cost: { cheap, real: 1 }, count: 3 }, both)).map(({ level }) => level);

  it("are chosen by their cost", async () => {
    expect(await levelsAt(0.02)).toEqual(["cheap", "cheap", "cheap"]);
    expect(await levelsAt(1.5)).toEqual(["real", "real", "real"]);
  });

  it("let a row that is known cheaply be measured for real, and no more", async () => {
    const options = {
      candidates: [table[0], table[8]].map(({ a, b }) => ({ a, b })),
      cost: { cheap: 0.1, real: 1 },
    };
    expect(await ask(options, both)).toMatchObject([
      { a: table[8].a, level: "real", matgpr_candidate_index: 1 },
    ]);
    await expect(ask({ ...options, pending: [at("real")(table[8])] }, both)).rejects.toThrow(
      /nothing to suggest/,
    );
    expect(await ask({ ...options, pending: [table[8]] }, both)).toHaveLength(1);
  });
});

it("starts from an earlier campaign on a related system", async () => {
  const earlier = some(60, 2).map(measuring((row) => 3 * waves(row) + row.a + 5));
  const own = some(4, 3).map(measuring(waves));
  const regret = async (model) => summit - Math.max(...(await ask({ count: 3 }, model)).map(waves));
  expect(await regret(await fitWithEarlier(modelOf("y"), own, earlier))).toBeLessThan(0.1);
  expect(await regret(await modelOf("y").fit(own))).toBeGreaterThan(0.3);
  await expect(
    fitWithEarlier(
      modelOf("y"),
      own,
      earlier.map(({ a, y }) => ({ a, y })),
    ),
  ).rejects.toThrow(/no column "b"/);
});
