import { gp, learnedNoise, modelFromJson, parseModel } from "@matgpr/gp-core";
import { rbf, scaled } from "@matgpr/kernels";
import { range, seededRandom } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import { equation, physicsParts } from "../src/index.ts";

const R = 8.31446261815324;
const e = (i) => Math.SQRT2 * Math.sin(i * i);
const rateAt = (T, prefactor = 1e6) => prefactor * Math.exp(-50_000 / (R * T));
const rates = (prefactor = 1e6) =>
  range(31).map((i) => ({
    T: 300 + 10 * i,
    y: rateAt(300 + 10 * i, prefactor) * (1 + 0.01 * e(i)),
  }));
const line = range(20).map((x) => ({ x, y: 3 + 2 * x + 0.1 * e(x) }));
const fit = (mean, rows, options = {}) => gp({ target: "y", mean, ...options }).fit(rows);
const expectNear = (value, truth, share) => expect(Math.abs(value / truth - 1)).toBeLessThan(share);
const estimate = (fitted, name) => fitted.estimates.find((one) => one.name === name);

describe.each([undefined, "log"])("Arrhenius with the transform %s", (transform) => {
  const inputs = { temperature_k: "T" };

  it.each([1e6, 1e-8, 1e14])("leaves a bad start, for a prefactor of %d", async (prefactor) => {
    const mean = equation("arrhenius_rate", {
      inputs,
      parameters: { prefactor: 1, activation_energy: 25_000 },
    });
    const fitted = await fit(mean, rates(prefactor), { transform });
    expectNear(fitted.parameters.activation_energy, 50_000, 0.01);
    expectNear(fitted.parameters.prefactor, prefactor, 0.1);
    expectNear((await fitted.predict({ T: [650] })).mean[0], rateAt(650, prefactor), 0.05);
    expect(estimate(fitted, "activation_energy")).toMatchObject({
      unit: "J/mol",
      status: "learned",
    });
    expect(fitted.fit.search.warnings).toEqual([]);
  });

  it.each([
    ["A*exp(-Ea/(R*T))", 50_000],
    ["A*exp(-Ea/(kB*T))", 50_000 / 96_485.33],
    ["exp(lnA + Ea/T)", -50_000 / R],
    [({ T }, { A, Ea }) => A * Math.exp(-Ea / (R * T)), 50_000],
  ])("is found as %s, for rates near 1e-12", async (source, energy) => {
    expectNear(
      (await fit(equation(source), rates(1e-8), { transform })).parameters.Ea,
      energy,
      0.01,
    );
  });

  it("takes another gas constant, and Celsius once it is converted", async () => {
    const rows = rates().map(({ T, y }) => ({ "T (°C)": T - 273.15, y }));
    const mean = equation("Arrhenius", {
      inputs: { temperature_k: '"T (°C)" + 273.15' },
      parameters: { gas_constant: { fixed: R / 1000 } },
    });
    const energy = estimate(await fit(mean, rows, { transform }), "activation_energy");
    expectNear(energy.value, 50, 0.01);
    expect(energy.unit).toBeUndefined();
  });
});

describe("an equation's parameters", () => {
  it("are found for Hall-Petch in the user's units", async () => {
    const rows = range(20).map((i) => ({
      grain_size: (i + 1) ** 2 / 4,
      y: 100 + 1200 / (i + 1) + 2 * e(i),
    }));
    const { parameters } = await fit(equation("hall_petch"), rows);
    expectNear(parameters.coefficient, 600, 0.025);
    expectNear(parameters.intrinsic_property, 100, 0.05);
  });

  it("have the errors of least squares, in the estimates and in predictions", async () => {
    const fitted = await fit(equation("a + b*x"), line, {
      kernel: scaled(rbf(), { variance: { fixed: 1e-12 } }),
      noise: learnedNoise({ std: { fixed: 0.1 } }),
    });
    const slopeError = 0.1 / Math.sqrt(665);
    expectNear(estimate(fitted, "b").standardError, slopeError, 0.1);
    expectNear((await fitted.predict({ x: [1009.5] })).latentStd[0], 1000 * slopeError, 0.1);
  });

  it("can be fixed, bounded, positive or given a prior", async () => {
    const slopeWith = async (text, options) =>
      estimate(await fit(equation(text, options), line), "b");
    const stated = (b) => slopeWith("a + b*x", { parameters: { b } });
    expect(await stated({ fixed: 1.9 })).toMatchObject({ value: 1.9, status: "fixed" });
    expect(await stated({ upper: 1.9 })).toMatchObject({ value: 1.9, status: "bounded" });
    expectNear((await stated({ prior: { median: 1.9, spread: 1e-5 } })).value, 1.9, 1e-3);
    const positive = await slopeWith("a - b*x", { positive: ["b"] });
    expect(positive.status).toBe("bounded");
    expect(positive.value).toBeGreaterThan(0);
  });

  it.each(["c + a*b*x", "c + a*x + b*x + d*x^2"])(
    "are flagged if the data cannot tell them apart: %s",
    async (text) => {
      const fitted = await fit(equation(text), line);
      expect(estimate(fitted, "a")).toMatchObject({
        status: "undetermined",
        confoundedWith: ["b"],
      });
      expect(fitted.fit.search.warnings.join()).toContain(
        "cannot tell these parameters apart: a, b.",
      );
      expectNear((await fitted.predict({ x: [10.5] })).mean[0], 24, 0.01);
    },
  );

  it("give a prefactor an interval of factors", async () => {
    const rows = range(12).map((i) => ({
      T: 500 + 5 * i,
      y: rateAt(500 + 5 * i) * (1 + 0.05 * e(i)),
    }));
    const { value, lower, upper } = estimate(await fit(equation("A*exp(-Ea/(R*T))"), rows), "A");
    expect(upper / value).toBeGreaterThan(2);
    expectNear(lower * upper, value ** 2, 1e-9);
  });

  it("are drawn towards 0 if they are many and weak, and only then", async () => {
    const random = seededRandom(1);
    const rows = (size) =>
      range(40).map(() => {
        const [u, v, w] = range(3).map(() => random.normal());
        return { u, v, w, y: size * (u + v - w) + random.normal() };
      });
    const shrinkage = async (table) => {
      const flat = { prior: "flat" } as const;
      const [pooled, alone] = await Promise.all(
        [{}, { b: flat, c: flat, d: flat }].map((parameters) =>
          fit(equation("a + b*u + c*v + d*w", { parameters }), table),
        ),
      );
      const size = ({ parameters: { b, c, d } }) => Math.hypot(b, c, d);
      return size(pooled) / size(alone);
    };
    expect(await shrinkage(rows(0.2))).toBeLessThan(0.8);
    expectNear(await shrinkage(rows(10)), 1, 0.005);
  });
});

describe("under a logarithm", () => {
  it("Arrhenius stays exact forty decades below the data", async () => {
    const fitted = await fit(equation("A*exp(-Ea/(R*T))"), rates(), { transform: "log" });
    const { A, Ea } = fitted.parameters;
    const { lower, upper } = await fitted.predict({ T: [50] });
    expectNear(Math.sqrt(lower[0] * upper[0]), A * Math.exp(-Ea / (R * 50)), 0.02);
    expect(lower[0] < rateAt(50) && rateAt(50) < upper[0]).toBe(true);
  });

  it.each(range(8))(
    "a line that falls below 0 predicts small positive values, seed %d",
    async (seed) => {
      const random = seededRandom(seed);
      const rows = range(12).map((i) => ({
        x: i / 2,
        y: (10 - i / 2) * Math.exp(0.1 * random.normal()),
      }));
      const fitted = await fit(equation("a + b*x"), rows, { transform: "log" });
      const { mean, std, lower, upper } = await fitted.predict({
        x: [...range(100).map((i) => 8 + i / 5), 1e3, 1e6],
      });
      expect(Math.min(...lower)).toBeGreaterThan(0);
      expect(Math.max(...mean)).toBeLessThan(10);
      expect(Math.max(...std, ...upper)).toBeLessThan(50);
    },
  );
});

describe("a saved equation", () => {
  const reloaded = (fitted, functions?) =>
    parseModel(JSON.stringify(fitted), { parts: physicsParts(functions) });
  const expectSame = async (first, second, rows) => {
    const [a, b] = await Promise.all([first.predict(rows), second.predict(rows)]);
    a.mean.forEach((mean, row) => expectNear(b.mean[row], mean, 1e-12));
    a.std.forEach((std, row) => expectNear(b.std[row], std, 1e-12));
    expect(second.estimates).toEqual(first.estimates);
  };

  it.each([undefined, "log"])("predicts the same with the transform %s", async (transform) => {
    const fitted = await fit(equation("a + b*u", { inputs: { u: "20 - x" } }), line, { transform });
    await expectSame(fitted, reloaded(fitted), { x: [-5, 3.3, 40] });
  });

  it("asks for its function by name", async () => {
    const straight = ({ x }, { a, b }) => a + b * x;
    const fitted = await fit(equation(straight), line);
    await expectSame(fitted, reloaded(fitted, { straight }), { x: [3.3, 40] });
    expect(() => reloaded(fitted)).toThrow(
      expect.objectContaining({
        code: "missing-function",
        message: expect.stringContaining('"straight"'),
      }),
    );
    const named = await fit(equation(straight, { name: "constructor" }), line);
    expect(() => reloaded(named)).toThrow('"constructor"');
  });

  it("can be written in a spec", async () => {
    const mean = { kind: "equation", source: "linear_growth", inputs: { time: "x" } };
    const fitted = await modelFromJson({ target: "y", mean }, physicsParts()).fit(line);
    expectNear(fitted.parameters.rate, 2, 0.01);
  });
});

it("beats the plain model where another input scales the equation, also after saving", async () => {
  const arrhenius = equation("arrhenius_rate", { inputs: { temperature_k: "T" } });
  const errors = [0, 0];
  for (const seed of range(6)) {
    const { normal, uniform } = seededRandom(seed);
    const rows = range(230).map(() => {
      const [T, blend] = [400 + 300 * uniform(), uniform()];
      const truth = rateAt(T) * Math.exp(0.7 * Math.sin(5 * blend));
      return { T, blend, truth, y: truth * (1 + 0.05 * normal()) };
    });
    const test = rows.slice(30);
    for (const [index, mean] of [arrhenius, undefined].entries()) {
      const saved = JSON.stringify(await fit(mean, rows.slice(0, 30), { ignore: ["truth"] }));
      const prediction = await parseModel(saved, { parts: physicsParts() }).predict(test);
      errors[index] += Math.hypot(...test.map(({ truth }, row) => prediction.mean[row] - truth));
    }
  }
  expect(errors[0]).toBeLessThan(0.6 * errors[1]);
});
