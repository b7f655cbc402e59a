import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { crystal, crystalFingerprint, featurize, parseStructure, readTable } from "matgpr";
import { describe, expect, it, onTestFinished } from "vitest";
import {
  cif,
  described,
  hexagonal,
  rewritten,
} from "../../packages/fingerprints/test/crystal-samples.ts";
import { SHARED } from "../paths.ts";
import { hasPeers, peerPython } from "../peers.ts";

const FOLDER = join(SHARED, "data", "structures");
const path = (file) => join(FOLDER, file);
const rowsOf = async (file) => (existsSync(file) ? (await readTable(file)).objects() : []);
const expected = await rowsOf(path("expected.csv"));
const reference = await rowsOf(join(SHARED, "reference", "structure-descriptors.csv"));
const near = (values, digits) =>
  Array.from(values, (value: number) => expect.closeTo(value, digits));

/** To 1e-6 relative, or to the last digit that the table prints. */
function expectClose(actual, wanted, printed = 1e-12) {
  expect(Math.abs(actual - wanted)).toBeLessThanOrEqual(Math.max(1e-6 * Math.abs(wanted), printed));
}

describe.skipIf(expected.length === 0)("published crystal files", () => {
  it.each(expected)("$file has pymatgen's cell and contents", async (row) => {
    const { lattice, species } = await parseStructure(path(row.file));
    const lengths = lattice.map((edge) => Math.hypot(...edge));
    const angles = [
      [1, 2],
      [0, 2],
      [0, 1],
    ].map(([i, j]) => {
      const product = lattice[i].reduce((sum, x, axis) => sum + x * lattice[j][axis], 0);
      return (Math.acos(product / lengths[i] / lengths[j]) * 180) / Math.PI;
    });
    ["a", "b", "c", "alpha", "beta", "gamma"].forEach((name, index) => {
      expectClose([...lengths, ...angles][index], row[name], 5e-7);
    });
    expect(species).toHaveLength(row.n_sites);
    expect(species.every((site) => Object.values(site).join() === "1")).toBe(
      String(row.ordered) === "true",
    );
    for (const [, element, amount] of row.formula.matchAll(/([A-Za-z]+)([\d.]+)/g))
      expectClose(
        species.reduce((sum, site) => sum + (site[element] ?? 0), 0),
        Number(amount),
      );
    const { density, log_volume_per_atom } = await crystalFingerprint(path(row.file));
    expectClose(density, row.density, 5e-7);
    expectClose(Math.exp(log_volume_per_atom), row.volume_per_atom, 5e-7);
  });

  it.each(reference)("$file has the Python package's descriptors", async ({ file, ...wanted }) => {
    const actual = await crystalFingerprint(path(file), { cell: "as-given" });
    // The Python package divides the volume by sites, and we by atoms.
    const { n_sites, n_atoms } = expected.find((row) => row.file === file);
    wanted.log_volume_per_atom += Math.log(n_sites / n_atoms);
    expect(Object.keys(actual)).toEqual(Object.keys(wanted));
    for (const name in wanted) expectClose(actual[name], wanted[name]);
  });

  it.each(expected)("$file is the same crystal in another cell", async ({ file }) => {
    const { values, canonical } = described(readFileSync(path(file), "utf8"));
    const other = described(rewritten(await parseStructure(path(file)), [2, 1, 1], [1, -2, 1]));
    expect([...other.values]).toEqual(near(values, 5));
    expect(other.canonical).toBe(canonical);
  });

  it.each(expected.filter(({ file }) => file.endsWith(".cif")))(
    "$file needs no operators",
    ({ file }) => {
      const text = readFileSync(path(file), "utf8");
      const without = text.replace(/_symop_operation_xyz|_equiv_pos_as_xyz/, "_unread");
      expect(described(without).canonical).toBe(described(text).canonical);
    },
  );

  it("three cells of copper are alike, unless taken as given", async () => {
    const conventional = path("mp-30-Cu-conventional.cif");
    const structure = [
      path("mp-30-Cu-primitive.cif"),
      conventional,
      rewritten(await parseStructure(conventional), [2, 1, 1]),
    ];
    const { features, canonical } = await featurize({ structure }, crystal("structure"));
    for (const row of features.objects())
      expect(Object.values(row)).toEqual(
        near([0.93891, 0.93891, 0.93891, 0.5, 0.5, 0.5, 2.47015, 8.9241], 4),
      );
    expect(new Set(canonical[0]).size).toBe(1);
    const asGiven = Object.values(await crystalFingerprint(conventional, { cell: "as-given" }));
    expect(asGiven.slice(0, 6)).toEqual(near([1.28548, 1.28548, 1.28548, 0, 0, 0], 4));
  });

  it("a cached file that is replaced by amcsd-Si.cif is described again", async () => {
    const cacheDir = mkdtempSync(join(tmpdir(), "matgpr-"));
    onTestFinished(() => rmSync(cacheDir, { recursive: true }));
    const structure = [join(cacheDir, "sample.cif")];
    const densities = [];
    for (const file of ["mp-30-Cu-conventional.cif", "amcsd-Si.cif"]) {
      copyFileSync(path(file), structure[0]);
      const { features } = await featurize({ structure }, crystal("structure", { cacheDir }));
      densities.push(features.get("density", 0));
    }
    expect(densities).toEqual(near([8.9241, 2.3295], 4));
  });

  it("occupancies count in Li10GeP2S12", async () => {
    const features = await crystalFingerprint(path("vesta-Li10GeP2S12.cif"));
    expect([features.density, features.log_volume_per_atom]).toEqual(near([2.06, 2.9429], 4));
  });
});

describe.skipIf(!hasPeers())("space groups", () => {
  function cellFor({ number, symbol, axis }) {
    if (number <= 15)
      return [23, 29, 31, ...["a", "b", "c"].map((own) => (own === axis ? 100 : 90))];
    if (number <= 142) return [23, number <= 74 ? 29 : 23, 31];
    if (symbol.endsWith("R")) return [23, 23, 23, 70, 70, 70];
    return number <= 194 ? hexagonal(23, 31) : [43, 43, 43];
  }

  it("every setting's symbol gives spglib's positions", async () => {
    const script = join(import.meta.dirname, "crystal_settings.py");
    const settings = JSON.parse(execFileSync(peerPython(), [script], { encoding: "utf8" }));
    expect(settings).toHaveLength(530);
    const sorted = (places) => places.map((place) => place.map((x) => x.toFixed(5)).join()).sort();
    for (const setting of settings) {
      const names = [
        `_space_group_name_Hall\n;${setting.hall}\n;`,
        ...(setting.isAmbiguous ? [] : [setting.symbol]),
      ];
      for (const name of names) {
        const { coordinates } = await parseStructure(
          cif(cellFor(setting), name, ["C .113 .297 .061"]),
        );
        expect(sorted(coordinates), name).toEqual(sorted(setting.positions));
      }
    }
  });
});
