// Molecules and polymers against the Python package's tables, and against Python RDKit.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { smilesDescriptor } from "@matgpr/fingerprints";
import { featurize, molecule, polymer, polymerFingerprint, readTable } from "matgpr";
import { beforeAll, describe, expect, it } from "vitest";
import { DESCRIPTOR_KEYS } from "../../packages/fingerprints/src/molecule/settings.ts";
import { SHARED } from "../paths.ts";
import { hasPeers, peerPython } from "../peers.ts";

const read = (...path) => readTable(join(SHARED, ...path));
const nonZero = (values) =>
  Object.fromEntries([...values].flatMap((value, bit) => (value ? [[bit, value]] : [])));
/** RDKit's WebAssembly build cuts descriptors off after five decimals. */
const agrees = (ours, theirs) =>
  Math.abs(ours - theirs) <= Math.max(1e-6 * Math.abs(theirs), 1.001e-5);

describe.skipIf(!existsSync(SHARED))("polymer rings", () => {
  const aromaticAtoms = (smiles) => smiles.replaceAll(/Cl|Si/g, "").match(/[cnos]/g)?.length ?? 0;

  it("equal the reference trimers, unless those are too small or gained aromaticity", async () => {
    const differing = [];
    for (const row of (await read("reference", "polymer-trimers.csv")).objects()) {
      const options = { fingerprint: "morgan+descriptors", bits: 256 };
      const { canonical, values, names } = await polymerFingerprint(row.repeat_unit, options);
      const theirs = row.polymer_canonical_smiles;
      if (canonical === theirs) {
        expect(Object.keys(nonZero(values.slice(0, 256))).join(" ")).toBe(row.morgan_256_on_bits);
        for (let index = 256; index < names.length; index++)
          expect(
            agrees(values[index], row[`polymer_${names[index]}`]),
            `${theirs} ${names[index]}`,
          ).toBe(true);
        continue;
      }
      const units = Math.round((3 * values[256]) / row.polymer_desc_MolWt);
      expect(values[256]).toBeCloseTo((units * row.polymer_desc_MolWt) / 3, 3);
      expect(aromaticAtoms(canonical)).toBe(units * aromaticAtoms(row.repeat_unit));
      const gainedAtoms = aromaticAtoms(theirs) > 3 * aromaticAtoms(row.repeat_unit);
      const gainedBonds = canonical.includes("-") && !theirs.includes("-");
      differing.push(`${gainedAtoms || gainedBonds ? "aromatic" : theirs}: ${units} units`);
    }
    expect(differing).toEqual(["C1CC1: 6 units", ...Array(10).fill("aromatic: 4 units")]);
  });

  it.each([
    ["solvent-diffusivity.csv", 82, /four ends/],
    ["solvent-sorption.csv", 140, /syntax error around position 36/],
  ])("fail in %s only where the row is no two-ended repeat unit", async (file, count, reason) => {
    const table = await read("data", file);
    const fingerprint = "morgan+descriptors";
    const featurizers = [
      polymer("Polymer Canonical SMILES", { fingerprint }),
      molecule("Solvent Canonical SMILES", { fingerprint }),
    ];
    const { failed } = await featurize(table, featurizers, { errors: "coerce" });
    const units = [...table.array("Polymer Canonical SMILES")];
    expect(failed.map(({ index }) => index)).toEqual(
      units.flatMap((unit, row) => (unit.split("*").length === 3 ? [] : row)),
    );
    expect(failed).toHaveLength(count);
    for (const failure of failed) expect(failure.error).toMatch(reason);
  });
});

describe.skipIf(!existsSync(SHARED) || !hasPeers())(
  "every molecule of ESOL has Python RDKit's",
  () => {
    const descriptors = Object.keys(DESCRIPTOR_KEYS);
    let smiles;
    let python;
    beforeAll(async () => {
      smiles = [...(await read("data", "esol.csv")).array("smiles")];
      const input = JSON.stringify([smiles, descriptors]);
      const script = join(import.meta.dirname, "molecule.py");
      python = JSON.parse(
        execFileSync(peerPython(), [script], { input, encoding: "utf8", maxBuffer: 2 ** 28 }),
      );
      expect(python).toHaveLength(1128);
    });
    const describeAll = async (options) =>
      smiles.map(await smilesDescriptor({ kind: "molecule", ...options }).load());

    it.each([
      ["morgan", {}],
      ["rdkit", { fingerprint: "rdkit" }],
      ["maccs", { fingerprint: "maccs" }],
      ["counts", { fingerprint: "morgan_counts" }],
      ["chiralCounts", { fingerprint: "morgan_counts", radius: 3, bits: 2048, chirality: true }],
    ])("%s and canonical SMILES", async (key, options) => {
      (await describeAll(options)).forEach(({ values, canonical }, row) => {
        expect([canonical, nonZero(values)]).toEqual([python[row].canonical, python[row][key]]);
      });
    });

    it.each([
      ["morgan", 1024],
      ["rdkit", 1024],
      ["maccs", 167],
    ])("%s beside descriptors", async (key, length) => {
      const ours = await describeAll({ fingerprint: `${key}+descriptors` });
      expect(ours.map(({ values }) => nonZero(values.slice(0, length)))).toEqual(
        python.map((row) => row[key]),
      );
    });

    it("descriptors", async () => {
      const ours = await describeAll({ fingerprint: "descriptors", descriptors });
      const differing = descriptors.filter((_, index) =>
        ours.some(({ values }, row) => !agrees(values[index], python[row].descriptors[index])),
      );
      expect(differing).toEqual([]);
    });
  },
);
