import { createRequire } from "node:module";
import * as library from "matgpr";
import { afterAll, expect, it } from "vitest";
import { openBrowser } from "./page.ts";

const { resolve } = createRequire(import.meta.url);
const FILES = ["RDKit_minimal.js", "RDKit_minimal.wasm"];
const browser = await openBrowser(FILES.map((file) => resolve(`@rdkit/rdkit/dist/${file}`)));
afterAll(browser.close);

async function describeTable({ featurize, molecule, polymer }) {
  const table = { solvent: ["OCC", "C1CC", "c1ccccc1"], unit: ["*CC(*)Cl", "*CCO*", "*C/C=C/C*"] };
  const featurizers = [
    molecule("solvent", { fingerprint: "maccs+descriptors" }),
    polymer("unit", { fingerprint: "morgan_counts" }),
  ];
  const { features, canonical, failed } = await featurize(table, featurizers, { errors: "coerce" });
  return JSON.stringify([features.objects(), canonical, failed]);
}

it("a page gets Node's fingerprints, silently, and fetches RDKit only for them", async () => {
  const { problems, requests, run } = await browser.visit();
  const svg = await run(({ drawMolecule }) => drawMolecule("*CC(*)Cl"));
  expect(svg).toContain(">Cl<");
  expect(requests.filter((file) => FILES.includes(file))).toEqual([]);

  expect(await run(describeTable)).toBe(await describeTable(library));
  expect(requests.filter((file) => FILES.includes(file))).toEqual(FILES);
  expect(problems).toEqual([]);
});

it("a page is told when RDKit is not where it said, and can try again", async () => {
  const { run } = await browser.visit();
  const results = await run(async ({ canonicalSmiles, locateRdkit }) => {
    const script = "/RDKit_minimal.js";
    const found = [];
    for (const location of ["/nowhere", { script, wasm: script }, "/"]) {
      locateRdkit(location);
      found.push(await canonicalSmiles("OCC").catch((error) => error.message));
    }
    return found;
  });
  expect(results).toEqual([
    expect.stringMatching(/404 for \/nowhere\/RDKit_minimal.*locateRdkit/),
    expect.stringMatching(/could not be loaded.*locateRdkit/),
    "CCO",
  ]);
});
