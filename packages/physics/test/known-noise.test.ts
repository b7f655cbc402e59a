import { crossValidate } from "@matgpr/analysis";
import { gp, knownNoise, learnedNoise, modelFromJson, parseModel } from "@matgpr/gp-core";
import { range, seededRandom } from "@matgpr/linalg";
import { describe, expect, it } from "vitest";
import {
  combineNoise,
  featureNoise,
  noiseProfile,
  physicsParts,
  replicateNoise,
  robustNoise,
  sourceNoise,
} from "../src/index.ts";

const close = (values, digits = 5) => values.map((value) => expect.closeTo(value, digits));
const stdsOf = async (...given) => [...(await noiseProfile(...given)).array("noise_std")];
const noiseAt = async (fitted, table, options) => [
  ...(await fitted.predict(table, options)).noiseStd,
];
const reloaded = (fitted, functions) =>
  parseModel(JSON.stringify(fitted), { parts: physicsParts(functions) });

const x = range(20).map((i) => i / 19);
const spoiled = x.map(
  (value, i) => Math.sin(6 * value) + 0.05 * Math.SQRT2 * Math.sin(i * i) + (i === 10),
);
const midpoints = range(19).map((i) => (i + 0.5) / 19);

describe.each([1, 1000])("with one poor row, in units of %d", (unit) => {
  const stds = { good: 0.05 * unit, poor: 5 * unit };
  const lab = x.map((_, i) => (i === 10 ? "poor" : "good"));
  const table = { x, y: spoiled.map((y) => y * unit), lab, s: lab.map((label) => stds[label]) };

  it.each([knownNoise("s"), sourceNoise("lab", { stds }), featureNoise("s")])(
    "$kind noise discounts it",
    async (noise) => {
      const fitted = await gp({ target: "y", features: ["x"], noise }).fit(table);
      const { mean } = await fitted.predict({ x: midpoints, s: midpoints.map(() => 0) });
      const errors = midpoints.map((value, i) => mean[i] / unit - Math.sin(6 * value));
      expect(Math.hypot(...errors) / Math.sqrt(19)).toBeLessThan(0.04);
    },
  );
});

/** Each of 40 settings is measured by a careful lab and a rough one. */
function twoLabs() {
  const { normal } = seededRandom(1);
  return range(80).map((i) => {
    const [at, lab] = [Math.floor(i / 2) / 39, i % 2 ? "rough" : "careful"];
    const std = i % 2 ? 0.5 : 0.05;
    return {
      x: at,
      lab,
      y: 5 + Math.sin(6 * at) + std * normal(),
      z: 100 * (at + (0.55 - std) * normal()),
    };
  });
}

describe("source noise", () => {
  const stds = { careful: 0.05, rough: 0.5 };

  it("gives each row its source's level", async () => {
    const noise = sourceNoise("lab", { stds: { exp: 0.1 }, default: 0.3 });
    const profile = await noiseProfile(noise, { lab: [" exp", "sim", null] });
    expect(profile.objects()).toEqual([
      { noise_std: 0.1, noise_variance: expect.closeTo(0.01), label: "exp" },
      { noise_std: 0.3, noise_variance: expect.closeTo(0.09), label: "sim" },
      { noise_std: 0.3, noise_variance: expect.closeTo(0.09), label: "" },
    ]);
  });

  it("refuses a source that is not listed", async () => {
    const noise = sourceNoise("lab", { stds: { exp: 0.1 } });
    await expect(noiseProfile(noise, { lab: ["exp", "Exp"] })).rejects.toThrow(/row 1: .*"Exp"/);
    const fitted = await gp({
      target: "y",
      ignore: ["z"],
      noise: sourceNoise("lab", { stds }),
    }).fit(twoLabs());
    await expect(fitted.predict({ x: [0, 1], lab: ["rough", "Rough"] })).rejects.toThrow(
      /"lab", row 1/,
    );
    expect(() => sourceNoise("lab", { stds: { exp: -1 } })).toThrow(/stds.exp/);
  });

  it.each([undefined, "log"])(
    "predicts with a row's own level, or the pooled one (transform %s)",
    async (transform) => {
      const noise = sourceNoise("lab", { stds: { ...stds, unused: 0.2 } });
      const fitted = reloaded(
        await gp({ target: "y", ignore: ["z"], noise, transform }).fit(twoLabs()),
      );
      const pooled = Math.hypot(0.05, 0.5) / Math.SQRT2;
      expect(fitted.data.inputs).toEqual(["x"]);
      expect(await noiseAt(fitted, { x: [0.5, 0.5, 0.5], lab: ["careful", "unused", ""] })).toEqual(
        close([0.05, 0.2, pooled], 2),
      );
      expect(await noiseAt(fitted, { x: [0.5] })).toEqual(close([pooled], 2));
    },
  );

  it("learns the levels that are not given, for each target", async () => {
    const noise = {
      y: sourceNoise("lab"),
      z: sourceNoise("lab", { stds: { careful: 50, rough: "learn" } }),
    };
    const { parameters } = reloaded(await gp({ target: ["y", "z"], noise }).fit(twoLabs()));
    const found = Object.entries(parameters).filter(([name]) => name.startsWith("noise"));
    const truth = { "noise.std.careful.y": 0.05, "noise.std.rough.y": 0.5, "noise.std.rough.z": 5 };
    expect(found.map(([name]) => name)).toEqual(Object.keys(truth));
    for (const [name, value] of found)
      expect(Math.abs(Math.log(value / truth[name]))).toBeLessThan(0.35);
  });
});

describe("replicate noise", () => {
  const table = { y: [1, 3, 5, 7, 7], sample: ["a", "a", "b", "c", "c"] };

  it("is each group's deviation, pooled for a single row and held above a floor", async () => {
    const of = (options) => stdsOf(replicateNoise("sample", options), table, { target: "y" });
    const [a, b] = [Math.SQRT2, 1];
    expect(await of({ minStd: 0.02 })).toEqual(close([a, a, b, 0.02, 0.02]));
    expect(await of({ fallbackStd: 3 })).toEqual(close([a, a, 3, 0.5, 0.5]));
  });

  it("knows replicates by their inputs", async () => {
    const options = { target: "y", features: ["sample"] };
    expect(await stdsOf(replicateNoise(undefined, { minStd: 0 }), table, options)).toEqual(
      close([Math.SQRT2, Math.SQRT2, 1, 0, 0]),
    );
    await expect(noiseProfile(replicateNoise(), table, { target: "y" })).rejects.toThrow(
      /features/,
    );
  });

  it.each([undefined, "sample"])("is kept by a saved model (column %s)", async (column) => {
    const rows = { x: [0, 0, 1, 1, 2], y: [1, 3, 5, 6, 7], sample: ["a", "a", "b", "b", "c"] };
    const fitted = await gp({ target: "y", features: ["x"], noise: replicateNoise(column) }).fit(
      rows,
    );
    const expected = close([2, 0.5, 1.25].map(Math.sqrt));
    expect(await noiseAt(reloaded(fitted), { x: [0, 1, 0.5], sample: ["a", "b", "new"] })).toEqual(
      expected,
    );
  });

  it("pools relative scatter under a log", async () => {
    const at = [0, 0, 1, 1, 2, 2, 3, 3];
    const y = at.map((value, i) => 1e-12 * 100 ** value * (i % 2 ? 1.1 : 1));
    const fitted = await gp({ target: "y", transform: "log", noise: replicateNoise() }).fit({
      x: at,
      y,
    });
    const [{ noiseVariance }] = (await fitted.predict({ x: [0.5] })).components;
    expect(noiseVariance[0]).toBeCloseTo(Math.log(1.1) ** 2 / 2, 10);
  });

  it("learns a level where nothing was repeated", async () => {
    const [own, plain] = await Promise.all(
      [replicateNoise(), learnedNoise()].map((noise) =>
        gp({ target: "y", noise }).fit({ x, y: spoiled }),
      ),
    );
    expect(own.parameters).toEqual(plain.parameters);
    await expect(
      noiseProfile(replicateNoise("x"), { x, y: spoiled }, { target: "y" }),
    ).rejects.toThrow(/only a fit/);
  });

  it("learns nothing from a fold's held-out rows", async () => {
    const model = gp({ target: "y", features: ["x"], noise: replicateNoise() });
    const rows = twoLabs();
    const firstStd = async (some) =>
      (await crossValidate(model, some, { folds: 2 })).predictions.get("y_std", 0);
    expect(await firstStd(rows.with(0, { ...rows[0], y: 50 }))).toBe(await firstStd(rows));
  });
});

describe("feature noise", () => {
  const table = { T: [300, 400, 500, 600], y: [1, 2, 3, 5] };
  const hot = ({ T }) => 0.02 + 1e-3 * Math.max(T - 400, 0);

  it.each(["0.02 + 1e-3 * max(T - 400, 0)", hot])(
    "follows a formula, whose columns stay features",
    async (source) => {
      expect(await stdsOf(featureNoise(source), table)).toEqual(close([0.02, 0.02, 0.12, 0.22]));
      const fitted = reloaded(await gp({ target: "y", noise: featureNoise(source) }).fit(table), {
        hot,
      });
      expect(fitted.data.inputs).toEqual(["T"]);
      expect(await noiseAt(fitted, { T: [900] })).toEqual(close([0.52]));
    },
  );

  it("asks for its function on loading", async () => {
    const fitted = await gp({ target: "y", noise: featureNoise(hot) }).fit(table);
    expect(() => reloaded(fitted)).toThrow(expect.objectContaining({ code: "missing-function" }));
  });

  it("names a row where it is no standard deviation, and a column that is not there", async () => {
    const fit = (text) => gp({ target: "y", noise: featureNoise(text) }).fit(table);
    await expect(fit("(450 - T) / 100")).rejects.toThrow(/row 2: .* -0.5/);
    await expect((await fit("sqrt(T - 250) / 100")).predict({ T: [300, 200] })).rejects.toThrow(
      /row 1: .* NaN/,
    );
    await expect(fit("0.1 * temp")).rejects.toThrow(/no column "temp"/);
    await expect(fit("0.1 * y")).rejects.toThrow(/is the target/);
  });
});

describe("combined noise", () => {
  it.each([
    ["quadrature", 5],
    ["max", 4],
    ["sum", 7],
  ])("by %s", async (rule, std) => {
    const noises = [
      { kind: "source", column: "lab", stds: { a: 3 } },
      { kind: "known", column: "s" },
    ];
    const model = modelFromJson(
      { target: "y", noise: { kind: "combined", rule, noises } },
      physicsParts(),
    );
    const table = { x: [0, 1], y: [0, 9], lab: ["a", "a"], s: [4, 4] };
    const [row] = (await noiseProfile(model.spec.noise, table)).objects();
    expect(row).toMatchObject({ noise_std: std, label: "a + known" });
    expect(await noiseAt(reloaded(await model.fit(table)), table)).toEqual(close([std, std]));
  });

  it.each(["quadrature", "max", "sum"])(
    "has the slopes of finite differences under %s",
    async (rule) => {
      const noise = combineNoise([sourceNoise("lab"), featureNoise("0.6 * x")], rule);
      const fitted = await gp({ target: "y", features: ["x"], noise }).fit(twoLabs());
      const { process } = fitted.fit.posterior.components[0].latent;
      const points = await fitted.everyPoint({
        x: [0.1, 0.9, 0.2, 0.3],
        lab: ["careful", "rough", "rough", ""],
      });
      const at = Float64Array.of(0.2, 0.4);
      process.noise.slopes(points, at, {}).forEach((slopes, p) => {
        const [above, below] = [1e-6, -1e-6].map((step) =>
          process.noise.evaluate(points, at.with(p, at[p] + step), {}),
        );
        expect([...slopes]).toEqual(
          close([...above].map((value, row) => (value - below[row]) / 2e-6)),
        );
      });
    },
  );

  it("refuses what it cannot do", async () => {
    expect(() => combineNoise([robustNoise()], "max")).toThrow(/list of noises/);
    await expect(noiseProfile(learnedNoise(), { x })).rejects.toThrow(/only a fit/);
  });
});
