// Learned noise on several shapes, and transforms and noise models on published tables.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { average, range, seededRandom } from "@matgpr/linalg";
import {
  crossValidate,
  Frame,
  featureNoise,
  gp,
  heteroscedasticNoise,
  learnedNoise,
  molecule,
  parseModel,
  readTable,
  replicateNoise,
  robustNoise,
  sourceNoise,
  suggest,
} from "matgpr";
import { describe, expect, it } from "vitest";
import { ROOT, SHARED } from "../paths.ts";

const SHAPES = {
  step: (at) => (at < 0.5 ? 0.05 : 0.5),
  exponential: (at) => 0.05 * 10 ** at,
  constant: () => 0.2,
};

/** The noise follows the last input. */
function draw(shape, inputs, rows, { uniform, normal }) {
  const x = range(rows).map(() => range(inputs).map(uniform));
  const truth = x.map(([a, b = 0]) => Math.sin(6 * a) + b);
  return {
    x,
    truth,
    y: truth.map((value, row) => value + SHAPES[shape](x[row].at(-1)) * normal()),
  };
}

it.each([
  ["step", 1, 200],
  ["exponential", 3, 200],
  ["step", 5, 200],
  ["step", 20, 300],
])(
  "covers the quiet and the loud half of a tenfold %s in %d inputs",
  async (shape, inputs, rows) => {
    const halves = [[], []];
    for (const random of range(5).map(seededRandom)) {
      const [train, { x, y }] = [rows, 2000].map((count) => draw(shape, inputs, count, random));
      const fitted = await gp({ noise: heteroscedasticNoise() }).fit(train.x, train.y);
      const { lower, upper } = await fitted.predict(x);
      y.forEach((value, i) =>
        halves[Math.round(x[i].at(-1))].push(Number(lower[i] <= value && value <= upper[i])),
      );
    }
    for (const half of halves) expect(Math.abs(average(half) - 0.95)).toBeLessThan(0.03);
  },
);

it.each([1, 5, 20])("costs little where the noise is constant, in %d inputs", async (inputs) => {
  const errors = [0, 0];
  for (const random of range(5).map(seededRandom)) {
    const [train, { x, truth }] = [100, 500].map((count) =>
      draw("constant", inputs, count, random),
    );
    for (const [model, noise] of [heteroscedasticNoise(), undefined].entries()) {
      const { mean } = await (await gp({ noise }).fit(train.x, train.y)).predict(x);
      errors[model] += Math.hypot(...mean.map((value, row) => value - truth[row]));
    }
  }
  expect(errors[0] / errors[1]).toBeLessThan(1.03);
});

it("learns noise from fingerprints", async () => {
  const { normal } = seededRandom(1);
  const rows = (await readTable(join(ROOT, "data/freesolv.csv"))).objects().slice(0, 300);
  const isLoud = ({ smiles }) => smiles.includes("c1");
  const table = rows.map((row) => ({ smiles: row.smiles, y: (isLoud(row) ? 1 : 0.1) * normal() }));
  const fitted = await gp({
    target: "y",
    features: [molecule("smiles")],
    noise: heteroscedasticNoise(),
  }).fit(table.slice(0, 200));
  const unseen = table.slice(200);
  const { noiseStd } = await fitted.predict(unseen);
  const [loud, quiet] = [true, false].map((own) =>
    average(noiseStd.filter((_, row) => isLoud(unseen[row]) === own)),
  );
  expect(loud / quiet).toBeGreaterThan(4);
});

it.each([
  sourceNoise("lab"),
  replicateNoise(),
  featureNoise("0.05 + 0.1 * x"),
  robustNoise(heteroscedasticNoise()),
])("validates, saves and suggests with $kind noise under a transform", async (noise) => {
  const { normal } = seededRandom(2);
  const table = range(60).map((i) => {
    const x = Math.floor(i / 2) / 29;
    return { x, lab: "ab"[i % 2], y: 3 - 8 * (x - 0.6) ** 2 + (0.05 + 0.1 * x) * normal() };
  });
  const model = gp({ target: "y", features: ["x"], noise, transform: "nonnegative" });
  const clipped = table.map((row) => ({ ...row, y: Math.max(0, row.y) }));
  expect((await crossValidate(model, clipped)).metrics.RMSE).toBeLessThan(0.2);
  const fitted = parseModel(JSON.stringify(await model.fit(clipped)));
  const next = await suggest(fitted, {
    candidates: { x: [0.11, 0.61, 0.91] },
    goal: "maximize",
    count: 2,
  });
  expect(next.indices[0]).toBe(1);
});

describe.skipIf(!existsSync(SHARED))("on published tables", () => {
  async function scores(file, step, ...models) {
    const all = Frame.from(await readTable(join(SHARED, "data", file)));
    const table = all.subset(range(all.rowCount).filter((row) => row % step === 0));
    const results = [];
    for (const options of models)
      results.push((await crossValidate(gp(options), table, { folds: 3 })).metrics);
    return results;
  }

  it.each([
    ["expt-gap.csv", 10, "target", "band_gap_ev"],
    ["opv.csv", 1, "PCE", "pce"],
    ["steels-yield.csv", 1, "target", "strength"],
  ])("%s gains from its preset", async (file, step, target, transform) => {
    const [plain, own] = await scores(
      file,
      step,
      { target, transform: "standardize" },
      { target, transform },
    );
    expect(own.NLPD).toBeLessThan(plain.NLPD);
    expect(own.RMSE).toBeLessThan(1.05 * plain.RMSE);
    expect(own.observed_coverage).toBeGreaterThan(0.9);
  });

  it("does not take every band gap but 0 for noise", async () => {
    const [plain, own] = await scores(
      "expt-gap.csv",
      10,
      { target: "target", noise: learnedNoise() },
      { target: "target", noise: heteroscedasticNoise() },
    );
    expect(own.NLPD).toBeLessThan(plain.NLPD);
    expect(own.RMSE).toBeLessThan(1.1 * plain.RMSE);
  });
});
