// Equations that read a featurizer's outputs.
import { describe, expect, it } from "vitest";
import { composition, equation, gp, molecule, parseModel } from "../src/index.ts";

// Molar masses of the n-alcohols, and Pauling electronegativities averaged over each formula's atoms.
const massOf = (carbons) => 18.015 + 14.027 * carbons;
const salts = { NaCl: 2.045, KCl: 1.99, MgO: 2.375, ZnS: 2.115, LiF: 2.48, CaO: 2.22 };
const rows = Object.entries(salts).map(([formula, electronegativity], i) => ({
  "Solvent SMILES": `${"C".repeat(i + 1)}O`,
  formula,
  x: i % 2,
  y: 4 * Math.log10(massOf(i + 1)) - 3 * electronegativity,
}));
const mean = equation('a*log10("Solvent SMILES".MolWt) + b*formula.X_fwm');

describe("COLUMN.feature", () => {
  it.each([
    ["the default features", undefined],
    ["no kernel on either column", ["x"]],
    [
      "fingerprints that lack it",
      [molecule("Solvent SMILES"), composition("formula", { fingerprint: "fractions" })],
    ],
    [
      "fingerprints that have it",
      [
        molecule("Solvent SMILES", { fingerprint: "descriptors" }),
        composition("formula", { prefix: "salt" }),
      ],
    ],
  ])("is read with %s, and saved", async (_, features) => {
    const fitted = await gp({ target: "y", features, mean }).fit(rows);
    expect(fitted.parameters.a).toBeCloseTo(4, 2);
    expect(fitted.parameters.b).toBeCloseTo(-3, 2);
    const unseen = [{ "Solvent SMILES": "CCCCCCCCCCO", formula: "NaCl", x: 0 }];
    const { mean: predicted } = await parseModel(JSON.stringify(fitted)).predict(unseen);
    expect(predicted[0]).toBeCloseTo(4 * Math.log10(massOf(10)) - 3 * salts.NaCl, 2);
  });

  it.each([
    ['a*"Solvent SMILES".molwt', "Did you mean MolWt?"],
    ["a*formula.colour", "Use one of: magpie_number_minimum"],
    ["a*x.MolWt", "Give the model a featurizer"],
  ])("%s is refused", (text, fix) =>
    expect(gp({ target: "y", mean: equation(text) }).fit(rows)).rejects.toThrow(fix),
  );
});
