import { range, seededRandom } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import {
  boundedTransform,
  constantMean,
  gp,
  knownNoise,
  learnedNoise,
  logTransform,
  modelFromJson,
  parseModel,
  physicsResidual,
  searchTargetPresets,
  standardizeTransform,
  summarizeTargetPresets,
  targetTransform,
} from "../src/index.ts";
import { expectClose, midpoints, sine, sineError, wobble } from "./data.ts";

const percent = boundedTransform({ lower: 0, upper: 100 });
const refusal = (details) => expect.objectContaining(details);
const json = (value) => JSON.parse(JSON.stringify(value));

describe.each([
  ["log", logTransform()],
  ["log with an offset", logTransform({ offset: 2 })],
  ["nonnegative", logTransform({ nonnegative: true })],
  ["bounded", percent],
  ["standardize", standardizeTransform()],
])("the transform %s", (_, transform) => {
  const values = Float64Array.of(0.5, 3, 20, 64, 99);
  const link = transform.learn(values);

  it("rises and is undone by its inverse", () => {
    const fitted = transform.fit(values);
    const latent = fitted.transform(values);
    expect(latent).toEqual(latent.toSorted());
    expectClose(fitted.inverse(latent), values, 1e-10);
  });

  it("has the slope and curvature of finite differences", () => {
    const derivative = (f, at) => (f(at + 1e-5) - f(at - 1e-5)) / 2e-5;
    for (const value of values) {
      expect(derivative(link.forward, value) / link.slope(value)).toBeCloseTo(1, 6);
      const bend = derivative(link.slope, value) / link.slope(value) ** 2;
      expect(link.curvature?.(value) ?? 0).toBeCloseTo(bend, 5);
    }
  });

  it("learns once, and is not changed by it", () => {
    const before = json(transform);
    expect(json(transform.fit(values).fit([1, 2]))).toEqual(json(link));
    expect(json(transform)).toEqual(before);
  });

  it("gives a model a density that is the slope of its probability, and is saved with it", async () => {
    const table = { x: sine.x, y: sine.y.map((y) => 30 + 20 * y) };
    const fitted = await gp({ target: "y", transform }).fit(table);
    const prediction = await fitted.predict({ x: [1.2] });
    const [at] = prediction.quantile(0.8);
    const slope = (prediction.cdf([at + 1e-4])[0] - prediction.cdf([at - 1e-4])[0]) / 2e-4;
    expect(Math.exp(prediction.logDensity([at])[0])).toBeCloseTo(slope, 6);
    const loaded = await parseModel(JSON.stringify(fitted));
    expectClose((await loaded.predict({ x: [1.2] })).std, prediction.std, 1e-9);
  });
});

describe("alone", () => {
  it("names the row that a log cannot take", () => {
    expect(() => logTransform().fit([1, 0, -2])).toThrow(/row 1: .*above 0, got 0.*nonnegative/);
    expect(() => targetTransform("band_gap").fit([1, 0, -2])).toThrow(refusal({ row: 2 }));
    expect(() => logTransform().transform([1, Number.NaN])).toThrow(/row 1/);
  });

  it("inverts a log prediction to log-normal moments, however narrow", () => {
    const { mean, std, lower, upper } = logTransform().inversePrediction({
      mean: [0, 0],
      std: [1, 1e-9],
    });
    expectClose([mean[0], std[0], lower[0], upper[0]], [1.64872, 2.1612, 0.14086, 7.09907], 1e-5);
    expect(std[1] / 1e-9).toBeCloseTo(1, 3);
  });

  it.each([percent, percent.fit([0, 35, 80, 100])])(
    "takes values on a bound, and none beyond",
    (own) => {
      const latent = own.transform([0, 35, 80, 100]);
      expect(latent).toEqual(latent.toSorted());
      expect(Math.max(...latent.map(Math.abs))).toBeLessThan(10);
      expectClose(own.inverse(latent), [0, 35, 80, 100], 1e-10);
      expect(() => own.transform([0, 100.5])).toThrow(/row 1: 100.5 .* upper bound 100/);
    },
  );

  it("inverts bounded predictions, however wide or far out", () => {
    const { mean, std } = percent.inversePrediction({
      mean: [1, 2, 800, -800, 0],
      std: [2, 10, 1, 1, 1e-9],
    });
    expectClose([mean[0], std[0]], [64.77, 29.61], 0.05);
    expectClose([mean[1], std[1]], [57.8, 45.3], 0.1);
    expect([mean[2], mean[3], std[2], std[3]]).toEqual([100, 0, 0, 0]);
    expect(std[4] / 25e-9).toBeCloseTo(1, 2);
  });

  it("standardises equal values to zeros, and only once fitted", () => {
    const equal = [0.1, 0.1, 0.1];
    expect([...standardizeTransform().fit(equal).transform(equal)]).toEqual([0, 0, 0]);
    expect([...standardizeTransform().fit([1, 5]).transform([1, 7])]).toEqual([-1, 2]);
    expect(() => standardizeTransform().transform(equal)).toThrow(/fit\(values\)/);
  });

  it("needs a baseline for each residual", () => {
    const residual = physicsResidual();
    expect([...residual.transform([3, 5], [1, 1.5])]).toEqual([2, 3.5]);
    const { mean, std, upper } = residual.inversePrediction({ mean: [2], std: [1] }, [10]);
    expectClose([mean[0], std[0], upper[0]], [12, 1, 13.959964], 1e-6);
    expect(() => residual.transform([1, 2, 3], [1])).toThrow(/baseline for each of the 3 rows/);
    expect(() => residual.inverse([1, 2, 3])).toThrow(/baseline/);
    expect(() => residual.inverse([1, 2], [1, Number.NaN])).toThrow(/row 1: the baseline/);
  });

  it("restores a model's prediction as the model would have", async () => {
    const y = sine.y.map(Math.exp);
    const apart = await gp({ noise: learnedNoise() }).fit(
      { x: sine.x },
      logTransform().transform(y),
    );
    const within = await gp({ transform: "log", noise: learnedNoise() }).fit({ x: sine.x }, y);
    const restored = logTransform().inversePrediction(
      await apart.predict({ x: midpoints }, { level: 0.8 }),
    );
    const expected = await within.predict({ x: midpoints }, { level: 0.8 });
    for (const field of ["mean", "std", "latentStd", "lower", "upper"])
      expectClose(restored[field], expected[field], 1e-6);
  });

  it("refuses options that make no sense", () => {
    expect(() => boundedTransform({ lower: 1, upper: 0 })).toThrow(/less than upper/);
    expect(() => logTransform({ nonnegative: true, offset: 0 })).toThrow(/offset above 0/);
    expect(() => percent.inversePrediction({ mean: [0, 0], std: [1, -1] })).toThrow(/row 1/);
  });
});

describe("presets", () => {
  it("are found by any alias, however it is typed", () => {
    expect(searchTargetPresets()).toHaveLength(15);
    for (const { name, aliases, transform, options } of searchTargetPresets()) {
      for (const alias of [name, ...aliases])
        expect(
          json(targetTransform(alias.toUpperCase().replace("_", "-").replace("_", " "))),
        ).toEqual({ kind: transform, ...options });
    }
    expect(targetTransform("standard").kind).toBe("standardize");
    expect(() => gp({ transform: "difusivity" })).toThrow(
      /Unknown transform "difusivity".*diffusivity/,
    );
  });

  it("take overrides, in JSON too", () => {
    const { spec } = modelFromJson({ transform: { kind: "preset", name: "pce", upper: 35 } });
    expect(json(spec.transform)).toEqual({ kind: "bounded", lower: 0, upper: 35 });
    expect(() => targetTransform("pce", { offset: 1 })).toThrow(/offset/);
  });

  it("are searched and summarised", () => {
    const names = (search) => searchTargetPresets(search).map(({ name }) => name);
    expect(names({ tag: "Transport" })).toEqual(["diffusivity", "permeability", "conductivity"]);
    expect(names({ query: "energy", transform: "log" })).toEqual(["energy_above_hull"]);
    expect(summarizeTargetPresets({ query: "solar cell" })).toMatchObject([
      { options: "lower=0, upper=100" },
    ]);
  });
});

describe("in a model", () => {
  it("takes exact zeros as ordinary data", async () => {
    const x = range(30).map((i) => i / 29);
    const y = x.map((value, i) => (i === 17 || i === 22 ? 0 : Math.max(0, 6 * value - 3)));
    const fitted = await gp({ target: "y", transform: "band_gap_ev" }).fit({ x, y });
    const { mean, lower } = await fitted.predict({ x });
    expect(Math.min(...mean, ...lower)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...mean)).toBeLessThan(5);
    expect(y.reduce((sum, value, i) => sum + Math.abs(value - mean[i]) / 30, 0)).toBeLessThan(0.2);
    expect(fitted.warnings.join()).toMatch(/exactly 0 in 17 of 30 rows/);
  });

  it.each([
    ["nonnegative", 0, (y) => y],
    ["percentage", 0, (y) => y],
    ["percentage", 100, (y) => 100 - y],
  ])("%s expects a %d that it has not seen", async (transform, bound, place) => {
    const x = range(40).map((i) => (i + 3) / 42);
    const y = x.map((value, i) => place(60 * value + 2 * wobble(i)));
    const fitted = await gp({ target: "y", transform }).fit({ x, y });
    const prediction = await fitted.predict({ x: [0] });
    expect([prediction.lower[0], prediction.upper[0]]).toContain(bound);
    expect(prediction.logDensity([bound])[0]).toBeGreaterThan(-4);
  });

  it("keeps the mean within reach of the data, however far away it is asked", async () => {
    const T = range(30).map((i) => 300 + 10 * i);
    const k = T.map((kelvin, i) => 1e6 * Math.exp(-6000 / kelvin) * (1 + 0.03 * wobble(i)));
    const fitted = await gp({ target: "k", transform: "rate" }).fit({ T, k });
    const prediction = await fitted.predict({ T: [595, 5e4, 1e5] });
    const [{ mean, latentVariance, noiseVariance }] = prediction.components;
    const [near, ...far] = mean.map((z, i) =>
      Math.exp(z + (latentVariance[i] + noiseVariance[i]) / 2),
    );
    expect(prediction.mean[0]).toBeCloseTo(near, 10);
    expect(Math.min(...far)).toBeGreaterThan(1e6);
    expect(Math.max(...prediction.mean, ...prediction.std)).toBeLessThan(50 * Math.max(...k));
  });

  it("names the row and column of a target outside the domain", async () => {
    const fit = gp({ target: "y", transform: "fraction" }).fit({ x: [1, 2, 3], y: [0, 1.5, 1] });
    await expect(fit).rejects.toThrow(/"y", row 1: 1.5 .* upper bound 1/);
  });

  it.each(["log", "nonnegative", "percentage", "standardize"])(
    "keeps known noise near its stated size under %s, even where it exceeds the value",
    async (transform) => {
      const random = seededRandom(3);
      const x = range(60).map((i) => i / 59);
      const least = transform === "log" ? 0.5 : 0;
      const y = x.map((value) => Math.max(least, 100 * value - 30 + 3 * random.normal()));
      const model = gp({ target: "y", transform, noise: knownNoise("s") });
      const fitted = await model.fit({ x, y, s: x.map(() => 3) });
      const { mean, noiseStd } = await fitted.predict({ x: [0.1, 0.7] });
      expect(Math.abs(mean[0])).toBeLessThan(2);
      expect(noiseStd[0]).toBeLessThan(6);
      expect(Math.abs(mean[1] - 40)).toBeLessThan(3);
      expect(noiseStd[1] / 3).toBeCloseTo(1, 1);
    },
  );

  const baseline = (x) => 20 * Math.sin(300 * x * x);

  it("learns what a baseline leaves, without taking it for a feature", async () => {
    const table = {
      x: sine.x,
      b: sine.x.map(baseline),
      y: sine.y.map((y, i) => y + baseline(sine.x[i])),
    };
    const fitted = await gp({ target: "y", transform: physicsResidual("b") }).fit(table);
    const loaded = await parseModel(JSON.stringify(fitted));
    const { mean } = await loaded.predict({ x: midpoints, b: midpoints.map(baseline) });
    expect(fitted.data.inputs).toEqual(["x"]);
    expect(sineError(mean.map((value, i) => value - baseline(midpoints[i])))).toBeLessThan(0.05);
    await expect(loaded.predict({ x: midpoints })).rejects.toThrow(/"b"/);
    await expect(gp({ target: "y", transform: physicsResidual() }).fit(table)).rejects.toThrow(
      /baseline/,
    );
  });

  it("learns a factor on the baseline under a log", async () => {
    const scale = (x) => 21 + baseline(x);
    const table = {
      x: sine.x,
      b: sine.x.map(scale),
      y: sine.y.map((y, i) => Math.exp(y) * scale(sine.x[i])),
    };
    const model = gp({
      target: "y",
      transform: "log",
      mean: [physicsResidual("b"), constantMean()],
    });
    const fitted = await model.fit(table);
    const { mean } = await fitted.predict({ x: midpoints, b: midpoints.map(scale) });
    expect(sineError(mean.map((value, i) => Math.log(value / scale(midpoints[i]))))).toBeLessThan(
      0.05,
    );
    await expect(fitted.predict({ x: [0, 1], b: [1, -1] })).rejects.toThrow(/"b", row 1/);
  });

  it("lets a baseline overshoot a bound", async () => {
    const b = sine.x.map((x) => 120 * x - 10);
    const y = b.map((value, i) => Math.max(0, Math.min(100, value + wobble(i))));
    const model = gp({
      target: "y",
      transform: "percentage",
      mean: [physicsResidual("b"), constantMean()],
    });
    const fitted = await model.fit({ x: sine.x, b, y });
    expectClose(
      (await fitted.predict({ x: [0, 0.5, 1], b: [-10, 50, 110] })).mean,
      [0, 50, 100],
      2,
    );
  });
});
