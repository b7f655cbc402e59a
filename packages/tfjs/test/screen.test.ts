import { LatentPosterior } from "@matgpr/gp-core";
import { median, range, seededRandom, total } from "@matgpr/linalg";
import * as tf from "@tensorflow/tfjs";
import * as matgpr from "matgpr";
import { afterEach, describe, expect, it, vi } from "vitest";
import { tensorScreen } from "../src/index.ts";
import { forbidLeaks } from "./leaks.ts";

const { gp, matern, onColumns, product, rbf, suggest, sum } = matgpr;

forbidLeaks();
afterEach(() => vi.restoreAllMocks());

function sample(rows, seed, noise = 0.1) {
  const { uniform, normal } = seededRandom(seed);
  return range(rows).map(() => {
    const [a, b, c] = range(3).map(uniform);
    const [p, q] = range(2).map(() => Math.floor(3 * uniform()));
    const y = 3 + Math.sin(5 * a) + b * b + noise * normal();
    return { a, b, c, p, q, same: 1, y, cost: 2 * a + c + noise * normal() };
  });
}
const [table, pool] = [sample(40, 1), sample(1500, 2)];
const features = ["a", "b", "c"];
const fit = (options, rows = table) => gp({ target: "y", features, ...options }).fit(rows);
const kindsIn = ({ kind, inner, parts = inner ? [inner] : [] }) => [
  kind,
  ...parts.flatMap(kindsIn),
];

/** The true moments lie within the margins, which are those of float32 and not of a wrong formula. */
async function expectTight(latent, points, digits = 3) {
  const { margins, ...rough } = await tensorScreen()(latent, points);
  const exact = latent.moments(points);
  const prior = latent.reduce().finish(
    points,
    range(latent.coefficients.length + 1).map(() => new Float64Array(points.rows)),
    [],
  ).priorVariance;
  for (const [field, power] of [
    ["mean", 0.5],
    ["latentVariance", 1],
  ]) {
    const worst = (share) => Math.max(...range(points.rows).map(share));
    expect(
      worst((row) => Math.abs(rough[field][row] - exact[field][row]) / margins[field][row]),
    ).toBeLessThan(0.5);
    expect(worst((row) => margins[field][row] / prior[row] ** power)).toBeLessThan(10 ** -digits);
  }
}

describe("rough moments", () => {
  const onCounts = (kernel) => ({ features: ["p", "q"], kernel });
  const near = [...table, ...pool.slice(0, 200)];
  it.each([
    ["the default", {}],
    ["Matérn ½", { kernel: matern({ nu: 0.5, ard: true }) }],
    ["inducing points", { kernel: matern({ nu: 1.5 }), inducingPoints: 20 }],
    ["RBF", { kernel: rbf() }],
    ["Tanimoto", onCounts(matgpr.tanimoto())],
    ["min-max", onCounts(matgpr.minMax())],
    [
      "element fractions",
      { kernel: sum(matgpr.elementFraction(), matgpr.elementFraction({ metric: "l2" })) },
    ],
    [
      "a product on columns",
      {
        kernel: sum(
          matgpr.linear(),
          product(onColumns(["a"], matern()), onColumns(["b"], matgpr.laplacian())),
        ),
      },
    ],
    ["an equation", { kernel: matern(), mean: matgpr.equation("A * b^2 + B") }],
  ])("of %s come from tensors alone", async (_, options) => {
    const fitted = await fit(options);
    for (const { latent } of fitted.fit.posterior.components) {
      expect(kindsIn(latent.reduce().form)).not.toContain("other");
      await expectTight(latent, await fitted.everyPoint(near));
    }
  });

  const slopes = matgpr.observedSlopes("b", { slope: "2 * b", noiseStd: 0.1 });
  it.each([
    ["a white term", { kernel: sum(matern(), matgpr.white(), matgpr.constant()) }],
    ["two targets", { kernel: matern(), target: ["y", "cost"] }],
    ["observed slopes", { kernel: matern(), constraints: [slopes] }],
  ])("with %s come from uploaded covariances", async (_, options) => {
    const fitted = await fit(options);
    const [{ latent }] = fitted.fit.posterior.components;
    expect(kindsIn(latent.reduce().form)).toContain("other");
    await expectTight(latent, await fitted.everyPoint(near, { target: "y" }));
  });

  it("hold for replicates, and at a setting that was never tried", async () => {
    const fitted = await fit({ kernel: matern(), features: [...features, "same"] }, [
      ...table,
      ...table.slice(9).map((row) => ({ ...row, y: row.y + 0.1 })),
    ]);
    const points = await fitted.everyPoint(near.map((row, place) => ({ ...row, same: place % 3 })));
    for (const posterior of [
      fitted.fit.posterior,
      fitted.fit.posterior.believe(points.rowRange(50, 53)),
    ])
      await expectTight(posterior.components[0].latent, points);
  });

  it.each([1e-30, 1e30])("hold in units of %d", async (unit) => {
    const fitted = await fit(
      { kernel: matern() },
      table.map((row) => ({ ...row, y: unit * row.y })),
    );
    await expectTight(fitted.fit.posterior.components[0].latent, await fitted.everyPoint(near));
  });

  it("hold over several panels of the factor", async () => {
    const fitted = await (await fit({ kernel: matern({ nu: 0.5 }) })).condition(sample(500, 3));
    await expectTight(
      fitted.fit.posterior.components[0].latent,
      await fitted.everyPoint(pool.slice(0, 40)),
      2,
    );
  });
});

/** Returns how many moments the screened search computed in float64, for each candidate and component. */
async function expectSame(models, options, screen = tensorScreen()) {
  const request = { candidates: pool, goal: "maximize", count: 100, batch: "top", ...options };
  const exact = await suggest(models, request);
  const spy = vi.spyOn(LatentPosterior.prototype, "moments");
  const screened = await suggest(models, { ...request, screen });
  expect(screened.indices).toEqual(exact.indices);
  expect(screened.recommendations.objects()).toEqual(exact.recommendations.objects());
  const components = [models].flat().flatMap((fitted) => fitted.fit.posterior.components);
  return (
    total(spy.mock.calls.map(([{ rows }]) => rows)) / components.length / request.candidates.length
  );
}

describe("a screened search", () => {
  it.each([
    {},
    { goal: "minimize", acquisition: "upper_confidence_bound" },
    { acquisition: "probability_of_improvement" },
    { acquisition: "log_variance" },
    { batch: "sequential", count: 4, pending: pool.slice(0, 2) },
  ])("gives the float64 result, and rescores a shortlist: %j", async (options) => {
    const fitted = await fit({
      kernel: [matern(), matgpr.laplacian()],
      transform: matgpr.logTransform(),
    });
    expect(await expectSame(fitted, options)).toBeLessThan(0.5);
  });

  it.each([
    { goal: { y: "maximize", cost: "minimize" } },
    { goal: { y: "maximize", cost: { upper: 1 } } },
    { goal: { y: 3.5 }, samples: 8 },
    { goal: { y: "maximize" }, acquisition: "thompson_sampling" },
  ])("gives it for other goals: %j", async (options) => {
    await expectSame(await fit({ kernel: matern(), target: ["y", "cost"] }), {
      count: 20,
      ...options,
    });
  });

  it("gives it among copies of the same candidates", async () => {
    await expectSame(await fit({ kernel: matern() }), { candidates: [...pool, ...pool] });
  });

  describe.each([1e-3, 1e-5, 0])("with noise of %d, where float32 fails,", async (noise) => {
    const fitted = await fit({ kernel: rbf({ ard: true }) }, sample(80, 1, noise));

    it("has margins that cover the error", async () => {
      const [{ latent }] = fitted.fit.posterior.components;
      const points = await fitted.everyPoint(pool);
      await expectTight(latent, points, -Infinity);
      const rough = (await tensorScreen()(latent, points)).latentVariance;
      const errors = latent
        .moments(points)
        .latentVariance.map((own, row) => Math.abs(rough[row] / own - 1));
      expect(median(errors)).toBeGreaterThan(0.1);
    });

    it.each([
      {},
      { acquisition: "log_variance" },
      { acquisition: "probability_of_improvement" },
      { acquisition: "upper_confidence_bound" },
      { goal: { y: { lower: 3.5, upper: 3.51 } } },
      { goal: { y: 3.5 }, acquisition: "log_expected_improvement" },
    ])("still gives it: %j", async (options) => void (await expectSame(fitted, options)));
  });

  it.each([
    {},
    { acquisition: "probability_of_improvement" },
    { goal: { y: 3.5 }, acquisition: "log_expected_improvement" },
  ])(
    "gives it whatever the errors are within their margins, but not beyond: %j",
    async (options) => {
      const fitted = await fit({ kernel: matern() });
      const { uniform } = seededRandom(4);
      const erring = (claimed) => async (latent, points) => {
        const { mean, latentVariance } = latent.moments(points);
        const off = (values, most) => values.map((value) => value + most * (2 * uniform() - 1));
        const margin = (most) => mean.map(() => claimed * most);
        return {
          mean: off(mean, 0.1),
          latentVariance: off(latentVariance, 1e-3),
          margins: { mean: margin(0.1), latentVariance: margin(1e-3) },
        };
      };
      await expectSame(fitted, options, erring(1));
      await expect(expectSame(fitted, options, erring(0))).rejects.toThrow(/to deeply equal/);
    },
  );

  it("gives it for a grid that is too large to hold", async () => {
    const steps = range(42).map((step) => step / 41);
    const candidates = matgpr.cartesianGrid({ a: steps, b: steps, c: steps });
    await expectSame(await fit({ kernel: matern() }, table.slice(0, 15)), { candidates });
  });

  it("leaves no tensor behind when it is aborted", async () => {
    const stop = new AbortController();
    const screen = (...given) => tensorScreen()(...given).finally(() => stop.abort());
    const request = { candidates: pool, goal: "maximize", signal: stop.signal, screen };
    await expect(suggest(await fit({ kernel: matern() }), request)).rejects.toThrow(/abort/);
    expect(tf.memory().numTensors).toBe(0);
  });
});
