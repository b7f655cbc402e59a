import { describe, expect, it } from "vitest";
import { canonicalSmiles, drawMolecule, readSdf } from "../src/index.ts";

const atom = (x, y, symbol) =>
  `${[x, y, 0].map((value) => value.toFixed(4).padStart(10)).join("")} ${symbol.padEnd(3)} 0  0  0  0  0  0  0  0  0  0  0  0`;
const columns = (numbers) => numbers.map((number) => String(number).padStart(3)).join("");
const molfile = (title, atoms, bonds) =>
  [title, "  test", "", `${columns([atoms.length, bonds.length])}  0  0  0  0  0  0  0  0999 V2000`]
    .concat(atoms, bonds.map(columns), "M  END\n")
    .join("\n");
const record = (structure, fields) =>
  `${structure}${Object.entries(fields)
    .map(([name, value]) => `>  <${name}>\n${value}\n\n`)
    .join("")}$$$$\n`;

const METHANOL = molfile("methanol", [atom(0, 0, "C"), atom(1, 0, "O")], [[1, 2, 1, 0]]);
// Bromine on a wedge, with chlorine and fluorine following it clockwise: R.
const CHIRAL = molfile(
  "",
  [atom(0, 0, "C"), atom(0, 1, "Br"), atom(0.87, -0.5, "Cl"), atom(-0.87, -0.5, "F")],
  [
    [1, 2, 1, 1],
    [1, 3, 1, 0],
    [1, 4, 1, 0],
  ],
);
const SDF =
  record(METHANOL, { "bp (°C)": 64.7, code: "007" }) +
  record(CHIRAL, { code: "012", note: "a, b" });

describe("readSdf", () => {
  it.each([
    ["text", SDF],
    ["bytes", new TextEncoder().encode(SDF)],
    ["a Blob from Windows", new Blob([`\ufeff${SDF.replaceAll("\n", "\r\n")}`])],
    ["a file without its last separator", SDF.slice(0, -6)],
    ["a file with empty lines at its end", `${SDF}\n\n`],
  ])("reads structures and fields from %s", async (_, source) => {
    expect((await readSdf(source)).objects()).toEqual([
      { smiles: "CO", title: "methanol", "bp (°C)": 64.7, code: "007", note: null },
      {
        smiles: await canonicalSmiles("[H][C@](Br)(Cl)F"),
        title: null,
        "bp (°C)": null,
        code: "012",
        note: "a, b",
      },
    ]);
  });

  it("reads a molfile", async () => {
    expect((await readSdf(METHANOL)).objects()).toEqual([{ smiles: "CO", title: "methanol" }]);
  });

  it("drops drawn hydrogens", async () => {
    const water = molfile(
      "",
      [atom(0, 0, "O"), atom(1, 0, "H"), atom(0, 1, "H")],
      [
        [1, 2, 1, 0],
        [1, 3, 1, 0],
      ],
    );
    expect((await readSdf(water)).objects()).toEqual([{ smiles: "O" }]);
  });

  it("keeps a record whose structure is wrong, and says why", async () => {
    const wrong = molfile("", [atom(0, 0, "C"), atom(1, 0, "F")], [[1, 2, 3, 0]]);
    const table = await readSdf(record(wrong, { y: 1 }) + record(METHANOL, { y: 2, SMILES: "OC" }));
    expect(table.objects()).toMatchObject([
      { smiles: null, smiles_error: expect.stringMatching(/valence/), y: 1 },
      { smiles: "CO", smiles_error: null, y: 2, SMILES_field: "OC" },
    ]);
  });

  it("refuses what is no SDF", async () => {
    await expect(readSdf("molecules.sdf")).rejects.toThrow(/not its path/);
    await expect(readSdf(Buffer.from(SDF, "latin1"))).rejects.toThrow(/not UTF-8/);
  });
});

describe("drawMolecule", () => {
  const labels = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text).sort();

  it("draws atoms and a polymer's ends at the size asked for", async () => {
    const svg = await drawMolecule("*CC([*:2])O", { width: 120, height: 90 });
    expect(svg).toMatch(/^<svg [^>]*width="120px" height="90px"/);
    expect(labels(svg)).toEqual(["*", "*", "H", "O"]);
  });

  it.each(["C1CC", "CC O", "<script>", ""])("refuses %j", (smiles) =>
    expect(drawMolecule(smiles)).rejects.toMatchObject({ code: "invalid-smiles" }),
  );
});
