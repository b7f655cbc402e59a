// Explanations and saved files with the parts of every package.
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range, seededRandom } from "@matgpr/linalg";
import {
  composition,
  equation,
  featureNoise,
  findExtrapolation,
  fitPca,
  fitPreprocessor,
  gp,
  increasing,
  loadModel,
  loadPca,
  loadPreprocessor,
  lowFidelity,
  molecule,
  parseModel,
  partialDependence,
  permutationImportance,
  saveArtifact,
  shapValues,
} from "matgpr";
import { afterAll, describe, expect, it } from "vitest";
import { expectClose, sumsOf } from "../packages/analysis/test/explain/data.ts";

const { uniform, normal } = seededRandom(1);
const oxides = ["Fe2O3", "FeO", "CuO", "Cu2O", "NaCl", "FeCl3", "Na2O", "CuCl"];
const rows = range(32).map((row) => {
  const [T, x] = [300 + 600 * uniform(), uniform()];
  const y = 2 + T / 300 + x * x + (row % 8) / 4 + 0.03 * normal();
  return { formula: oxides[row % 8], T, x, cheap: y + 0.2 * normal(), rough: uniform(), y };
});
const both = composition("formula", { fingerprint: "statistics+fractions" });

describe("explanations of a saved model", () => {
  it.each([
    [
      "an equation of a column that the kernel lacks",
      { features: ["x"], mean: equation("a + b * T") },
      {},
      ["T", "x"],
    ],
    [
      "an equation of a material's feature",
      { features: [composition("formula"), "x"], mean: equation("a * formula.atomic_number_max") },
      {},
      ["formula", "x"],
    ],
    [
      "a column in both the equation and the noise",
      { features: ["x"], mean: equation("a + b * T"), noise: featureNoise("T / 10000") },
      {},
      ["T", "x"],
    ],
    ["a trend", { features: ["T", "x"], constraints: [increasing("T")] }, {}, ["T", "x"]],
    ["cheap values", { features: ["x"], mean: lowFidelity("cheap") }, {}, ["cheap", "x"]],
    [
      "noise from a column",
      { features: ["T"], transform: "log", noise: featureNoise("0.02 + 0.1 * rough") },
      {},
      ["T"],
    ],
    [
      "blocks",
      { features: [both, "T"] },
      { groups: "block" },
      ["T", "formula.fractions", "formula.statistics"],
    ],
  ])("work with %s", async (_name, options, grouping, features) => {
    const fitted = parseModel(JSON.stringify(await gp({ target: "y", ...options }).fit(rows)));
    const table = rows.slice(0, 3);
    const shap = await shapValues(fitted, { table, ...grouping });
    expectClose(sumsOf(shap), (await fitted.predict(table)).mean, 1e-8);
    const { importance } = await permutationImportance(fitted, grouping);
    const curves = await partialDependence(fitted, { steps: 2, backgroundSize: 5, ...grouping });
    for (const result of [shap.importance, importance, curves])
      expect([...new Set(result.array("feature"))].sort()).toEqual(features);
    expect(curves.objects().every(({ lower, mean, upper }) => lower <= mean && mean <= upper)).toBe(
      true,
    );
    expect((await findExtrapolation(fitted, table)).samples.array("is_extrapolation")).toEqual([
      false,
      false,
      false,
    ]);
  });

  it("take descriptors one by one, but keep fractions together", async () => {
    const fitted = await gp({ target: "y", features: [both] }).fit(rows);
    const shap = await shapValues(fitted, {
      table: [rows[0]],
      groups: "feature",
      backgroundSize: 4,
    });
    expect(shap.importance.array("feature")).toContain("formula.fractions");
    expect(shap.importance.numRows()).toBe(composition("formula").features().length + 1);
    expectClose(sumsOf(shap), (await fitted.predict([rows[0]])).mean, 1e-8);
  });

  it("say so when an equation has no value between two rows", async () => {
    const linked = rows.map(({ T, x, y }) => ({ T, floor: T - 1 - x, x, y }));
    const fitted = await gp({
      target: "y",
      features: ["x"],
      mean: equation("a * sqrt(T - floor)"),
    }).fit(linked);
    await expect(shapValues(fitted, { maxRows: 3 })).rejects.toThrow(/one group/);
    const { importance } = await shapValues(fitted, {
      maxRows: 3,
      groups: { gap: ["T", "floor"] },
    });
    expect(importance.numRows()).toBe(2);
  });
});

it("names the elements that no training row has", async () => {
  const reasonsOf = async (features, training, table) =>
    (
      await findExtrapolation(await gp({ target: "y", features }).fit(training), table)
    ).samples.array("reason");
  const [known, cobalt] = await reasonsOf([composition("formula")], rows, {
    formula: ["Fe3O4", "CoO"],
  });
  expect([known, cobalt]).toEqual([
    null,
    expect.stringMatching(/^formula contains Co, which no training row does/),
  ]);

  const training = { smiles: ["CCO", "CCN", "CSc1ccccc1", "CCCl", "c1ccccc1"], y: [1, 2, 4, 3, 5] };
  const smiles = ["c1cc[nH]c1", "c1ccsc1", "C[Si](C)(C)Br", "CC(=O)[O-].[Na+]", "c1cc[se]c1"];
  const reasons = await reasonsOf([molecule("smiles")], training, { smiles });
  expect(reasons.map((reason) => /contains (.*), which/.exec(reason)?.[1])).toEqual([
    undefined,
    undefined,
    "Si, Br",
    "Na",
    "Se",
  ]);
});

describe("saved preprocessors and PCA", async () => {
  const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const stored = (name) => new URL(`fixtures/${name}.json`, import.meta.url);
  const probe = [{ formula: "Cu2O", T: 500, phase: "b" }];

  it("open format 1", async () => {
    const columns = await (await loadPreprocessor(stored("preprocessor-1"))).transform([
      { ...probe[0], T: null },
    ]);
    expectClose(
      Object.values(columns).map(([value]) => value),
      [1 / 3, 0, 0, 0, 2 / 3, -100 / Math.sqrt(55000), 0, 1],
      1e-12,
    );
    // As scikit-learn scores this row.
    const { scores } = await (await loadPca(stored("pca-1"))).transform(probe);
    expectClose(
      Object.values(scores.object(0)),
      [-0.27411923521897275, -0.7048961329484809],
      1e-12,
    );
  });

  describe.each([
    [
      "preprocessor",
      await fitPreprocessor(rows),
      loadPreprocessor,
      (json) => json.statistics.pop(),
    ],
    ["PCA", await fitPca(rows), loadPca, (json) => json.axes[0].pop()],
  ])("a %s", (noun, learned, load, damage) => {
    const path = join(folder, `${noun}.json`);
    const text = JSON.stringify(learned);
    const edited = (edit) => {
      const json = JSON.parse(text);
      edit(json);
      return Buffer.from(JSON.stringify(json));
    };

    it("gives the same after loading, and survives a save that fails", async () => {
      await saveArtifact(learned, path);
      await expect(saveArtifact(rows, path)).rejects.toThrow(/Expected a fitted/);
      await expect(
        saveArtifact({ toJSON: () => ({ ...JSON.parse(text), axes: 1n }) }, path),
      ).rejects.toThrow(/BigInt/);
      mkdirSync(`${path}.d`);
      await expect(saveArtifact(learned, `${path}.d`)).rejects.toThrow(/it is a folder/);
      expect(readFileSync(path, "utf8")).toBe(`${text}\n`);
      const results = [await (await load(path)).transform(rows), await learned.transform(rows)];
      const [loaded, own] = results.map((result) => result.scores?.objects() ?? result);
      expect(loaded).toEqual(own);
    });

    it("is checked on loading", async () => {
      for (const bytes of [
        Buffer.from(text.slice(0, text.length / 2)),
        Buffer.from("null"),
        edited(damage),
      ])
        await expect(load(bytes)).rejects.toThrow(`damaged, or is not a matgpr ${noun}`);
      await expect(load(edited((json) => (json.version = 9)))).rejects.toThrow(/format 9.*Upgrade/);
      await expect(loadModel(Buffer.from(text))).rejects.toThrow(`It holds a ${noun}`);
    });
  });
});
