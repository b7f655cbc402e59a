import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { MatgprError } from "@matgpr/linalg";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import {
  canonicalSmiles,
  featurize,
  molecule,
  moleculeFingerprint,
  polymer,
  SMILES_FINGERPRINTS,
  smilesDescriptor,
} from "../src/index.ts";
import { loadRdkit } from "../src/molecule/rdkit.ts";

const valuesOf = async (smiles, options?) => [
  ...(await moleculeFingerprint(smiles, options)).values,
];
const weightOf = async (smiles) => (await valuesOf(smiles, { fingerprint: "descriptors" }))[0];
const nonZero = (values) =>
  Object.fromEntries(values.flatMap((value, bit) => (value ? [[bit, value]] : [])));

const UNUSUAL =
  String.raw`[2H]C([2H])([2H])O[3H] [13CH4] [11CH3][18F] [125I]c1ccccc1 [H][H] [H+] [Na+].[Cl-] [CH3] [O][O]
  N->[Pt](<-N)(Cl)Cl Cl[Pt@SP1](Cl)(N)N *CC* [3*]c1ccccc1 C[S@](=O)CC C[C@H](N)C(=O)O C[C@@H](N)C(=O)O F/C=C/F F/C=C\F
  [H]/N=C/C C/C(F)=C(/Cl)Br C[C@H]1CC[C@@H](C)CC1 OC[C@H]1O[C@@H](O)[C@H](O)[C@@H](O)[C@@H]1O C12C3C4C1C5C2C3C45
  CN(=O)=O [H]C([H])([H])O c1cc[se]c1 [Rh]$[Rh] CC[C@H](C)CCC [Fe+3].[O-2] ${"CC(F)O".repeat(80)}c1ccccc1
  [13CH3]/C=C/${"CC(F)O".repeat(64)}C/C=C/[C@H](C)C1CC1[NH2+]C[NH2]->[Pt]`.split(/\s+/);
const FREESOLV = readFileSync(new URL("../../../data/freesolv.csv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split(",").at(-3));

describe("molecule fingerprints", () => {
  it.each([
    [2, 1024, false],
    [0, 64, false],
    [4, 1001, true],
    [1, 2048, true],
  ])("equal RDKit's own at radius %i, %i bits, chirality %s", async (radius, bits, chirality) => {
    const rdkit = await createRequire(import.meta.url)("@rdkit/rdkit")();
    const ours = await smilesDescriptor({ kind: "molecule", radius, bits, chirality }).load();
    for (const smiles of [...UNUSUAL, ...FREESOLV]) {
      const mol = rdkit.get_mol(smiles);
      const { values, canonical } = ours(smiles);
      const options = JSON.stringify({ radius, nBits: bits, useChirality: chirality });
      expect(values.join(""), smiles).toBe(mol.get_morgan_fp(options));
      expect(canonical).toBe(mol.get_smiles());
      mol.delete();
    }
  });

  it("count environments", async () => {
    // Each of benzene's three kinds of environment occurs six times.
    const counts = nonZero(await valuesOf("c1ccccc1", { fingerprint: "morgan_counts" }));
    expect(Object.values(counts)).toEqual([6, 6, 6]);
    // A chain's length shows in counts, and not in bits.
    const [short, long] = ["C".repeat(10), "C".repeat(400)];
    expect(await valuesOf(short)).toEqual(await valuesOf(long));
    expect(Math.max(...(await valuesOf(long, { fingerprint: "morgan_counts" })))).toBe(398);
  });

  it("give ethanol's descriptors", async () => {
    const { names, values } = await moleculeFingerprint("OCC", { fingerprint: "descriptors" });
    expect(Object.fromEntries(names.map((name, index) => [name, values[index]]))).toMatchObject({
      desc_MolWt: expect.closeTo(46.069, 4),
      desc_TPSA: expect.closeTo(20.23, 4),
      desc_NumHDonors: 1,
      desc_HeavyAtomCount: 3,
      desc_FractionCSP3: 1,
    });
  });

  it("have a gap only where a descriptor is undefined", async () => {
    const options = { fingerprint: "descriptors", descriptors: ["NumHDonors", "LabuteASA"] };
    expect(await valuesOf("**", options)).toEqual([0, Number.NaN]);
  });

  it("keep both ions of a salt, in either order", async () => {
    const options = { fingerprint: "morgan+descriptors" } as const;
    expect(await moleculeFingerprint("CC(=O)[O-].[Na+]", options)).toEqual(
      await moleculeFingerprint("[Na+].CC(=O)[O-]", options),
    );
    expect(await weightOf("CC(=O)[O-].[Na+]")).toBeCloseTo(82.034, 3);
  });

  it("ignore outer spaces, atom maps and written hydrogens", async () => {
    expect(await weightOf(" CCO ")).toBeCloseTo(46.069, 3);
    for (const smiles of ["[CH3:1][CH2:2]O", "[H]OC([H])C", "\tOCC\n"])
      expect(await canonicalSmiles(smiles)).toBe("CCO");
  });
});

describe("a SMILES that cannot be used", () => {
  it.each([
    ["CC O", /space at position 3/],
    ["", /missing/],
    ["NaN", /missing/],
    ["C–C", /"–" at position 2/],
    ["C~C", /"~" at position 2/],
    ["C1CC", /unclosed ring/],
    ["CC[d]", /syntax error around position 4/],
    ["C(C)(C)(C)(C)C", /valence/],
    ["c1ccnc1", /kekulize.*\[nH\]/],
    ["C".repeat(601), /601 atoms, and the limit is 600/],
    ["C1CC1".repeat(151), /151 rings/],
    ["C".repeat(1e6), /1000000 characters/],
  ])("is refused in silence, with the reason: %#", async (smiles, reason) => {
    const printers = [
      vi.spyOn(console, "error"),
      vi.spyOn(console, "log"),
      vi.spyOn(process.stderr, "write"),
    ];
    await expect(canonicalSmiles(smiles)).rejects.toThrow(reason);
    for (const printer of printers) expect(printer).not.toHaveBeenCalled();
    vi.restoreAllMocks();
  });

  it("is refused if its fragments are too many to search", async () => {
    const crowded = `[U]${"(C)".repeat(60)}`;
    await expect(valuesOf(crowded, { fingerprint: "rdkit" })).rejects.toThrow(/too many bonds/);
    expect(await valuesOf(crowded)).toContain(1);
    const ferrocene = "[Fe]12345678(C9C1C2C3C49)C1C5C6C7C18";
    expect(await valuesOf(ferrocene, { fingerprint: "rdkit" })).toContain(1);
  });

  it("leaves RDKit working, even if it crashes it", async () => {
    const rdkit = await loadRdkit();
    const before = await valuesOf("c1ccccc1O", { fingerprint: "maccs+descriptors" });
    for (const length of [800, 900, 1000]) {
      expect(() => rdkit.read("C".repeat(length), {}, (mol) => mol.get_smiles())).toThrow(
        /RDKit failed/,
      );
      expect(await valuesOf("c1ccccc1O", { fingerprint: "maccs+descriptors" })).toEqual(before);
      await expect(canonicalSmiles("C1CC")).rejects.toThrow(/unclosed ring/);
    }
  });

  it.each(["molecule", "polymer"])("any text gives a %s or a clear error", async (kind) => {
    const read = await smilesDescriptor({ kind, fingerprint: "morgan_counts+descriptors" }).load();
    const pieces = String.raw`C C C C O N c1ccccc1 c n [nH] ( ) (C) (*) 1 2 = # / \ . * [H] [2H] [C@H] [C@@] [Fe] [O-] -> : %10 [ ]`;
    const soup = fc
      .array(fc.constantFrom(...pieces.split(" ")), { maxLength: 9 })
      .map((list) => list.join(""));
    const texts = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string(),
      soup,
      soup.map((text) => `*${text}*`),
    );
    let described = 0;
    const property = fc.property(texts, (text) => {
      try {
        expect(
          read(text)
            .values.subarray(0, 1024)
            .some((count) => count > 0),
        ).toBe(true);
        described++;
      } catch (error) {
        if (!(error instanceof MatgprError) || error.code === "rdkit-failed") throw error;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
    expect(described).toBeGreaterThan(30);
  });
});

describe("the featurizers", () => {
  it("name their columns by kind and fingerprint", async () => {
    const { features, canonical } = await featurize({ solvent: ["OCC"], unit: ["*COC*"] }, [
      molecule("solvent", { bits: 2 }),
      polymer("unit", { fingerprint: "rdkit+descriptors", bits: 1, descriptors: ["MolWt"] }),
      molecule("solvent", { fingerprint: "morgan_counts", bits: 1, prefix: "s" }),
    ]);
    expect(features.objects()).toEqual([
      {
        molecule_morgan_morgan_0: 1,
        molecule_morgan_morgan_1: 1,
        polymer_rdkit_descriptors_rdkit_0: 1,
        polymer_rdkit_descriptors_desc_MolWt: expect.closeTo(132.159, 3),
        s_morgan_counts_0: 6,
      },
    ]);
    expect(canonical).toEqual([["CCO"], ["C1COCCOCCO1"], ["CCO"]]);
  });

  it.each(SMILES_FINGERPRINTS)(
    "survive JSON, and say what their features are: %s",
    async (fingerprint) => {
      for (const make of [molecule, polymer]) {
        const original = make("x", { fingerprint, bits: 64 });
        const { kind, column, ...options } = JSON.parse(JSON.stringify(original));
        expect(make(column, options).features()).toEqual(original.features());

        const descriptor = smilesDescriptor({ kind, fingerprint, bits: 64 });
        const { values } = (await smilesDescriptor(descriptor.settings).load())("*CC(*)O");
        expect(values).toHaveLength(descriptor.features.length);
        expect([...new Set(descriptor.features.map(({ block }) => block))]).toEqual(
          fingerprint.split("+"),
        );
        for (const feature of descriptor.features)
          expect(feature.kind).toBe(feature.block === "descriptors" ? "continuous" : "counts");
      }
    },
  );

  it.each([
    [{ fingerprint: "ecfp" }, /Choose from morgan, /],
    [{ bits: 0 }, /bits/],
    [{ repeatUnits: 2 }, /repeatUnits/],
    [{ descriptors: ["MolWt"] }, /morgan\+descriptors/],
    [{ fingerprint: "descriptors", descriptors: ["Weight"] }, /MolWt/],
  ])("refuse the options %j", (options, message) => {
    expect(() => molecule("x", options)).toThrow(message);
  });
});
