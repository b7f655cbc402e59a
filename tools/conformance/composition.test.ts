// Formulas and their features, against the Python package's table, pymatgen and matminer.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { composition, ELEMENT_SYMBOLS, featurize, parseFormula, readTable } from "matgpr";
import { describe, expect, it } from "vitest";
import { MAGPIE_PROPERTIES } from "../../packages/fingerprints/src/composition/tables/names.ts";
import { SHARED } from "../paths.ts";
import { hasPeers, peerPython } from "../peers.ts";

/** To 1e-6 relative. Where a spread is 0, Python leaves a rounding residue. */
const agree = (found, expected) => Math.abs(found - expected) <= 1e-6 * Math.abs(expected) + 1e-11;

async function expectAsPeers({
  formulas,
  ...options
}: {
  formulas: string[];
  [option: string]: unknown;
}) {
  const peers = JSON.parse(
    execFileSync(peerPython(), [join(import.meta.dirname, "composition.py")], {
      input: JSON.stringify({ formulas, ...options }),
      encoding: "utf8",
      maxBuffer: 1e8,
    }),
  );
  const { features } = await featurize(
    { formulas },
    composition("formulas", { fingerprint: "magpie", ...options }),
  );
  const columns = features.columnNames().map((name) => [name, features.array(name)] as const);
  expect(columns).toHaveLength(peers[0].magpie.length);

  const differences = formulas.flatMap((formula, row) => {
    const { fractions, magpie } = peers[row];
    const found = parseFormula(formula, { basis: options.basis as never });
    return [
      ...Object.keys({ ...found, ...fractions }).filter(
        (symbol) => !(Math.abs(found[symbol] - fractions[symbol]) < 1e-12),
      ),
      ...columns.flatMap(([name, values], index) =>
        agree(values[row], magpie[index]) ? [] : name,
      ),
    ].map((name) => `${formula}: ${name}`);
  });
  expect(differences).toEqual([]);
}

describe.skipIf(!existsSync(SHARED))("the composition statistics", () => {
  it("equal the Python package's", async () => {
    const reference = await readTable(join(SHARED, "reference", "composition-descriptors.csv"));
    const { features } = await featurize(reference.select("formula"), composition("formula"));
    expect(features.columnNames()).toEqual(reference.columnNames().slice(2));
    const differences = features
      .columnNames()
      .filter((name) =>
        Array.from(reference.array(name)).some(
          (expected, row) => !agree(features.get(name, row), expected),
        ),
      );
    expect(differences).toEqual([]);
  });
});

describe.skipIf(!hasPeers())(
  "fractions and Magpie features equal pymatgen's and matminer's",
  () => {
    it.skipIf(!existsSync(SHARED)).each([
      ["expt-gap.csv", 4604],
      ["steels-yield.csv", 312],
      ["mpea.csv", 1545],
    ])("for every formula in %s", async (file, rows) => {
      const table = await readTable(join(SHARED, "data", file));
      const cells = table.array(file === "mpea.csv" ? "FORMULA" : "formula") as string[];
      expect(cells).toHaveLength(rows);
      await expectAsPeers({ formulas: [...new Set(cells)] });
    });

    it("for every element and property, gaps included", () =>
      expectAsPeers({
        formulas: ELEMENT_SYMBOLS.map((symbol) => `${symbol}3O2`),
        properties: MAGPIE_PROPERTIES,
        statistics: ["minimum", "maximum", "mean", "mode", "std_dev"],
      }));

    it("by weight", () =>
      expectAsPeers({
        formulas: ["Sn63Pb37", "Ti90Al6V4", "Fe73.92Cr18Ni8C0.08"],
        basis: "weight",
      }));
  },
);
