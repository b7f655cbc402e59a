import { matern, sum, white } from "@matgpr/kernels";
import {
  blocks,
  finishSteps,
  Matrix,
  memoryUsage,
  range,
  seededRandom,
  withWorkspace,
} from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { checkPointsFit, checkSavable } from "../src/engine/limits.ts";
import { factorInPanels, invertInPanels } from "../src/engine/panels.ts";
import { gp, knownNoise, parseModel } from "../src/index.ts";
import { inducingCount } from "../src/sparse/size.ts";
import { expectClose } from "./data.ts";

const truth = (x, phase) => Math.sin(6 * x) + (phase === "bcc" ? x : 0);
function table(rows, noise = 0.1, seed = 1) {
  const { uniform, normal } = seededRandom(seed);
  const x = range(rows).map(uniform);
  const phase = range(rows).map((i) => (i % 3 === 0 ? "bcc" : "fcc"));
  return { x, phase, y: x.map((own, i) => truth(own, phase[i]) + noise * normal()) };
}
const fresh = table(200, 0, 2);
const rootMeanSquare = (values) => Math.hypot(...values) / Math.sqrt(values.length);

describe("a model with inducing points", async () => {
  const data = table(12_000);
  const fitted = await gp({ target: "y", inducingPoints: 40 }).fit(data);
  const expected = await fitted.predict(fresh);

  it("finds the function and the noise, from more rows than its search takes", () => {
    expect(fitted.inducingPoints).toBe(40);
    expect(rootMeanSquare(expected.mean.map((mean, i) => mean - fresh.y[i]))).toBeLessThan(0.01);
    expect(rootMeanSquare(expected.std)).toBeCloseTo(0.1, 2);
    const { mean, std } = fitted.leaveOneOut();
    expect(rootMeanSquare(mean.map((own, i) => (own - data.y[i]) / std[i]))).toBeCloseTo(1, 1);
  });

  it("keeps its numbers through conditioning, saving and loading", async () => {
    const far = { x: [1.5], phase: ["bcc"] };
    const told = await fitted.condition({ ...far, y: [3] });
    const [before, after] = [await fitted.predict(far), await told.predict(far)];
    expect(after.latentStd[0]).toBeLessThan(Math.min(0.11, before.latentStd[0]));
    const loaded = parseModel(JSON.stringify(told));
    expect(loaded.inducingPoints).toBe(40);
    for (const key of ["mean", "std"])
      expectClose((await loaded.predict(fresh))[key], (await told.predict(fresh))[key], 1e-9);
  });

  it("sums up many further rows anew", async () => {
    const told = await fitted.condition(table(11_000, 0.1, 3));
    expect(told.fit.posterior.components[0].latent.size).toBe(40);
    expect(told.rows).toBe(23_000);
    expectClose((await told.predict(fresh)).mean, fresh.y, 0.03);
  });
});

it("loads as exact what was saved without inducing points, and refuses any outside the rows", async () => {
  const saved = JSON.parse(
    JSON.stringify(await gp({ target: "y", inducingPoints: 10 }).fit(table(60))),
  );
  const having = (inducing) =>
    JSON.stringify({ ...saved, components: saved.components.map((own) => ({ ...own, inducing })) });
  expect(parseModel(having(undefined)).inducingPoints).toBe(0);
  expect(() => parseModel(having({ start: 0, end: 60, rows: [60] }))).toThrow(
    /inducing points are not among/,
  );
});

it("keeps the numbers of a model of zeros through conditioning and saving", async () => {
  const clipped = (data) => ({ ...data, y: data.y.map((y) => Math.max(0, y)) });
  const fitted = await gp({ target: "y", inducingPoints: 20 }).fit(clipped(table(200)));
  const told = await fitted.condition(clipped(table(9, 0.1, 4)));
  const loaded = parseModel(JSON.stringify(told));
  expect(loaded.fit.hurdle.size.inducing.rows).toHaveLength(20);
  expectClose((await loaded.predict(fresh)).mean, (await told.predict(fresh)).mean, 1e-9);
});

it("moves to inducing points by itself above 5,000 distinct rows, and says so", async () => {
  const model = gp({ target: "y", kernel: matern({ lengthscale: 30 }), maxIterations: 0 });
  const fitted = await model.fit(table(5001));
  expect(fitted.warnings.join()).toContain(`${fitted.inducingPoints} inducing points`);
  const countFor = (...sizes) =>
    inducingCount(
      {},
      Matrix.fromRows(sizes.flatMap((size, output) => range(size).map((x) => [x, output, 0, 0]))),
    );
  expect([countFor(5000), countFor(5000, 5000), countFor(5001), countFor(100_000)]).toEqual([
    undefined,
    undefined,
    3000,
    1000,
  ]);
});

it.each([
  ["no noise at all", { noise: knownNoise("error") }],
  ["a white term", { kernel: sum(matern(), white()) }],
])("keeps honest error bars with %s", async (_name, options) => {
  const withError = (rows) => ({ ...rows, error: rows.x.map(() => 0) });
  const model = gp({ target: "y", features: ["x", "phase"], inducingPoints: 20, ...options });
  const { mean, std } = await (await model.fit(withError(table(400, 0)))).predict(withError(fresh));
  const errors = mean.map((own, i) => own - fresh.y[i]);
  expect(rootMeanSquare(errors)).toBeLessThan(0.02);
  expect(errors.filter((error, i) => Math.abs(error) < 2 * std[i]).length).toBeGreaterThan(170);
});

it("gives a target with few rows its share of the inducing points", async () => {
  const data = table(1500);
  const rare = data.y.map((y, i) => (i % 125 === 0 ? 100 * data.x[i] - 50 * y : null));
  const fitted = await gp({ target: ["y", "rare"], inducingPoints: 40 }).fit({ ...data, rare });
  const { rows } = fitted.fit.posterior.components[0].latent.inducing;
  expect(rows.filter((row) => row >= 1500).length).toBeGreaterThan(8);
});

it.each([false, 100])(
  "stops within its first evaluation and frees its memory, with inducingPoints %s",
  async (inducingPoints) => {
    const stop = new AbortController();
    let calls = 0;
    const kernel = {
      kind: "watched",
      bind(context) {
        const bound = matern().bind(context);
        const add = (tile, ...rest) => {
          if (tile.left.rows > 100 && tile.right.rows >= 100) stop.abort();
          bound.add(tile, ...rest);
        };
        return {
          ...bound,
          add,
          weigh: (...given) => ((calls += Number(stop.signal.aborted)), bound.weigh(...given)),
        };
      },
    };
    const { used } = memoryUsage();
    await expect(
      gp({ target: "y", kernel, inducingPoints }).fit(table(2000), { signal: stop.signal }),
    ).rejects.toThrow(/abort/);
    expect([calls, memoryUsage().used]).toEqual([0, used]);
  },
);

it("factors and inverts in panels as it does whole", () =>
  withWorkspace((workspace) => {
    const size = 1800;
    const [whole, panels] = [0, 0].map(() => workspace.block(size, size));
    for (const block of [whole, panels])
      for (const i of range(size))
        block
          .row(i)
          .forEach(
            (_, j, row) => (row[j] = 1 / (1 + Math.abs(i - j) / 50) + (i === j) * (1 + (i % 3))),
          );
    blocks.cholesky(whole);
    blocks.invertFromFactor(whole);
    expect(finishSteps(factorInPanels(panels))).toBe(true);
    finishSteps(invertInPanels(panels));
    for (const i of [0, 255, 256, 700, size - 1])
      expectClose(panels.row(i).subarray(0, i + 1), whole.row(i).subarray(0, i + 1), 1e-10);
  }));

it("refuses what cannot be held or saved, with its size and the way out", () => {
  expect(() => checkPointsFit(200_000, 2048)).toThrow(
    /200,000 rows of 2,048 .* 13 GB.* fewer features/,
  );
  const long = range(1000).map(() => "x".repeat(600_000));
  expect(() => checkSavable(new Matrix(1000, 1), long)).toThrow(/601 MB.* without saving/);
  expect(() => gp({ inducingPoints: 0 })).toThrow(/from 1 to 5000, or false/);
});
