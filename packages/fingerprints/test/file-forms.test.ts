// Files and texts as people save or type them: each gives the clean one's result, or names the cause.
import { describe, expect, it } from "vitest";
import { canonicalSmiles, parseStructure, readSdf } from "../src/index.ts";
import { cif, contents, cubic, described, SALT, SALT_POSCAR } from "./crystal-samples.ts";

const molfile = (title) => `${title}
  test

  2  1  0  0  0  0  0  0  0  0999 V2000
    0.0000    0.0000    0.0000 C   0  0  0  0  0  0  0  0  0  0  0  0
    1.0000    0.0000    0.0000 O   0  0  0  0  0  0  0  0  0  0  0  0
  1  2  1  0
M  END
`;
const V3000 = `a\n\n\n  0  0  0  0  0  0  0  0  0  0999 V3000
M  V30 BEGIN CTAB
M  V30 COUNTS 2 1 0 0 0
M  V30 BEGIN ATOM
M  V30 1 C 0 0 0 0
M  V30 2 O 1 0 0 0
M  V30 END ATOM
M  V30 BEGIN BOND
M  V30 1 1 1 2
M  V30 END BOND
M  V30 END CTAB
M  END
`;
const SDF = `${molfile("a")}>  <y>\n1.5\n\n>  <z>\nq\n\n$$$$\n${molfile("b")}>  <y>\n-2.5\n\n$$$$\n`;
const ROWS = [
  { smiles: "CO", title: "a", y: 1.5, z: "q" },
  { smiles: "CO", title: "b", y: -2.5, z: null },
];

const bytes = (text, encoding = "utf8") =>
  text instanceof Buffer ? text : Buffer.from(text, encoding);
const identity = async (file) => described(await parseStructure(bytes(file))).canonical;
const rows = async (file, options = {}) => (await readSdf(bytes(file), options)).objects();
const salt = described(SALT).canonical;

describe.each(
  Object.entries({
    "a byte-order mark": (text) => `\ufeff${text}`,
    CRLF: (text) => text.replaceAll("\n", "\r\n"),
    CR: (text) => text.replaceAll("\n", "\r"),
    CRCRLF: (text) => text.replaceAll("\n", "\r\r\n"),
    "spaces at the ends of lines": (text) => text.replaceAll("\n", " \t\n"),
    "no last line end": (text) => text.trimEnd(),
    "empty lines above": (text) => `\n\n${text}`,
    "empty lines below": (text) => `${text}\n \n\n`,
  }),
)("with %s", (_, save) => {
  it("a CIF", async () => expect(await identity(save(SALT))).toBe(salt));
  it("a CONTCAR", async () =>
    expect(await identity(save(`${SALT_POSCAR}\n.1 .2 .3\n.3 .2 .1\n`))).toBe(salt));
  it("an SDF", async () => expect(await rows(save(SDF))).toEqual(ROWS));
});

describe.each(
  Object.entries({
    tabs: (text) => text.replace(/ (?=[\d'])/g, "\t"),
    "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
    indentation: (text) => text.replace(/^/gm, "   "),
    capitals: (text) => text.toUpperCase(),
    "small letters": (text) => text.toLowerCase(),
    "Fortran's exponents": (text) => text.replaceAll("5.64", "0.564D+01"),
    uncertainties: (text) => text.replaceAll("5.64", "5.640(12)"),
    fractions: (text) => text.replaceAll("0.5", "1/2"),
    "a typeset minus": (text) => text.replace("0.5 0.5 0.5", "−0.5 0.5 0.5"),
    "comments in Latin-1": (text) => bytes(text.replace("\n", " # Ångström, 25 °C\n"), "latin1"),
  }),
)("with %s", (_, save) => {
  it("a CIF", async () => expect(await identity(save(SALT))).toBe(salt));
  it("a POSCAR", async () => expect(await identity(save(SALT_POSCAR))).toBe(salt));
});

describe("a crystal", () => {
  const vasp4 = SALT_POSCAR.replace("Na Cl\n", "");
  it.each(
    Object.entries({
      "a quote left open": SALT.replace("m'", "m"),
      "other data blocks": `data_global\n_journal_year 1999\n${SALT}data_pattern\n_pd_phase_name salt`,
      "a title that is a comment": SALT_POSCAR.replace("rock", "# rock"),
      "commas between values": SALT_POSCAR.replace(/(?<=\d) (?=\d)/g, ", "),
      "VASP 6's potentials": SALT_POSCAR.replace("Na Cl", "Na_pv/6a2f5 Cl/a0b1"),
      "VASP 4, a blank title and three counts": vasp4
        .replace("rock salt", "")
        .replace("1 1", "1 1 0")
        .replace("0.0 0.0 0.0", "$& Na")
        .replace("0.5 0.5 0.5", "$& Cl"),
      "velocities of 0, without their empty line": `${SALT_POSCAR}0 0 0\n0 0 0\n`,
      "lattice velocities": `${SALT_POSCAR}Lattice velocities and vectors\n1\n${"1 0 0\n".repeat(6)}`,
      "a charge density below": `${SALT_POSCAR}\n2 2 5\n${"0.1 0.2 0.3 0.4 0.5\n".repeat(4)}`,
    }),
  )("is read with %s", async (_, text) => expect(await identity(text)).toBe(salt));

  const unnamed = SALT.replace(/_symmetry.*/, "");
  it.each([
    [/magnetic/, `${unnamed}loop_ _space_group_symop_magn_operation.xyz x,y,z,+1 -x,-y,-z,+1`],
    [/names no space group/, `${unnamed}_chemical_formula_sum 'Na Cl' _cell_formula_units_Z 4`],
    [
      /names no space group/,
      cif(cubic(3), "?", ["Fe 0 0 0 2"], "_atom_site_symmetry_multiplicity").replace("'?'", "?"),
    ],
    [/2 atoms, but 1 values for _atom_site_occupancy/, `${SALT}_atom_site_occupancy 0.5`],
    [/counts 2 atoms, but has 4/, `${SALT_POSCAR}.25 .25 .25\n.75 .75 .75\n`],
    [/trajectory/, `${SALT_POSCAR}Direct configuration= 2\n0 0 0\n.5 .5 .4\n`],
    [
      /does not name its elements/,
      `${vasp4.replace("rock salt", "FCC").replace("1 1", "1 1 1")}.2 .2 .2`,
    ],
    [/Line 10 .* a position/, SALT_POSCAR.replace("0.5 0.5 0.5", "0,5 0,5 0,5")],
  ])("is refused with %s", (message, text) => expect(identity(text)).rejects.toThrow(message));

  it("has the occupancy that is given outside a loop", async () => {
    const site = ["label Fe", "fract_x 0", "fract_y 0", "fract_z 0", "occupancy 0.5"];
    const text = SALT.split("loop_")[0] + site.map((item) => `_atom_site_${item}\n`).join("");
    expect(await contents(text)).toEqual({ Fe: 2 });
  });

  it("has the elements of its type symbols, whatever the formula leaves out", async () => {
    const text = cif(cubic(8), "P 1", ["A 0 0 0 C", "B .5 0 0 Cl"], "_atom_site_type_symbol");
    expect(await contents(`${text}_chemical_formula_sum 'C H4'`)).toEqual({ C: 1, Cl: 1 });
  });
});

describe("an SDF", () => {
  it.each(
    Object.entries({
      "empty lines between records": SDF.replace("$\nb", "$\n\nb"),
      "no empty line after a field": SDF.replace(/(?<=[5q])\n\n/g, "\n"),
      "an empty record": `$$$$\n${SDF}`,
      "numbered fields": SDF.replaceAll(">  <y>", "> 25 <y> (MD-1)"),
      "tight and spaced names": SDF.replace(">  <y>", "><y>").replace("<z>", "< z >"),
      "decimal commas": SDF.replaceAll(".5", ",5"),
      V3000: SDF.replace(molfile("a"), V3000),
      "an end-of-file character": `${SDF}\x1a`,
    }),
  )("is read with %s", async (_, text) => expect(await rows(text)).toEqual(ROWS));

  it.each([
    ["A->B", ">3 <5>"],
    ["IC50 <10>", "two\nlines"],
    ["bp (°C)", "=A1"],
  ])("keeps the field %s with the value %j, in Latin-1 too", async (name, value) => {
    const file = bytes(SDF.replace("<z>\nq", `<${name}>\n${value}`), "latin1");
    const [first] = await rows(file, { encoding: "windows-1252" });
    expect(first).toEqual({ smiles: "CO", title: "a", y: 1.5, [name]: value });
  });

  it.each([
    [/cut short/, `${molfile("a")}$$$$\nCCO\n  test\n`],
    [/Element 'Xx' not found/, molfile("a").replace("O ", "Xx")],
  ])("gives no structure for a record with %s", async (reason, text) => {
    expect((await rows(text)).at(-1)).toMatchObject({
      smiles: null,
      smiles_error: expect.stringMatching(reason),
    });
  });

  it("is refused if a separator is lost, and can be stopped", async () => {
    await expect(rows(SDF.replace("$$$$\n", ""))).rejects.toThrow(/Record 1 holds several/);
    await expect(rows(SDF, { signal: AbortSignal.abort() })).rejects.toThrow(/aborted/);
  });
});

describe("a SMILES", () => {
  it.each(["C/C=C\\\\C", "\ufeffC/C=C\\C\r", "C/C=\u200bC\\C\u00a0", "C\\C=C/C"])(
    "is read from %j",
    async (text) => expect(await canonicalSmiles(text)).toBe("C/C=C\\C"),
  );

  it.each([
    ['"CCO"', /position 1 is no part/],
    ["ＣＣＯ", /"Ｃ" at position 1/],
    ["CCO\tethanol", /space at position 4/],
    ["cco", /marked aromatic/],
    ["C(=0)O", /position 4/],
    ["CH3CH2OH", /position 2/],
    ["CC>>CO", /cannot read/],
    ["InChI=1S/CH4/h1H4", /cannot read/],
  ])("is refused as %j", (text, reason) => expect(canonicalSmiles(text)).rejects.toThrow(reason));
});
