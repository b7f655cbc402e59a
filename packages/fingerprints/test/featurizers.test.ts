import { mkdtempSync, readdirSync, rmSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Frame } from "@matgpr/data";
import { MatgprError, range } from "@matgpr/linalg";
import { crossValidate, gp } from "matgpr";
import { afterAll, describe, expect, it } from "vitest";
import {
  composition,
  featurize,
  guessMaterial,
  materialByHeader,
  materialFeaturizer,
  mixture,
} from "../src/index.ts";

const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Describes a word by its length, and lists the words that it is asked about. */
function wordLength({ unit = 1, column = "word", ...options } = {}) {
  const asked = [];
  const measure = (word) => {
    asked.push(word);
    if (/\d/.test(word)) throw new MatgprError("It has a digit.", { code: "digit" });
    return { values: Float64Array.of(word.length / unit, 0), canonical: word.toLowerCase() };
  };
  const features = ["length", "zero"].map((name) => ({ name, kind: "continuous", block: "sizes" }));
  const descriptor = { settings: { kind: "word", unit }, features, load: async () => measure };
  return {
    asked,
    featurizer: materialFeaturizer({
      fields: { kind: "word", column },
      columns: [column],
      noun: "word",
      descriptor,
      ...options,
    }),
  };
}

describe("rows that cannot be featurized", () => {
  const table = { word: ["ab", "a1", "", "Abc"] };

  it("are an error that lists them", () =>
    expect(featurize(table, wordLength().featurizer)).rejects.toThrow(
      /2 rows cannot.*row 1, "a1": It has a digit.*row 2: The word is missing/s,
    ));

  it("or get NaN and a reason", async () => {
    const {
      table: appended,
      failed,
      canonical,
    } = await featurize(table, wordLength({ prefix: "w" }).featurizer, { errors: "coerce" });
    expect(appended.columnNames()).toEqual(["word", "w_length", "w_zero"]);
    expect(appended.array("w_length")).toEqual([2, Number.NaN, Number.NaN, 3]);
    expect(canonical).toEqual([["ab", null, null, "abc"]]);
    expect(failed).toMatchObject([
      { index: 1, input: "a1", error: "It has a digit." },
      { index: 2, input: null },
    ]);
  });

  it("are skipped and counted in a model, and never imputed", async () => {
    const model = gp({ target: "y", features: [wordLength().featurizer] });
    const measured = { ...table, y: [1, 2, 3, 4] };
    await expect(model.with({ missing: "impute" }).fit(measured)).rejects.toThrow(/2 rows cannot/);
    await expect(model.with({ missing: "drop" }).fit(measured)).rejects.toThrow(/1 row cannot/);
    const fitted = await model.with({ skipInvalid: true }).fit(measured);
    expect(fitted.data.missing).toMatchObject({
      outputRows: 2,
      droppedRows: 2,
      invalid: [{ index: 1 }, { index: 2 }],
    });
    expect([...(await fitted.predict(table)).mean].map(Number.isNaN)).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });
});

it("describes each distinct input once, however many folds there are", async () => {
  const { asked, featurizer } = wordLength();
  const table = range(30).map((row) => ({
    word: "x".repeat(1 + (row % 10)),
    y: Math.sqrt(row % 10) + row / 100,
  }));
  await crossValidate(gp({ target: "y", features: [featurizer] }), table);
  expect(asked).toHaveLength(10);
});

it("reports progress, and can be aborted", async () => {
  const fractions = [];
  await featurize({ word: ["a"] }, wordLength().featurizer, {
    onProgress: ({ fraction }) => fractions.push(fraction),
  });
  expect(fractions.at(-1)).toBe(1);
  await expect(
    featurize({ word: ["a"] }, wordLength().featurizer, { signal: AbortSignal.abort() }),
  ).rejects.toThrow(/aborted/);
});

it("keeps fingerprints on disk, by input and settings, and computes a truncated entry again", async () => {
  async function run(options) {
    const { asked, featurizer } = wordLength({ cacheDir: folder, ...options });
    const { features, failed } = await featurize({ word: ["abc", "a1"] }, featurizer, {
      errors: "coerce",
    });
    expect(failed[0].cache_key).toMatch(/^[0-9a-f]{64}$/);
    expect(JSON.stringify(featurizer)).not.toContain(folder);
    return [asked.includes("abc"), features.get("length", 0)];
  }
  expect([await run(), await run()]).toEqual([
    [true, 3],
    [false, 3],
  ]);
  truncateSync(
    join(
      folder,
      readdirSync(folder, { recursive: true }).find((name) => name.length > 2),
    ),
    80,
  );
  expect([await run(), await run(), await run({ unit: 2 })]).toEqual([
    [true, 3],
    [false, 3],
    [true, 1.5],
  ]);
});

it("refuses a second formula column without a prefix, and overwrites nothing", async () => {
  const { table } = await featurize({ a: ["NaCl"], b: ["KBr"] }, composition("a"));
  await expect(featurize(table, composition("b"))).rejects.toThrow(
    /used twice: "atomic_number_min".*prefix/,
  );
  expect((await featurize(table, composition("b", { prefix: "b" }))).table.numCols()).toBe(122);
});

describe("a mixture", () => {
  const components = ["a", "b"].map((column) => wordLength({ column }).featurizer);
  const blend = (table, weights) => featurize(table, mixture({ components, weights }));

  it("is the weighted mean, whichever column a component is in", async () => {
    const table = {
      a: ["xx", "xxxxxx", "xx", "xx"],
      b: ["xxxxxx", "xx", null, "xx"],
      wa: [1, 75, 5, 1],
      wb: [3, 25, null, 1],
    };
    const { features, canonical } = await blend(table, ["wa", "wb"]);
    expect(features.array("length")).toEqual([5, 5, 2, 2]);
    expect(canonical[0]).toEqual([
      "xx × 0.25 + xxxxxx × 0.75",
      "xx × 0.25 + xxxxxx × 0.75",
      "xx × 1",
      "xx × 1",
    ]);
  });

  it("takes the last share as the rest", async () => {
    const table = { a: ["xx"], b: ["xxxxxx"], wa: [0.25] };
    expect((await blend(table, ["wa"])).features.array("length")).toEqual([5]);
    await expect(blend({ ...table, wa: [25] }, ["wa"])).rejects.toThrow(/"wa", row 0.*more than 1/);
    await expect(blend({ ...table, b: [null] }, ["wa"])).rejects.toThrow(
      /"b", row 0: The word is missing/,
    );
  });
});

it.each([
  ["FORMULA", ["Al1 Co1", "Fe2O3", "oops"], "composition", "composition"],
  ["prettyFormula", ["NaCl"], "composition", "composition"],
  ["formulation", ["B", "C"], undefined, "composition"],
  ["composition", ["rich", "lean"], undefined, undefined],
  ["Solvent SMILES", ["CO", "O"], "molecule", "molecule"],
  ["psmiles", ["*CC*", "[*]CCO[*]"], "polymer", "polymer"],
  ["solvent", ["CCO", "c1ccccc1", "CC(=O)O"], undefined, "molecule"],
  ["file", ["cells/NaCl.cif", "run2/CONTCAR"], undefined, "crystal"],
  ["solvent", ["water", "ethanol"], undefined, undefined],
])(
  "a column %s of %j is taken for %s, and guessed to be %s",
  async (name, cells, headed, guessed) => {
    const frame = Frame.from({ [name]: cells });
    expect([materialByHeader(frame, name), await guessMaterial(frame, name)]).toEqual([
      headed,
      guessed,
    ]);
  },
);
