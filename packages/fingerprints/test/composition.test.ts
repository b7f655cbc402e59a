import { gp, parseModel } from "matgpr";
import { describe, expect, it } from "vitest";
import {
  composition,
  compositionDescriptor,
  compositionFingerprint,
  featurize,
} from "../src/index.ts";

function expectFeatures(found, expected) {
  for (const name in expected) expect(found[name], name).toBeCloseTo(expected[name], 10);
}

describe("statistics", () => {
  it("follow their definitions", async () => {
    const features = await compositionFingerprint("Fe2O3");
    expect(Object.keys(features)).toHaveLength(60);
    expectFeatures(features, {
      atomic_number_min: 8,
      atomic_number_max: 26,
      atomic_number_range: 18,
      atomic_number_fwm: 15.2,
      atomic_number_ad: 2 * 0.24 * 18,
      atomic_number_std: Math.sqrt(0.24) * 18,
      atomic_radius_fwm: 0.4 * 1.4 + 0.6 * 0.6,
    });
  });

  it("count full shells outside the core, and put the lanthanides in group 3", async () => {
    expectFeatures(await compositionFingerprint("Pb"), {
      s_val_fwm: 2,
      p_val_fwm: 2,
      d_val_fwm: 10,
      f_val_fwm: 14,
    });
    expectFeatures(await compositionFingerprint("Gd"), { row_fwm: 6, column_fwm: 3 });
  });

  it("skip an element that lacks a value", async () => {
    expectFeatures(await compositionFingerprint("XeF4"), {
      atomic_radius_fwm: 0.5,
      atomic_radius_std: 0,
    });
    expect((await compositionFingerprint("He")).X_fwm).toBeNaN();
    await expect(compositionFingerprint("DbCl5")).rejects.toThrow(/tabulated for Db/);
  });

  it("give no spread at all to equal values", async () => {
    expect(await compositionFingerprint("Fe0.7Co0.13Ni0.31Cr0.01")).toMatchObject({
      row_fwm: 4,
      row_std: 0,
      row_ad: 0,
    });
  });

  it.each(["O3Fe2", "Fe₂O₃", "Fe4O6", "Fe0.4 O0.6"])("are the same for %s", async (formula) => {
    const expected = await compositionFingerprint("Fe2O3");
    const found = await compositionFingerprint(formula);
    for (const name in expected) expect(found[name]).toBeCloseTo(expected[name], 12);
  });
});

describe("magpie", () => {
  it("has 132 named features, and takes the lowest value on a tie for the mode", async () => {
    const features = await compositionFingerprint("NaCl", { fingerprint: "magpie" });
    expect(Object.keys(features)).toHaveLength(132);
    expectFeatures(features, {
      magpie_number_mode: 11,
      magpie_ns_valence_mean: 1.5,
      magpie_nvalence_avg_dev: 3,
      magpie_electronegativity_range: 3.16 - 0.93,
    });
  });

  it("takes chosen properties and statistics", async () => {
    const options = {
      fingerprint: "magpie",
      properties: ["Number"],
      statistics: ["mode", "std_dev"],
    };
    expect(await compositionFingerprint("Li2O", options)).toEqual({
      magpie_number_mode: 3,
      magpie_number_std_dev: expect.closeTo(5 / Math.SQRT2, 12),
    });
  });
});

describe("composition", () => {
  const table = {
    formula: ["AlNi", "Ni0.5Al0.5", "Fe3+", null, "NaCl"],
    other: ["C", "C", "C", "C", "C"],
  };

  it("reports each failed row, and gives equal compositions one identity", async () => {
    const featurizer = composition("formula", { fingerprint: "fractions", elements: ["Ni", "Al"] });
    const { features, failed, canonical } = await featurize(table, featurizer, {
      errors: "coerce",
    });
    expect(features.columnNames()).toEqual(["element_fraction_Ni", "element_fraction_Al"]);
    expect([...features.array("element_fraction_Al")]).toEqual([0.5, 0.5, NaN, NaN, NaN]);
    expect(canonical[0]).toEqual(["Al0.5Ni0.5", "Al0.5Ni0.5", null, null, null]);
    expect(failed).toMatchObject([
      { index: 2, error: expect.stringMatching(/charge/) },
      { index: 3, error: expect.stringMatching(/missing/) },
      { index: 4, error: expect.stringMatching(/Na is not among/) },
    ]);
  });

  it("joins fingerprints as blocks", async () => {
    const fingerprint = "fractions+magpie+statistics";
    const { features } = compositionDescriptor({ kind: "composition", fingerprint });
    expect(features).toHaveLength(118 + 132 + 60);
    expect(new Set(features.map(({ block, kind }) => `${block} ${kind}`))).toEqual(
      new Set(["fractions fractions", "magpie continuous", "statistics continuous"]),
    );
    expectFeatures(await compositionFingerprint("TiO2", { fingerprint }), {
      element_fraction_Ti: 1 / 3,
      magpie_number_maximum: 22,
      atomic_number_min: 8,
    });
  });

  it("is rebuilt from its JSON", () => {
    const featurizer = composition({ C: "carbon" }, { basis: "weight", balance: "Fe", total: 100 });
    const { kind, column, ...options } = JSON.parse(JSON.stringify(featurizer));
    expect([kind, options.basis]).toEqual(["composition", "weight"]);
    expect(JSON.stringify(composition(column, options))).toBe(JSON.stringify(featurizer));
  });

  it.each([
    ["formula", { fingerprint: "morgan" }, /Choose from statistics, magpie, fractions/],
    ["formula", { fingerprint: "magpie+magpie" }, /twice/],
    ["formula", { properties: ["Number"] }, /Unknown property "Number"/],
    ["formula", { fingerprint: "magpie+statistics", statistics: ["range"] }, /two featurizers/],
    ["formula", { elements: ["Fe"] }, /needs the "fractions"/],
    ["formula", { bases: "weight" }, /bases/],
    ["formula", { balance: "Fe" }, /element columns/],
    ["Alloy (wt%)", {}, /Declare weight amounts/],
    [["Fe (wt%)", "C (wt%)"], {}, /Declare weight amounts/],
    [["Fe (g)", "Mg (g)"], {}, /Declare weight amounts/],
    [["Fe_mg"], {}, /Declare weight amounts/],
    [["w_Fe", "w_Cr"], {}, /Declare weight amounts/],
    [["Fe (%)"], {}, /weight or of atoms.*the basis option/],
    [["Fe (g)", "C (mg)"], { basis: "weight" }, /different units/],
    [["Fe at.%"], { basis: "weight" }, /Declare atomic amounts/],
    [["Fe (%)", "C (ppm)"], { basis: "weight" }, /different units/],
    [["Fe", "C (ppm)"], { basis: "weight" }, /different units/],
    [["Fe", "frac_Fe"], {}, /"Fe" is given twice/],
    [["MgO"], {}, /which one element/],
    [["CO2"], {}, /which one element/],
    [["Fe/Ni"], {}, /which one element/],
    [["Cr", "Ni"], { balance: "Fe" }, /total option/],
    [{ Iron: "a" }, {}, /Unknown element "Iron"/],
    [[], {}, /at least one column/],
    [7, {}, /a column's name/],
  ])("refuses %j with %j", (column, options, reason) => {
    expect(() => composition(column as never, options as never)).toThrow(reason);
  });
});

describe("element columns", () => {
  async function read(table, options = {}, columns: never = Object.keys(table) as never) {
    const { canonical, failed } = await featurize(table, composition(columns, options), {
      errors: "coerce",
    });
    return canonical[0].map(
      (text, row) => text ?? failed.find(({ index }) => index === row)?.error,
    );
  }

  it.each(["In", "in", "frac_In", "x_In", "fracIn", "In content", "IN", "at. fraction of In"])(
    "finds the element in %s",
    async (header) => expect(await read({ [header]: [1] })).toEqual(["In1"]),
  );

  it("reads counts, with gaps and rounding residues as 0", async () => {
    const table = {
      Ni: [1, "3", 0.7, null, 0, -1, "<0.1"],
      Al: [1, "-", 1 - 0.7 - 0.3, "", 0, 2, 1],
    };
    expect(await read(table)).toEqual([
      "Al0.5Ni0.5",
      "Ni1",
      "Ni1",
      expect.stringMatching(/missing/),
      expect.stringMatching(/no atoms/),
      expect.stringMatching(/"-1" in "Ni" is not an amount/),
      expect.stringMatching(/"<0.1" in "Ni" is not an amount/),
    ]);
  });

  it("takes a column for each element", async () => {
    const columns = { C: "a", H: "b", O: "c" } as never;
    expect(await read({ a: [1.5], b: [2], c: [0.5] }, {}, columns)).toEqual(["H0.5C0.375O0.125"]);
  });

  it("reads masses of any sum, and mass fractions", async () => {
    const weight = { basis: "weight" };
    const expected = await read({ name: ["Sn60Pb40"] }, weight, "name" as never);
    expect(await read({ "Sn (g)": [3], "Pb (g)": [2] }, weight)).toEqual(expected);
    expect(await read({ w_Sn: [0.6], w_Pb: [0.4] }, weight)).toEqual(expected);
    expect(await read({ frac_mg: [1] })).toEqual(["Mg1"]);
  });

  it.each([1, 100])("holds later rows to the training rows' total of %d", async (whole) => {
    const scale = (...amounts) => amounts.map((amount) => amount * whole);
    const training = { Fe: scale(0.7, 0.8, 0.6), Cr: scale(0.3, 0.2, 0.4), y: [1, 2, 3] };
    const fitted = await gp({ target: "y", features: [composition(["Fe", "Cr"])] }).fit(training);
    const later = {
      Fe: scale(0.75, 0.7, 0.775),
      Cr: scale(0.25, 0.2, 0.2),
      Mo: scale(0, 0.1, 0.025),
    };
    for (const model of [fitted, await parseModel(JSON.stringify(fitted))])
      await expect(model.predict(later)).rejects.toThrow(/2 rows cannot.*Only Fe, Cr are counted/s);
  });

  it.each([
    { C: [0.08], Mn: [1.5], Cr: [18] },
    { Cr: [18], Ni: [8] },
    { Cu: [4.4], Mg: [1.5] },
  ])("refuses the additions %j until the basis is declared", async (table) => {
    await expect(read(table)).rejects.toThrow(/base element.*the balance option/);
    expect((await read(table, { basis: "atomic" }))[0]).toMatch(/^([A-Z][a-z]?[\d.]+)+$/);
  });

  it.each([
    [{ Al: [0.5], Co: [1], Cr: [1] }, "Al0.2Cr0.4Co0.4"],
    [{ Bi: [0.5], Sb: [1.5], Te: [3] }, "Sb0.3Te0.6Bi0.1"],
    [{ C: [6], H: [12], O: [6] }, "H0.5C0.25O0.25"],
  ])("reads the counts %j", async (table, formula) => expect(await read(table)).toEqual([formula]));

  it("fills in the balance, declared or marked", async () => {
    const weight = { basis: "weight" };
    const expected = await read({ name: ["Ti-6Al-4V"] }, weight, "name" as never);
    expect(expected[0]).toMatch(/^Al0\.10\d+Ti0\.86\d+V0\.03/);
    const additions = { "Al (wt%)": [6], "wt.% V": [4] };
    expect(await read(additions, { ...weight, balance: "Ti" })).toEqual(expected);
    expect(await read({ ...additions, Ti: ["Bal."] }, weight)).toEqual(expected);
    expect(await read({ ...additions, Ti: [90] }, { ...weight, balance: "Ti" })).toEqual(expected);
    expect(await read({ al: [0.06], v: [0.04] }, { ...weight, balance: "Ti", total: 1 })).toEqual(
      expected,
    );
  });

  it("never counts an element that it does not read as the balance", async () => {
    const steels = { "Cr (wt%)": [18, 12, 17], "Ni (wt%)": [8, 0, 12], y: [1, 2, 3] };
    const features = [composition(["Cr (wt%)", "Ni (wt%)"], { basis: "weight", balance: "Fe" })];
    const fitted = await gp({ target: "y", features }).fit(steels);
    await expect(fitted.predict({ ...steels, "Mo (wt%)": [0, null, 2.5] })).rejects.toThrow(
      /1 row cannot.*2.5 in "Mo \(wt%\)" would count as Fe/s,
    );
    const harmless = { "S (wt%)": [0.03, 0, 0], "Fe (wt%)": [74, 88, 71], "P (MPa)": [5, 5, 5] };
    expect((await fitted.predict({ ...steels, ...harmless })).mean).toEqual(
      (await fitted.predict(steels)).mean,
    );
  });

  it.each([
    [{ C: [0.2], Mn: [0.8] }, { basis: "weight" }, /add up to 1, not 100/],
    [{ "Cr (at%)": [18], "Ni (at%)": [8] }, {}, /add up to 26, not 100/],
    [{ "Cr %": [80], "Ni %": [40] }, { basis: "atomic", balance: "Fe" }, /add up to 120/],
    [{ "Cr %": ["bal"], "Ni %": ["bal"] }, { basis: "atomic" }, /Cr and Ni/],
    [{ Cr: [0.2], Ni: ["bal"] }, {}, /total option/],
  ])("fails the row of %j", async (table, options, reason) => {
    expect((await read(table, options))[0]).toMatch(reason);
  });
});
