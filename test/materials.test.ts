// Materials in whole models, through the root package.

import { range } from "@matgpr/linalg";
import {
  composition,
  crossValidate,
  crystal,
  gp,
  mixture,
  molecule,
  parseModel,
  polymer,
  suggest,
} from "matgpr";
import { expect, it } from "vitest";

const alloys = range(21).map((i) => ({
  formula: `Cu${i + 1}Ni${21 - i}`,
  T: 300 + ((7 * i) % 50),
  y: Math.sin(i / 5) + ((7 * i) % 50) / 100,
}));

it("featurizes a column headed formula unasked, even when it names the groups", async () => {
  const { metrics, data } = await crossValidate(gp({ target: "y" }), alloys, { groups: "formula" });
  expect(data).toMatchObject({ inputs: ["formula", "T"], materials: { formula: "composition" } });
  expect(metrics.R2).toBeGreaterThan(0.95);
});

it("prefixes two columns of formulas", async () => {
  const fitted = await gp({ target: "y" }).fit(
    alloys.map((row, i) => ({ ...row, "coating formula": i % 2 ? "TiN" : "CrN" })),
  );
  const names = fitted.fit.preprocessor.inputs.map(({ name }) => name);
  expect(names).toEqual(
    expect.arrayContaining(["formula_element_fraction_Ti", "coating formula_element_fraction_Ti"]),
  );
});

it("knows a measured material however it is written", async () => {
  const fitted = await gp({ target: "y" }).fit({
    formula: ["Ni0.5Al0.5", "Ni"],
    smiles: ["CCO", "CC"],
    y: [1, 2],
  });
  const candidates = { formula: ["AlNi", "Al3Ni", "AlNi"], smiles: ["OCC", "OCC", "COC"] };
  expect((await suggest(fitted, { candidates, goal: "maximize" })).indices.toSorted()).toEqual([
    1, 2,
  ]);
});

const cubic = (a) => ({
  lattice: [
    [a, 0, 0],
    [0, a, 0],
    [0, 0, a],
  ],
  species: ["Cs", "Cl"],
  coordinates: [
    [0, 0, 0],
    [0.5, 0.5, 0.5],
  ],
});
const everything = range(12).map((i) => ({
  ...alloys[i],
  solvent: `${"C".repeat(1 + (i % 4))}O`,
  first: ["*CC*", "*CC(C)*", "*CCO*"][i % 3],
  second: "*CC(*)c1ccccc1",
  share: i / 12,
  cell: cubic(4 + i / 20),
}));
const features = [
  composition("formula", { fingerprint: "fractions" }),
  molecule("solvent", { fingerprint: "morgan+descriptors" }),
  mixture({ components: [polymer("first"), polymer("second")], weights: ["share"] }),
  crystal("cell"),
  "T",
];

it("gives each block of features a kernel that suits it, and saves them all", async () => {
  const fitted = await gp({ target: "y", features }).fit(everything);
  const variances = Object.keys(fitted.parameters).filter((name) => name.endsWith(".variance"));
  expect(variances.map((name) => name.split(".")[0])).toEqual([
    "tanimoto",
    "tanimoto2",
    "elementFraction",
    "matern",
    "laplacian",
    "product",
  ]);
  const unseen = [{ ...everything[3], formula: "CuZn", solvent: "CC(C)=O", cell: cubic(5) }];
  const [before, after] = await Promise.all(
    [fitted, parseModel(JSON.stringify(fitted))].map((model) => model.predict(unseen)),
  );
  expect([after.mean, after.std]).toEqual([before.mean, before.std]);
});

it("is less sure of an element that it has never seen", async () => {
  const fitted = await gp({ target: "y", features: [features[0]] }).fit(alloys);
  const { latentStd } = await fitted.predict({ formula: ["CuNi", "CuNiZn"] });
  expect(latentStd[1]).toBeGreaterThan(1.5 * latentStd[0]);
});

it("holds out a material whole, however it is written", async () => {
  const table = { smiles: ["CCO", "OCC", "CO", "OC", "CCC", "C(C)C"], y: [1, 1.1, 2, 2.1, 5, 5.1] };
  const folds = (
    await crossValidate(gp({ target: "y" }), table, { groups: "smiles" })
  ).predictions.array("fold");
  expect([folds[0], folds[2], folds[4]]).toEqual([folds[1], folds[3], folds[5]]);
});
