import { mkdtempSync, readdirSync, rmSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Frame, inspectTable, readTable } from "@matgpr/data";
import { MatgprError, range } from "@matgpr/linalg";
import { crossValidate, gp } from "matgpr";
import { afterAll, describe, expect, it } from "vitest";
import {
  composition,
  crystal,
  featurize,
  guessMaterial,
  materialByHeader,
  materialFeaturizer,
  mixture,
  molecule,
  polymer,
  recognizeMaterial,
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

it("says which rows came from the cache, and under which keys", async () => {
  const cacheDir = join(folder, "reported");
  const run = (word, options) => featurize({ word }, wordLength(options).featurizer);
  const { cache: first } = await run(["ab", "ab"], { cacheDir });
  const { cache: second } = await run(["xyz", "ab"], { cacheDir });
  expect([...first, ...second].map((use) => use.cache_hit)).toEqual([false, false, false, true]);
  expect(second[1]).toEqual({ ...first[1], index: 1, column: "word", cache_hit: true });
  expect(readdirSync(cacheDir, { recursive: true }).join()).toContain(second[0].cache_key);
  expect((await run(["ab"])).cache).toEqual([]);
});

it("refuses a second formula column without a prefix, and overwrites nothing", async () => {
  const { table } = await featurize({ a: ["NaCl"], b: ["KBr"] }, composition("a"));
  await expect(featurize(table, composition("b"))).rejects.toThrow(
    /used twice: "atomic_number_min".*prefix/,
  );
  const { table: both } = await featurize(table, composition("b", { prefix: "b" }));
  expect(both.numCols()).toBe(122);
  expect(both.object(0)).toMatchObject({ atomic_number_min: 11, b_atomic_number_min: 19 });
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

  it("fails only the rows whose weights are empty, negative or all 0", async () => {
    const table = {
      a: ["x", "x", "x", "x"],
      b: ["xxx", "xxx", "xxx", "xxx"],
      wa: [1, 1, -1, 0],
      wb: [1, null, 2, 0],
    };
    const { features, failed } = await featurize(
      table,
      mixture({ components, weights: ["wa", "wb"] }),
      { errors: "coerce" },
    );
    expect(features.array("length")).toEqual([2, NaN, NaN, NaN]);
    expect(failed).toMatchObject([
      { index: 1, column: "wb", input: null },
      { index: 2, column: "wa", input: "-1" },
      { index: 3, column: "wa", input: "0" },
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
  ["formulation", ["B", "C"], undefined, undefined],
  ["phase", ["BCC", "FCC"], undefined, undefined],
  ["sample", range(30).map((index) => `S${index + 1}`), undefined, undefined],
  ["phases", range(12).map((count) => `FCC${"+BCC".repeat(count)}+B2`), undefined, undefined],
  [
    "compound",
    range(12).map((count) => `C${count + 1}H${2 * count + 4}`),
    undefined,
    "composition",
  ],
  ["metal", ["Fe", "Cu", "Ni3Al"], undefined, "composition"],
  ["surfactant", ["P407", "P188"], undefined, undefined],
  ["formula", ["Ti-6Al-4V", "70Li2S-30P2S5", "(FeCo)0.8B0.2"], "composition", "composition"],
  ["composition", ["Fe-rich", "n-type", "B-1"], undefined, undefined],
  ["Cr (wt%)", [18, 12], undefined, "element"],
  ["P", [1, 2], undefined, undefined],
  ["P (MPa)", [1, 2], undefined, undefined],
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

it("inspecting gives the fix for alloy names, and knows element columns", async () => {
  const table = {
    formula: ["Ti-6Al-4V"],
    "Composition (wt%)": ["Sn63Pb37"],
    Fe: [1],
    Cr: [2],
    C: [3],
    T: [300],
  };
  const { columns } = await inspectTable(table, {
    recognize: recognizeMaterial,
    guess: guessMaterial,
  });
  expect(columns.map(({ type }) => type).join()).toBe(
    "composition,composition,element,element,element,number",
  );
  for (const { advice } of columns.slice(0, 2)) expect(advice).toContain("the basis option");
});

it("warns of different materials with equal features, and the fix works", async () => {
  const warn = async (cells, featurizer) => (await featurize({ x: cells }, featurizer)).warnings;
  const butadienes = ["*C/C=C\\C*", "*CCO*", "*COC*", "*C/C=C/C*"];
  expect(await warn(butadienes, polymer("x"))).toEqual([
    expect.stringMatching(/row 0.*row 3.*the chirality option/),
  ]);
  expect(await warn(butadienes, polymer("x", { chirality: true }))).toEqual([]);
  const alkanes = ["C".repeat(10), "C".repeat(20)];
  expect(await warn(alkanes, molecule("x"))).toEqual([
    expect.stringContaining("morgan_counts+descriptors"),
  ]);
  expect(await warn(alkanes, molecule("x", { fingerprint: "morgan_counts+descriptors" }))).toEqual(
    [],
  );
});

it("names the material and the features that have no value", async () => {
  const { features, warnings } = await featurize({ x: ["NaCl", "Xe"] }, composition("x"));
  expect([features.get("atomic_radius_min", 1), features.get("atomic_number_min", 1)]).toEqual([
    NaN,
    54,
  ]);
  expect(warnings).toEqual([expect.stringMatching(/atomic_radius_min.*"Xe"/)]);
});

it("takes a placeholder for an empty cell", async () => {
  const x = ["NaN", "None", "n/a"];
  for (const create of [composition, molecule, polymer, crystal]) {
    const { failed } = await featurize({ x }, create("x"), { errors: "coerce" });
    expect(failed.map(({ input }) => input)).toEqual([null, null, null]);
  }
  const model = gp({ target: "y", features: [composition("x")], missing: "drop" });
  const fitted = await model.fit({ x: [...x, "Na", "NaN3", "K"], y: range(6) });
  expect(fitted.data.missing).toMatchObject({ outputRows: 3, invalid: [] });
});

it("takes a fingerprint's parts in any order, and refuses unknown names and options", async () => {
  const [usual, reversed] = ["morgan+descriptors", "descriptors+morgan"].map((fingerprint) =>
    JSON.stringify(molecule("x", { fingerprint })),
  );
  expect(reversed).toBe(usual);
  for (const create of [composition, molecule, polymer, crystal])
    expect(() => create("x", { fingerprint: "ecfp" })).toThrow(
      /^Unknown \w+ fingerprint "ecfp". Choose from \w+, /,
    );
  await expect(featurize({ x: ["C"] }, composition("x"), { error: "coerce" })).rejects.toThrow(
    /no option "error"/,
  );
});

it("sends an SDF from readTable to readSdf, by its content or its name", async () => {
  const molfile = "methane\r\n\r\n\r\n  1  0  0  0  0  0  0  0  0  0999 V2000\r\n";
  for (const file of [new File([molfile], "a.txt"), new File(["methane\n"], "a.sdf")])
    await expect(readTable(file)).rejects.toThrow(/readSdf/);
});
