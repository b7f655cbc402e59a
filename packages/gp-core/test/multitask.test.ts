import { readFileSync } from "node:fs";
import { coregional, laplacian, matern, rbf, scaled, sum } from "@matgpr/kernels";
import { average, range, seededRandom, standardDeviation, withWorkspace } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { KroneckerSystem } from "../src/engine/kronecker.ts";
import { systemOf } from "../src/engine/likelihood.ts";
import {
  constantMean,
  gp,
  knownNoise,
  learnedNoise,
  MarginalLikelihood,
  parseModel,
} from "../src/index.ts";
import { expectClose, midpoints, sine, sineError, wobble } from "./data.ts";

const rmse = (a, b) => Math.sqrt(average(Array.from(a, (value, i) => (value - b[i]) ** 2)));
const byName = (names, valueOf) => Object.fromEntries(names.map((name, i) => [name, valueOf(i)]));

describe("at fixed parameters", () => {
  const peer = JSON.parse(
    readFileSync(new URL("fixtures/multitask.json", import.meta.url), "utf8"),
  );
  const tasks = ["p", "q", "r"];
  const inputs = (rows) => ({ u: rows.map(([u]) => u), v: rows.map(([, v]) => v) });

  it.each(["full", "sparse"])("predicts a %s table as GPyTorch does", async (kind) => {
    const columns = tasks.map((_, t) =>
      peer.y.map((row, i) => (kind === "full" || peer.observed[i][t] ? row[t] : null)),
    );
    const spreads = columns.map((values) =>
      standardDeviation(values.filter((value) => value !== null)),
    );
    const [u, v] = peer.lengthscales.map((fixed) => ({ fixed }));
    const fitted = await gp({
      target: tasks,
      kernel: coregional(
        scaled(matern({ ard: true, lengthscales: { u, v } }), { variance: { fixed: 1 } }),
        {
          rank: 2,
          loadings: byName(tasks, (t) => peer.factor[t].map((w) => ({ fixed: w / spreads[t] }))),
          ownVariances: byName(tasks, (t) => ({ fixed: peer.own[t] / spreads[t] ** 2 })),
        },
      ),
      mean: byName(tasks, (t) => constantMean({ fixed: peer.means[t] })),
      noise: byName(tasks, (t) => learnedNoise({ std: { fixed: Math.sqrt(peer.noise[t]) } })),
    }).fit({ ...inputs(peer.x), ...byName(tasks, (t) => columns[t]) });

    for (const [t, target] of tasks.entries()) {
      const { mean, latentStd } = await fitted.predict(inputs(peer.at), { target });
      expectClose(
        [...mean, ...latentStd],
        [...peer[kind][t].mean, ...peer[kind][t].latentStd],
        1e-8,
      );
    }
    const [p, q] = peer.factor;
    const variance = (w, t) => w[0] ** 2 + w[1] ** 2 + peer.own[t];
    expect(fitted.taskCorrelations[1]).toEqual({
      task: "p",
      other_task: "q",
      correlation: expect.closeTo(
        (p[0] * q[0] + p[1] * q[1]) / Math.sqrt(variance(p, 0) * variance(q, 1)),
        10,
      ),
    });
  });
});

describe("the likelihood", () => {
  const { normal, uniform } = seededRandom(2);
  // More rows than one tile holds.
  const rows = range(70).map(() => ({
    u: normal(),
    v: normal(),
    p: normal(),
    q: 30 * normal(),
    r: 0.1 * normal(),
  }));
  const latentOf = async (table, options = {}) =>
    (await gp({ target: ["p", "q", "r"], maxIterations: 0, ...options }).fit(table)).fit.posterior
      .components[0].latent;
  const derivatives = (process, observations, values) =>
    withWorkspace((workspace) => {
      const likelihood = new MarginalLikelihood(
        process,
        { ...observations, noise: undefined },
        workspace,
      );
      return [[likelihood.evaluate(values)], likelihood.information().data, likelihood.gradient()];
    });
  const isKronecker = ({ process, observations }) =>
    withWorkspace(
      (workspace) =>
        systemOf(process, { ...observations, noise: undefined }, workspace).ofSites instanceof
        KroneckerSystem,
    );

  it.each([
    ["by task", learnedNoise()],
    ["shared", learnedNoise({ shared: true })],
  ])(
    "is the same by the Kronecker path as by the general one, with noise %s",
    async (_name, noise) => {
      const latent = await latentOf(rows, { noise });
      const { process, observations } = latent;
      const values = latent.values.map((value) => value * (0.5 + uniform()));
      const general = { ...process, kernel: { ...process.kernel, separable: undefined } };
      expect([isKronecker(latent), isKronecker({ observations, process: general })]).toEqual([
        true,
        false,
      ]);
      const expected = derivatives(general, observations, values);
      derivatives(process, observations, values).forEach((own, index) =>
        expectClose(own, expected[index], 1e-9 * Math.max(...expected[index].map(Math.abs))),
      );
    },
  );

  it("takes the general path for gaps, and for noise that differs within a task", async () => {
    expect(isKronecker(await latentOf(rows.with(3, { ...rows[3], q: null })))).toBe(false);
    const noisy = rows.map((row) => ({ ...row, error: uniform() }));
    expect(isKronecker(await latentOf(noisy, { noise: { q: knownNoise("error") } }))).toBe(false);
  });

  const gappy = rows.map((row, i) => ({
    ...row,
    q: i % 3 ? row.q : null,
    level: "abc"[(i % 5) % 3],
  }));
  it.each([
    ["a sum of task kernels", { kernel: sum(coregional(rbf(), { rank: 1 }), laplacian()) }],
    ["tasks at three fidelities", { fidelity: { column: "level", levels: ["a", "b", "c"] } }],
  ])("has the gradient that finite differences give, for %s", async (_name, options) => {
    const { process, observations, values } = await latentOf(gappy, options);
    const [, , gradient] = derivatives(process, observations, values);
    values.forEach((value, p) => {
      const step = 1e-5 * (Math.abs(value) || 1);
      const [up, down] = [step, -step].map(
        (shift) => derivatives(process, observations, values.with(p, value + shift))[0][0],
      );
      expect(gradient[p] * step * 1e5).toBeCloseTo(((up - down) / 2) * 1e5, 3);
    });
  });
});

describe("two tasks in very different units", () => {
  const a = sine.y.map((y) => 1000 * y);
  const b = sine.x.map((x, i) => -0.001 * (Math.sin(6 * x) + 0.05 * wobble(i + 20)));
  const table = { x: sine.x, a, b };
  const half = { ...table, b: b.map((value, i) => (i < 10 ? value : null)) };
  const model = gp({ target: ["b", "a"] });

  it("are matched by name", async () => {
    const fitted = await model.fit(table);
    for (const [target, unit] of [
      ["a", 1000],
      ["b", -0.001],
    ]) {
      const { mean } = await fitted.predict({ x: midpoints }, { target });
      expect(sineError(mean.map((value) => value / unit))).toBeLessThan(0.04);
    }
    await expect(fitted.predict({ x: midpoints })).rejects.toThrow(/"b", "a".*which target/);
  });

  it("fill in each other's gaps", async () => {
    const fitted = await model.fit(half);
    const x = midpoints.slice(10);
    expect(fitted.taskCorrelations[1].correlation).toBeLessThan(-0.9);
    expect(
      rmse(
        (await fitted.predict({ x }, { target: "b" })).mean,
        x.map((value) => -0.001 * Math.sin(6 * value)),
      ),
    ).toBeLessThan(2e-4);
    expect([fitted.rows, fitted.counts]).toEqual([
      20,
      [
        { target: "b", count: 10 },
        { target: "a", count: 20 },
      ],
    ]);
  });

  it.each([0, 1])("are refused if one has %i values", (count) =>
    expect(
      model.fit({ ...table, b: b.map((value, i) => (i < count ? value : null)) }),
    ).rejects.toThrow(/two rows with a value in "b"/),
  );

  it("take known noise only where they are measured", async () => {
    const error = half.b.map((value) => (value === null ? null : 5e-5));
    const fitted = await model.with({ noise: { b: knownNoise("error") } }).fit({ ...half, error });
    expect(fitted.data.inputs).toEqual(["x"]);
    expect((await fitted.predict({ x: [0.9] }, { target: "b" })).noiseStd[0] / 5e-5).toBeCloseTo(
      1,
      6,
    );
    expect(() => model.with({ noise: { c: knownNoise("error") } })).toThrow(
      /noise is given for "c"/,
    );
  });

  it("use a row's other values as conditioning on them does", async () => {
    const fitted = await model.fit(table);
    const fresh = [
      { x: 1.3, a: 900 },
      { x: 1.31, a: null },
      { x: -0.4, a: -200 },
    ];
    const given = await fitted.predict(fresh, { target: "b", useMeasured: true });
    for (const [row, one] of fresh.entries()) {
      const { mean, std } = await (await fitted.condition([one])).predict([one], { target: "b" });
      expectClose([given.mean[row], given.std[row]], [mean[0], std[0]], 1e-12);
    }
  });

  it("predict the same after saving, each with its own transform", async () => {
    const positive = { ...half, a: a.map((value) => Math.exp(value / 500)) };
    const fitted = await model.with({ transform: { a: "log" } }).fit(positive);
    const [own, loaded] = await Promise.all(
      [fitted, parseModel(JSON.stringify(fitted))].map((one) =>
        one.predictColumns({ x: midpoints }),
      ),
    );
    expect(loaded.columns).toEqual(own.columns);
    expect(
      sineError(own.columns.matgpr_predicted_mean_a.map((value) => Math.log(value) / 2)),
    ).toBeLessThan(0.04);
    expect(Math.min(...own.columns.matgpr_predicted_mean_b)).toBeLessThan(0);
  });
});

it("gives tasks their own length scales through a sum of kernels", async () => {
  const x = range(40).map((i) => i / 39);
  const table = {
    x,
    slow: x.map((v, i) => Math.sin(3 * v) + 0.1 * wobble(i)),
    fast: x.map((v) => Math.sin(35 * v)),
  };
  const errorOf = async (kernel) => {
    const { mean } = await (await gp({ target: ["slow", "fast"], kernel }).fit(table)).predict(
      { x },
      { target: "slow" },
    );
    return rmse(
      mean,
      x.map((v) => Math.sin(3 * v)),
    );
  };
  const two = sum(coregional(rbf({ lengthscale: 2 })), coregional(rbf({ lengthscale: 0.2 })));
  expect(await errorOf(two)).toBeLessThan(0.75 * (await errorOf(rbf({ lengthscale: 0.2 }))));
});
