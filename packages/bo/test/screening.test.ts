import { Frame, formatCsv, Preprocessor } from "@matgpr/data";
import { gp } from "@matgpr/gp-core";
import { laplacian, matern } from "@matgpr/kernels";
import { range, seededRandom, total } from "@matgpr/linalg";
import { describe, expect, it, vi } from "vitest";
import {
  ACQUISITION_NAMES,
  cartesianGrid,
  createJudge,
  mergeSuggestions,
  suggest,
  suggestShard,
} from "../src/index.ts";
import { suggestWith } from "../src/suggest.ts";

const { uniform, normal } = seededRandom(4);
const steps = (count) => range(count).map((step) => step / (count - 1));
const runs = range(24).map((run) => {
  const [a, b] = run < 4 ? [run % 2, run >> 1] : [uniform(), uniform()];
  const y = 3 + Math.sin(6 * a) + b + 0.1 * normal();
  return { a, b, y, z: a * a - b + 0.05 * normal(), level: run % 3 ? "cheap" : "real" };
});
const fit = (target, options) => gp({ target, features: ["a", "b"], ...options }).fit(runs);
const [usual, y, z, mixed, levelled] = await Promise.all([
  fit("y"),
  fit("y", { kernel: matern() }),
  fit("z", { kernel: matern() }),
  fit("y", { kernel: [matern(), laplacian()], transform: "log" }),
  fit("y", { kernel: matern(), fidelity: { column: "level", levels: ["cheap", "real"] } }),
]);
// No model reads the hours, so every experiment is there twice. The corners are measured.
const grid = cartesianGrid({ a: steps(13), b: steps(11), hours: [1, 2] });
const gappy = grid.toTable().objects();
for (const row of [3, 100, 101]) gappy[row].a = null;

const one = { goal: { y: "maximize" } };
const two = { goal: { y: "maximize", z: "minimize" } };
const goalFor = (name) =>
  /window/.test(name) ? { goal: { y: { lower: 4 } } } : name.startsWith("q_") ? two : one;
const near = { featureScales: "std", policy: "annotate" };
const CASES = [
  ...ACQUISITION_NAMES.map((name) => [name, [y, z], { ...goalFor(name), acquisition: name }]),
  ["a mixture under a link", mixed, { goal: "minimize" }],
  [
    "a bound on a mixture",
    mixed,
    { goal: "minimize", acquisition: "upper_confidence_bound", beta: 4 },
  ],
  ["a chance under a link", mixed, { ...one, acquisition: "probability_of_improvement" }],
  ["the default model", usual, one],
  ["an aim", y, { goal: { y: 3.5 } }],
  ["a limit", [y, z], { goal: { y: "maximize", z: { upper: 0 } } }],
  ["exploring", [y, z], { goal: "explore" }],
  ["the top rows", y, { ...one, batch: "top", count: 20 }],
  ["a long batch", y, { ...one, count: 20 }],
  ["a diverse batch", y, { ...one, batch: "diverse", diversityWeight: 1 }],
  ["a diverse batch of two objectives", [y, z], { ...two, batch: "diverse" }],
  ["repeats", y, { ...one, allowRepeats: true, batch: "top" }],
  ["costs and failures", y, { ...one, cost: "hours", failed: [{ a: 0.25, b: 0.9 }] }],
  ["pending rows", y, { ...one, pending: [{ a: 0.25, b: 1 }] }],
  ["levels", levelled, { ...one, cost: { cheap: 1, real: 3 } }],
  ["gaps", y, { ...one, candidates: gappy, missing: "drop" }],
  ["a trust region", y, { ...one, trustRegion: { centers: runs, radius: 0.3, ...near } }],
  ["duplicates by key", y, { ...one, duplicates: { existing: grid.slice(0, 90) } }],
  [
    "near duplicates",
    y,
    { ...one, duplicates: { existing: runs, featureTolerance: 0.5, ...near } },
  ],
  [
    "a pool that runs short",
    y,
    { ...one, count: 12, constraints: [{ column: "a", upper: 0 }], constraintPolicy: "annotate" },
  ],
];

const resultOf = ({ recommendations, indices, missing, warnings, candidateCount }) => ({
  table: formatCsv(recommendations),
  indices,
  missing,
  warnings,
  candidateCount,
});
const throughJson = (value) => JSON.parse(JSON.stringify(value));

async function inShards(models, options, count) {
  for (let round; ; ) {
    const shards = [];
    for (const index of range(count).map((place) => count - place))
      shards.push(await suggestShard(models, { ...options, round, shard: { index, count } }));
    const merged = await mergeSuggestions(models, {
      ...options,
      round,
      shards: throughJson(shards),
    });
    if (merged.suggestion) return merged.suggestion;
    round = throughJson(merged.next);
  }
}

describe.each(CASES)("with %s", async (_, models, own) => {
  const options = { candidates: grid, count: 4, samples: 16, ...own };

  it("a pool gives the same in chunks and in shards as when it is held", async () => {
    const held = resultOf(await suggest(models, options));
    for (const sizes of [
      { held: 0, chunk: 37, shortlist: 3 },
      { held: 0, chunk: 100, shortlist: 40 },
    ])
      expect(resultOf(await suggestWith(models, options, { sizes }))).toEqual(held);
    expect(resultOf(await inShards(models, options, 3))).toEqual(held);
  }, 30_000);
});

it("gives the same for a pool that a sample must stand for", async () => {
  const options = {
    ...one,
    candidates: cartesianGrid({ a: steps(140), b: steps(130) }),
    count: 2,
    acquisition: "thompson_sampling",
    trustRegion: { centers: runs, radius: 0.5, featureScales: "std" },
  };
  expect(resultOf(await suggestWith(y, options, { sizes: { held: 0, chunk: 5000 } }))).toEqual(
    resultOf(await suggest(y, options)),
  );
}, 30_000);

it.each([
  ["the default model", usual],
  ["a mixture under a link", mixed],
])(
  "picks the best rows that scoring them all finds, with %s",
  async (_, model) => {
    const candidates = cartesianGrid({ a: steps(300), b: steps(250) });
    const scores = await (await createJudge(model, one)).score(Frame.from(candidates));
    const best = range(scores.length).sort((a, b) => scores[b] - scores[a] || 0);
    const { indices } = await suggest(model, { ...one, candidates, batch: "top", count: 10 });
    expect(indices).toEqual(best.slice(0, 10));
  },
  30_000,
);

it("makes only a few of a grid's rows, and reports on them all", async () => {
  const candidates = cartesianGrid({ b: steps(250), label: ["p", "q"], a: steps(300) });
  const encode = vi.spyOn(Preprocessor.prototype, "encode");
  const options = { ...one, candidates, batch: "top" };
  const { missing } = await suggestWith(usual, options, { sizes: { chunk: 2000 } });
  expect(total(encode.mock.calls.map(([frame]) => frame.rowCount))).toBeLessThan(15_000);
  expect(missing).toMatchObject({ inputRows: 150_000, outputRows: 150_000 });
  encode.mockRestore();
});

it("ranks a pool that it went through in chunks, unless that cannot fit", async () => {
  const options = { ...two, candidates: grid };
  const ranked = async (sizes) =>
    formatCsv(await (await suggestWith([y, z], options, { sizes })).rankedCandidates());
  expect(await ranked({ held: 0, chunk: 50, shortlist: 9 })).toBe(await ranked({}));
  const huge = cartesianGrid({ a: steps(10_000), b: steps(10_000) });
  expect(() => huge.toTable()).toThrow(/100,000,000 rows.*GB.*chunks/);
});

it("stops part of the way through a huge pool when it is aborted", async () => {
  const stop = new AbortController();
  const onProgress = ({ fraction }) => fraction > 0 && stop.abort();
  const candidates = cartesianGrid({ a: steps(30_000), b: steps(30_000) });
  await expect(suggest(y, { ...one, candidates, signal: stop.signal, onProgress })).rejects.toThrow(
    /abort/,
  );
});

it("refuses shards of another model, goal, pool or round", async () => {
  const options = { ...one, candidates: grid, batch: "diverse" };
  const shard = { index: 1, count: 1 };
  const shards = [await suggestShard(y, { ...options, shard })];
  const others = [
    [mixed, options],
    [y, { ...options, goal: "minimize" }],
    [y, { ...options, pending: [{ a: 0.5, b: 0.5 }] }],
    [y, { ...options, candidates: cartesianGrid({ a: steps(13), b: steps(11), hours: [1, 3] }) }],
  ];
  for (const [model, own] of others)
    await expect(mergeSuggestions(model, { ...own, shards })).rejects.toThrow(
      /another pool, model/,
    );
  const { next: round } = await mergeSuggestions(y, { ...options, shards });
  await expect(mergeSuggestions(y, { ...options, shards, round })).rejects.toThrow(
    /round 1, but this merge is of round 2/,
  );
});
