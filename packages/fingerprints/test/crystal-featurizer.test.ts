import { mkdirSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readTable } from "@matgpr/data";
import { afterAll, expect, it, vi } from "vitest";
import { crystal, crystalFingerprint, parseStructure } from "../src/crystal/index.ts";
import { featurize } from "../src/featurize.ts";
import { DIAMOND, FCC, SALT_POSCAR } from "./crystal-samples.ts";

const folder = mkdtempSync(join(tmpdir(), "matgpr-crystal-"));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function densities(table, options = {}) {
  const { features } = await featurize(table, crystal("structure", options));
  return Array.from(features.array("density"), (value: number) => value.toFixed(2));
}

it("takes paths, texts and objects in one column", async () => {
  const structure = [write("copper.cif", FCC), SALT_POSCAR, await parseStructure(DIAMOND)];
  expect(await densities({ structure })).toEqual(["9.05", "2.16", "2.33"]);
});

it("takes paths from the table's folder", async () => {
  mkdirSync(join(folder, "files"));
  write("files/POSCAR", SALT_POSCAR);
  const table = await readTable(write("table.csv", "structure,y\nfiles/POSCAR,1\n"));
  expect(await densities(table)).toEqual(["2.16"]);
});

it("gives each failed row its reason", async () => {
  truncateSync(write("huge.cif", ""), 2 ** 26);
  const structure = ["absent.cif", folder, join(folder, "huge.cif"), null, "a\nb", FCC];
  const { failed } = await featurize({ structure }, crystal("structure"), { errors: "coerce" });
  expect(failed.map((row) => JSON.stringify(row))).toEqual(
    [/there is no .*absent.cif/, /a folder/, /32 MB/, /is missing/, /not a CIF/].map((reason) =>
      expect.stringMatching(reason),
    ),
  );
});

it("notices that a file has changed, with or without a cache", async () => {
  const options = { cacheDir: join(folder, "cache") };
  const table = { structure: [write("changing.cif", FCC)] };
  expect(await densities(table, options)).toEqual(["9.05"]);
  write("changing.cif", DIAMOND);
  expect(await densities(table, options)).toEqual(["2.33"]);
  expect(await densities(table)).toEqual(["2.33"]);
});

it("is rebuilt from its JSON", async () => {
  const original = crystal("structure", { fingerprint: "lattice+environment", prefix: "host" });
  const { kind, column, ...options } = JSON.parse(JSON.stringify(original));
  expect({ kind, ...options }).toMatchObject({
    kind: "crystal",
    cell: "primitive",
    tolerance: 0.01,
  });
  const features = crystal(column, options).features();
  expect(features).toEqual(original.features());
  expect(features[7]).toMatchObject({ name: "host_density", block: "structure.lattice" });
  expect(features[8]).toMatchObject({ kind: "continuous", block: "structure.environment" });
});

it("refuses unknown options", async () => {
  expect(() => crystal("structure", { cell: "conventional" } as never)).toThrow(/as-given/);
  await expect(crystalFingerprint(FCC, { symprec: 0.1 } as never)).rejects.toThrow(/symprec/);
});

it("loads the symmetry library only when needed, and recovers from a failure", async () => {
  vi.resetModules();
  vi.doMock("@spglib/moyo-wasm", () => import(`${library}?fresh`));
  const library = createRequire(import.meta.url).resolve("@spglib/moyo-wasm");
  const fresh = await import("../src/crystal/index.ts");
  fresh.setSymmetryWasm(new Uint8Array(8));
  expect((await fresh.parseStructure(SALT_POSCAR)).species).toHaveLength(2);
  await expect(fresh.parseStructure(FCC)).rejects.toThrow(/setSymmetryWasm/);
  fresh.setSymmetryWasm(readFileSync(library.replace(".js", "_bg.wasm")));
  expect((await fresh.parseStructure(FCC)).species).toHaveLength(4);
});
