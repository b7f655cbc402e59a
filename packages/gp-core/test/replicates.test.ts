// Collapsed replicates against the same rows uncollapsed, which a column that no part reads keeps apart.
import {
  matern,
  onColumns,
  plainContext,
  positiveParameter,
  scaled,
  sum,
  white,
} from "@matgpr/kernels";
import { Matrix, range, seededRandom, withWorkspace } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { parametersOf, selectObservations } from "../src/engine/process.ts";
import { gp, knownNoise, LatentPosterior, MarginalLikelihood, parseModel } from "../src/index.ts";
import { expectClose, wobble } from "./data.ts";

const { normal, uniform } = seededRandom(3);
const smooth = scaled(onColumns(["feature_0", "feature_1"], matern({ ard: true })));
const processWith = (kernel) => ({
  kernel: kernel.bind(plainContext(3)),
  mean: {
    parameters: [],
    evaluate: (points) => points.column(0).map(Math.sin),
    linearTerms: [
      { name: "offset", start: 0, basis: ({ rows }) => new Float64Array(rows).fill(1) },
      {
        name: "slope",
        start: 0,
        prior: { centre: 1, spread: 2 },
        basis: (points) => points.column(1),
      },
    ],
  },
  // It differs between replicates.
  noise: {
    parameters: [
      positiveParameter("level", { prior: { median: 0.2, spread: 1 }, lower: 0.01, upper: 9 }),
    ],
    evaluate: (_points, [level], { latent }) => latent.map((y) => level * (1 + y * y)),
    slopes: (_points, _values, { latent }) => [latent.map((y) => 1 + y * y)],
  },
});

const size = 120;
const recipes = range(40).map(() => [normal(), normal()]);
const chosen = range(size).map(() => recipes[Math.floor(40 * uniform() ** 2)]);
const repeated = {
  points: Matrix.fromRows(chosen.map((recipe) => [...recipe, 0])),
  targets: new Float64Array(size).map(normal),
  noise: Float64Array.from(range(size), (i) => (i % 7 === 0 ? 0.05 : Number.NaN)),
};
const apart = { ...repeated, points: Matrix.fromRows(chosen.map((recipe, i) => [...recipe, i])) };
const fresh = Matrix.fromRows([...recipes.slice(0, 3), [0.3, -1]].map((recipe) => [...recipe, 0]));

describe.each([
  ["a smooth kernel", smooth, new Set(chosen).size],
  ["a white term, which keeps rows apart", sum(smooth, white()), size],
])("with %s", (_name, kernel, sites) => {
  const process = processWith(kernel);
  const values = Float64Array.from(parametersOf(process), ({ start }) => start * (0.7 + uniform()));

  it("has the same likelihood, curvature and gradient", () => {
    const [actual, expected] = [repeated, apart].map((observations) =>
      withWorkspace((workspace) => {
        const likelihood = new MarginalLikelihood(process, observations, workspace);
        return [
          likelihood.evaluate(values),
          ...likelihood.information().data,
          ...likelihood.gradient(),
        ];
      }),
    );
    expectClose(actual, expected, 1e-9);
  });

  it("has the same posterior and leaves out single rows, also when conditioned in steps", () => {
    const summarize = (latent) => [
      latent.logMarginalLikelihood,
      ...latent.coefficients,
      ...latent.means(fresh),
      ...latent.joint(fresh, false).covariance.data,
      ...latent.leaveOneOut().mean,
      ...latent.leaveOneOut().latentVariance,
    ];
    const [whole, expected] = [repeated, apart].map((all) =>
      LatentPosterior.of(process, values, all),
    );
    const [early, late] = [range(50), range(size).slice(50)].map((rows) =>
      selectObservations(repeated, rows),
    );
    expect([whole.size, expected.size]).toEqual([sites, size]);
    expectClose(summarize(whole), summarize(expected), 1e-9);
    expectClose(
      summarize(LatentPosterior.of(process, values, early).condition(late)),
      summarize(expected),
      1e-9,
    );
  });
});

it.each([
  ["equal numbers of replicates", () => 3],
  ["unequal numbers", (x, task) => 1 + ((x + task) % 4)],
])("has the same likelihood and gradient for two tasks with %s", async (_name, countOf) => {
  const rows = range(12).flatMap((x) =>
    range(4).map((run) => ({
      x,
      a: run < countOf(x, 0) ? Math.sin(x / 2) + 0.1 * wobble(4 * x + run) : null,
      b: run < countOf(x, 1) ? 0.1 * wobble(9 * x + run) - Math.sin(x / 2) : null,
    })),
  );
  const fitted = await gp({ target: ["a", "b"], features: ["x"], maxIterations: 2 }).fit(rows);
  const [{ latent }] = fitted.fit.posterior.components;
  const {
    process,
    values,
    observations: { points, targets },
  } = latent;
  const marked = Matrix.fromRows(points.toRows().map(([x, ...roles], i) => [x, i, ...roles]));
  const [actual, expected] = [points, marked].map((own) =>
    withWorkspace((workspace) => {
      const likelihood = new MarginalLikelihood(process, { points: own, targets }, workspace);
      return [likelihood.evaluate(values), ...likelihood.gradient()];
    }),
  );
  expect(latent.size).toBe(24);
  expectClose(actual, expected, 1e-7);
});

it("fits, saves and loads more rows than the exact model's limit, if few are distinct", async () => {
  const x = range(12_000).map((i) => i % 30);
  const y = x.map((value) => Math.sin(value / 4) + 0.3 * normal());
  const fitted = await gp({ target: "y" }).fit({ x, y });
  const { mean, std } = await parseModel(JSON.stringify(fitted)).predict({ x: [6, 19] });
  expectClose(mean, [Math.sin(6 / 4), Math.sin(19 / 4)], 0.04);
  expectClose(std, [0.3, 0.3], 0.01);
});

it("takes replicates that were said to have no noise, and warns", async () => {
  const model = gp({ target: "y", noise: knownNoise("error"), maxIterations: 0 });
  const fitted = await model.fit({ x: [0, 1, 1, 2], y: [0, 1, 1, 4], error: [0, 0, 0, 0] });
  expectClose((await fitted.predict({ x: [1] })).mean, [1], 1e-6);
  expect(fitted.warnings.join()).toMatch(/singular/);
});
