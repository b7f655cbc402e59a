import {
  crossValidate,
  equation,
  gp,
  increasing,
  knownLimit,
  modelFromJson,
  parseModel,
  rbf,
  suggest,
  virtualObservations,
} from "matgpr";
import { describe, expect, it } from "vitest";
import { e, grid, rmse } from "./constraint-data.ts";

const conversion = (t, T) => 1 - Math.exp((-t * T) / 1500);
const t = grid(24, 2, 10);
const T = t.map((_, i) => 300 + 20 * ((5 * i) % 6));
const runs = { t, T, y: t.map((time, i) => conversion(time, T[i]) + 0.01 * e(i)) };
const atZero = { t: [0, 0, 0], T: [300, 355, 400] };
const fit = (constraints, more) => gp({ target: "y", constraints, ...more }).fit(runs);
const zero = knownLimit("t", { at: 0, value: 0 });

describe("a known limit", () => {
  it("holds between its anchors, and improves predictions near it", async () => {
    const [plain, limited] = [await fit([]), await fit([zero])];
    for (const mean of (await limited.predict(atZero)).mean)
      expect(Math.abs(mean)).toBeLessThan(0.005);
    const early = { t: [0.5, 1, 1.5], T: [320, 350, 380] };
    const truth = early.t.map((time, i) => conversion(time, early.T[i]));
    expect(await rmse(limited, early, truth)).toBeLessThan((await rmse(plain, early, truth)) / 3);
  });

  it("has one anchor for each distinct setting of the other inputs, up to a count, the extremes among them", async () => {
    expect((await fit([zero])).virtualObservations).toBe(6);
    const few = await fit([knownLimit("t", { at: 0, value: 0, count: 2 })]);
    expect(few.toJSON().components[0].assumed.points.map((point) => point[1])).toEqual([300, 400]);
  });

  it("does not pass for evidence that the other inputs do not matter", async () => {
    const name = "matern.lengthscale.T";
    expect((await fit([zero])).parameters[name]).toBe((await fit([])).parameters[name]);
  });

  it.each(["T / 1000 + t", (row) => row.T / 1000 + row.t])(
    "takes its value from %s",
    async (value) => {
      const fitted = await fit([knownLimit("t", { at: 0, value, noiseStd: 1e-4 })]);
      const { mean } = await fitted.predict({ t: [0, 0], T: [300, 400] });
      expect([...mean]).toEqual([expect.closeTo(0.3, 3), expect.closeTo(0.4, 3)]);
    },
  );

  it("has its noise in the target's units, also under a transform", async () => {
    const fitted = await fit([knownLimit("t", { at: 20, value: 2, noiseStd: 0.1, count: 1 })], {
      transform: "log",
    });
    const { targets, noise } = fitted.toJSON().components[0].assumed;
    expect([targets[0], noise[0]]).toEqual([Math.log(2), expect.closeTo((0.1 / 2) ** 2, 12)]);
  });

  it("is refused outside a transform's domain or an equation's", async () => {
    await expect(fit([zero], { transform: "log" })).rejects.toThrow(
      /limit at t = 0.*above 0.*"nonnegative"/,
    );
    await expect(
      fit([knownLimit("t", { at: 99, value: 1.2 })], { transform: "fraction" }),
    ).rejects.toMatchObject({ code: "outside-domain" });
    await expect(fit([zero], { mean: equation("a + b * log(t)") })).rejects.toThrow(
      /limit at t = 0.*finite/s,
    );
    expect(
      (await (await fit([zero], { transform: "nonnegative" })).predict(atZero)).mean[0],
    ).toBeLessThan(0.02);
  });

  it("names a wrong column, option or value", async () => {
    await expect(fit([knownLimit("time", { at: 0, value: 0 })])).rejects.toThrow(
      /"time" is not among.*"t", "T"/,
    );
    expect(() => knownLimit("t", { at: 0, valeu: 0 })).toThrow(/value/);
    await expect(fit([knownLimit("t", { at: 0, value: "1 / t" })])).rejects.toThrow(
      /is Infinity for row 0/,
    );
    await expect(fit([knownLimit("t", { at: 0, value: 0, noiseStd: -1 })])).rejects.toThrow(
      /0 or more/,
    );
    await expect(fit([knownLimit("t", { at: 0, value: "y" })])).rejects.toThrow(/reads the target/);
  });

  it("is about one of several targets", async () => {
    const both = { ...runs, z: runs.y.map((y) => 5 - y) };
    const model = gp({
      target: ["y", "z"],
      constraints: [knownLimit("t", { at: 0, value: 5, target: "z" })],
    });
    expect((await (await model.fit(both)).predict(atZero, { target: "z" })).mean[1]).toBeCloseTo(
      5,
      2,
    );
    await expect(model.with({ constraints: [zero] }).fit(both)).rejects.toThrow(/which target/);
  });
});

describe("virtual observations", () => {
  it("act as rows with their own noise", async () => {
    const kernel = rbf({ ard: true, lengthscales: { t: { fixed: 5 }, T: { fixed: 200 } } });
    const [plain, fitted] = [
      await fit([], { kernel }),
      await fit([virtualObservations([{ t: 15, T: 350, y: 2, sd: 0.2 }], { noiseStd: "sd" })], {
        kernel,
      }),
    ];
    const there = { t: [15], T: [350] };
    const {
      mean: [prior],
      latentStd: [std],
    } = await plain.predict(there);
    expect((await fitted.predict(there)).mean[0]).toBeCloseTo(
      prior + ((2 - prior) * std ** 2) / (std ** 2 + 0.04),
      6,
    );
  });

  it("name a gap in their own table", async () => {
    await expect(fit([virtualObservations([{ t: 0, T: null, y: 0 }])])).rejects.toThrow(
      /"T".*row 0 of the virtual observations/,
    );
    await expect(fit([virtualObservations([{ t: 0, T: 300, y: null }])])).rejects.toThrow(
      /row 0 of the virtual observations/,
    );
  });

  it("are in no count, score or likelihood", async () => {
    const [plain, fitted] = [await fit([]), await fit([zero])];
    expect([fitted.rows, fitted.counts[0].count, fitted.leaveOneOut().mean.length]).toEqual([
      24, 24, 24,
    ]);
    expect(fitted.logMarginalLikelihood).toBeCloseTo(plain.logMarginalLikelihood, 8);
  });

  it("come from a fold's training rows alone", async () => {
    const seen = new Set();
    const spy = knownLimit("t", { at: 0, value: (row) => (seen.add(row.T), 0) });
    const sets = [];
    const recording = {
      ...spy,
      observe: async (context) => {
        seen.clear();
        const observations = await spy.observe(context);
        sets.push(new Set(seen));
        return observations;
      },
    };
    const model = gp({ target: "y", features: ["t", "T"], constraints: [recording] });
    const { predictions } = await crossValidate(model, runs, { groups: "T", folds: 6 });
    expect(sets.map(({ size }) => size)).toEqual([5, 5, 5, 5, 5, 5]);
    expect(new Set(sets.map((set) => T.find((own) => !set.has(own)))).size).toBe(6);
    expect(predictions.numRows()).toBe(24);
  });

  it("are neither repeats nor the best value in suggest", async () => {
    const fitted = await fit([virtualObservations([{ t: 30, T: 300, y: 3 }], { noiseStd: 1e-4 })]);
    const { recommendations } = await suggest(fitted, {
      candidates: { t: [30, 5.1], T: [300, 300] },
      goal: "maximize",
      count: 1,
    });
    const [first] = recommendations;
    // It is sure to be 3 there, so the improvement is 3 less the best of the real rows, which is about 0.9.
    expect([first.t, Math.exp(first.matgpr_acquisition)]).toEqual([30, expect.closeTo(2.1, 1)]);
  });

  it("are saved with the model, which then needs no function", async () => {
    const start = (row) => row.T / 1e4;
    const model = gp({
      target: "y",
      constraints: [
        knownLimit("t", { at: 0, value: start }),
        virtualObservations([{ t: 40, T: 350, y: 1 }]),
        increasing("t"),
      ],
    });
    const fitted = await model.fit(runs);
    const loaded = parseModel(JSON.stringify(fitted));
    expect(loaded.virtualObservations).toBe(fitted.virtualObservations);
    expect((await loaded.predict(atZero)).mean).toEqual((await fitted.predict(atZero)).mean);
    expect(JSON.parse(JSON.stringify(loaded))).toEqual(JSON.parse(JSON.stringify(fitted)));

    const json = JSON.parse(JSON.stringify(model));
    await expect(modelFromJson(json).fit(runs)).rejects.toMatchObject({ code: "missing-function" });
    const again = await modelFromJson(json, { functions: { start } }).fit(runs);
    expect((await again.predict(atZero)).mean).toEqual((await fitted.predict(atZero)).mean);
  });
});
