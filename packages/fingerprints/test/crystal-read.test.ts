import { MatgprError } from "@matgpr/linalg";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseStructure } from "../src/crystal/index.ts";
import {
  cif,
  contents,
  cubic,
  DIAMOND,
  described,
  hexagonal,
  RUTILE,
  SALT,
  SALT_POSCAR,
} from "./crystal-samples.ts";

const P1 = "P 1";
const OCCUPANCY = "_atom_site_occupancy";
const operators = (...list) => `loop_\n_symmetry_equiv_pos_as_xyz\n${list.join("\n")}`;
const salt = described(SALT).canonical;

const UNTIDY_CIF = `#\\#CIF_1.1
data_global
_publ_contact_author_name Ångström, A.
_publ_section_title
;
 data_not_a_block loop_ _cell_length_a 99
;
DATA_salt
_chemical_name_common 'cook's salt' # _cell_length_a 1
_cell.length_a 5.64(2) _CELL_LENGTH_B 0.564E1
_cell_length_c
  5.640
_cell_angle_alpha 90. _cell_angle_beta 90 _cell_angle_gamma 90
_symmetry_space_group_name_Hall ?
_symmetry_space_group_name_H-M F m 3 m
loop_
_atom_site_type_symbol _atom_site_label _atom_site_occupancy
_atom_site_fract_x _atom_site_fract_y _atom_site_fract_z _atom_site_calc_flag
NA+ M1 . 0. 0. -1. d
Cl1- "X 1" 1.00(1) .5
  1/2 1.5 d
H H1 4 -1 -1 -1 dum
H H2 1 ? ? ? .
K K1 0 .25 .25 .25 d
`;
const PYMATGEN = JSON.stringify({
  "@module": "pymatgen.core.structure",
  lattice: {
    matrix: [
      [0, 2.82, 2.82],
      [2.82, 0, 2.82],
      [2.82, 2.82, 0],
    ],
  },
  sites: [
    { species: [{ element: "Na", oxidation_state: 1, occu: 1 }], abc: [0, 0, 0], label: "Na" },
    { species: [{ element: "Cl", occu: 1 }], abc: [0.5, 0.5, 0.5], properties: {} },
  ],
});
const poscar = (...changes) =>
  changes.reduce((text, [old, now]) => text.replace(old, now), SALT_POSCAR);
const NO_SYMBOLS = ["Na Cl\n", ""];

describe("every way of writing rock salt is the same crystal", () => {
  it.each(
    Object.entries({
      "an untidy CIF": UNTIDY_CIF,
      "a CIF with a byte-order mark and CRLF": `\ufeff${UNTIDY_CIF.replaceAll("\n", "\r\n")}`,
      "a CIF with operators": cif(
        cubic(5.64),
        operators("x,y,z", "'X, 1/2+Y, 1/2+Z'", "x+.5,y,+z-0.5", "1/2+x,1/2+y,z"),
        ["Na1 0 0 0", "Cl1 .5 0 0"],
      ),
      "a CIF that lists copies too": `${SALT}Na2 0.5 0.5 0\n`,
      "a number": cif(cubic(5.64), "_space_group_IT_number 225", ["Na 0 0 0", "Cl .5 .5 .5"]),
      "a Hall symbol": cif(cubic(5.64), "_space_group_name_Hall '-F 4 2 3'", [
        "Na 0 0 0",
        "Cl .5 .5 .5",
      ]),
      "a POSCAR": SALT_POSCAR,
      "a blank title": poscar(["rock salt", ""]),
      "a blank title, trimmed": poscar(["rock salt\n", ""]),
      "a title that is a number": poscar(["rock salt", "22862"]),
      "a volume": poscar(["5.64", `-${5.64 ** 3 / 4}`]),
      "three scales": poscar(["5.64", "5.64 5.64D0 5.64 ! Å"]),
      "Cartesian positions": poscar(["Direct", "cartesian"], ["0.5 0.5 0.5", "0.5 0 0"]),
      "selective dynamics": poscar(
        ["Direct", "Selective dynamics\nD"],
        [/0\.5 0\.5 0\.5/, "$& T F T"],
      ),
      "wrapped potentials": poscar(["Na Cl\n1 1", "Na_pv/6a2f\nCl\n1\n1"]),
      "elements in the title": poscar(NO_SYMBOLS, ["rock salt", "Na1 Cl1"]),
      "elements after positions": poscar(
        NO_SYMBOLS,
        ["0.0 0.0 0.0", "$& Na"],
        ["0.5 0.5 0.5", "$& Cl"],
      ),
      velocities: `${SALT_POSCAR}\n0.1 0.2 0.3\n0.3 0.2 0.1\n`,
      "double spacing": SALT_POSCAR.replaceAll("\n", "\n\n"),
      "pymatgen's JSON": PYMATGEN,
      "an object": {
        lattice: { a: 3.988082, b: 3.988082, c: 3.988082, alpha: 60, beta: 60, gamma: 60 },
        species: ["Na+", { Cl: 1 }],
        coordinates: [
          [0, 0, 0],
          [0.5, -0.5, 0.5],
        ],
      },
    }),
  )("%s", (_, source) => expect(described(source).canonical).toBe(salt));

  it("bytes, typed arrays, and what parseStructure returns", async () => {
    const structure = await parseStructure(new TextEncoder().encode(SALT_POSCAR));
    expect(structure.species).toEqual([{ Na: 1 }, { Cl: 1 }]);
    const coordinates = structure.coordinates.map((place) => Float64Array.from(place));
    expect(await parseStructure({ ...structure, coordinates })).toEqual(structure);
  });
});

describe("space groups", () => {
  const MONOCLINIC = [7, 8, 9, 90, 100, 90];
  // The count of general positions, and one image of (0.11, 0.23, 0.37) from the International Tables.
  it.each([
    ["P 21/c", MONOCLINIC, 4, [0.89, 0.73, 0.13]],
    ["P2(1)/n", MONOCLINIC, 4, [0.39, 0.73, 0.13]],
    ["P2₁/a", MONOCLINIC, 4, [0.39, 0.73, 0.63]],
    ["P 21/b", [7, 8, 9, 90, 90, 100], 4, [0.89, 0.27, 0.87]],
    ["P1̅", [7, 8, 9, 80, 100, 95], 2, [0.89, 0.77, 0.63]],
    ["C -1", [7, 8, 9, 80, 100, 95], 4, [0.39, 0.27, 0.63]],
    ["C 1", [7, 8, 9, 80, 100, 95], 2, [0.61, 0.73, 0.37]],
    ["P 21/n 21/m 21/a", [7, 18, 9], 8, [0.11, 0.27, 0.37]],
    ["PBNM", [7, 8, 9], 8, [0.11, 0.23, 0.13]],
    ["P 21 n b", [7, 8, 9], 4, [0.11, 0.73, 0.13]],
    ["Cmca", [7, 8, 9], 16, [0.11, 0.73, 0.13]],
    ["R -3", hexagonal(9, 12), 18, [0.77, 0.88, 0.37]],
    ["R -3", [7, 7, 7, 70, 70, 70], 6, [0.37, 0.11, 0.23]],
    ["R 3 :R", [7, 7, 7, 70, 70, 70], 3, [0.37, 0.11, 0.23]],
    ["R -3 m H", hexagonal(49, 12), 36, [0.77, 0.89, 0.37]],
    ["P 4/n m m Z", [19, 19, 7], 16, [0.89, 0.77, 0.63]],
    ["P 4/n m m S", [9, 9, 7], 16, [0.39, 0.27, 0.63]],
    ["P 4/n (origin choice 2)", [9, 9, 7], 8, [0.27, 0.11, 0.37]],
    ["Pa3", cubic(9), 24, [0.37, 0.11, 0.23]],
    ["F 4/m -3 2/m", cubic(30), 192, [0.23, 0.11, 0.37]],
  ])("%s in %j", async (symbol, cell, count, image) => {
    const { coordinates } = await parseStructure(cif(cell, symbol, ["C 0.11 0.23 0.37"]));
    expect(coordinates).toHaveLength(count);
    expect(coordinates).toContainEqual(image.map((x) => expect.closeTo(x, 9)));
  });

  it.each([
    ["_cell_formula_units_Z 8\n_chemical_formula_sum Si", ""],
    ["_exptl_crystal_density_diffrn 2.33", ""],
    ["", "8"],
  ])("an unstated origin follows from %j %s", (facts, multiplicity) => {
    for (const x of [0, 0.125]) {
      const column = multiplicity && "_atom_site_symmetry_multiplicity";
      const text = cif(cubic(5.43), "F d 3 m", [`Si ${x} ${x} ${x} ${multiplicity}`], column);
      expect(described(text + facts).canonical).toBe(described(DIAMOND).canonical);
    }
  });

  it("an unstated origin follows from atoms that would collide", async () => {
    const spinel = ["Mg .125 .125 .125", "Al .5 .5 .5", "O .2624 .2624 .2624"];
    expect(await contents(cif(cubic(8.08), "Fd-3m", spinel))).toEqual({ Mg: 8, Al: 16, O: 32 });
  });

  it("atoms written near a special position are moved onto it", async () => {
    const { coordinates } = await parseStructure(
      cif(hexagonal(13, 5), "P63/mmc", ["Mg .33 .67 .25"]),
    );
    expect(coordinates).toHaveLength(2);
    expect(coordinates[0]).toEqual([1 / 3, 2 / 3, 1 / 4].map((x) => expect.closeTo(x, 12)));
  });
});

describe("sites", () => {
  it("are shared by elements, and by ions of one element", async () => {
    const atoms = ["Fe2+ 0 0 0 .25", "Fe3+ 0 0 0 .25", "Mn 1 0 0 .4"];
    const { species } = await parseStructure(cif(cubic(3), "Im-3m", atoms, OCCUPANCY));
    expect(species).toEqual([
      { Fe: 0.5, Mn: 0.4 },
      { Fe: 0.5, Mn: 0.4 },
    ]);
  });

  it("stay split when they are partly filled", async () => {
    const text = cif([7, 8, 9], "P -1", ["O 0.02 0 0 0.5"], OCCUPANCY);
    expect((await parseStructure(text)).species).toEqual([{ O: 0.5 }, { O: 0.5 }]);
  });

  it.each([
    ["Al(1)", "", "Al"],
    ["O-H2", "", "O"],
    ["OW1", "", "O"],
    ["Wat", "", "O"],
    ["NH4", "", "N"],
    ["CA1", "", "Ca"],
    ["CA1", "C2 H5 N O2", "C"],
    ["HO1", "C H4 O", "H"],
    ["Ho1", "Ho2 O3", "Ho"],
    ["D1", "", "D"],
  ])("the label %s with the formula %j is %s", async (label, formula, element) => {
    // Each other element of the formula needs a site too.
    const others = (formula.match(/[A-Z][a-z]?/g) ?? []).filter((symbol) => symbol !== element);
    const sites = [label, ...others].map((name, index) => `${name} ${index / 4} 0 0`);
    const text = `${cif(cubic(8), P1, sites)}_chemical_formula_sum '${formula}'`;
    expect(await contents(text)).toEqual(
      Object.fromEntries([element, ...others].map((symbol) => [symbol, 1])),
    );
  });

  it("must cover the stated formula, but for hydrogen", async () => {
    const stating = (formula) =>
      `${cif(cubic(4), P1, ["Si 0 0 0"])}_chemical_formula_sum '${formula}'`;
    await expect(parseStructure(stating("Si O2"))).rejects.toThrow(/no site holds O\./);
    for (const formula of ["Si H4", "D4 Si", "SI", "Si O0"])
      expect(await contents(stating(formula))).toEqual({ Si: 1 });
  });

  it("come from the data block that is named", async () => {
    const text = SALT + RUTILE.replace("data_sample", "data_rutile");
    await expect(parseStructure(text)).rejects.toThrow(/"sample", "rutile"/);
    expect(await contents(text, { block: "rutile" })).toEqual({ Ti: 2, O: 4 });
  });
});

describe("bad input", () => {
  const one = { lattice: { a: 4, b: 4, c: 4 }, species: ["Fe"], coordinates: [[0, 0, 0]] };
  it.each([
    [/is empty/, " \n"],
    [/not a CIF/, "name,value\nNaCl,1\n"],
    [/UTF-16/, Buffer.from(SALT, "utf16le")],
    [/no _cell_length_b/, SALT.replace(/_cell_length_b.*/, "")],
    [/"5,64" for _cell_length_a/, SALT.replace("5.64", "5,64")],
    [/line 9 has 4 tags but 7 values/, SALT.slice(0, -5)],
    [/never ends/, `${SALT}_title\n;\ntext`],
    [/given again/, `${SALT}_cell_length_a 6`],
    [/no volume/, cif([4, 4, 4, 60, 60, 130], P1, ["Fe 0 0 0"])],
    [/lengths are in Å/, cif(cubic(0.4), P1, ["Fe 0 0 0"])],
    [/"Q 9" is not known/, cif(cubic(4), "Q 9", ["Fe 0 0 0"])],
    [/"C 21\/m" is not known/, cif(cubic(4), "C 21/m", ["Fe 0 0 0"])],
    [/number 225, but the file gives 221/, `${SALT}_space_group_IT_number 221`],
    [/do not have the symmetry/, cif([4, 4, 5], "Pm-3m", ["Fe 0 0 0"])],
    [/two origins/, DIAMOND.replace(" :1", "")],
    [/"x,y,y" is not a symmetry operator/, cif(cubic(4), operators("x,y,y"), ["Fe 0 0 0"])],
    [/"x,y,z\+q" is not a symmetry operator/, cif(cubic(4), operators("x,y,z+q"), ["Fe 0 0 0"])],
    [/"Fe", "Ni" share a site/, cif(cubic(4), P1, ["Fe 0 0 0", "Ni 0 0 1"])],
    [/occupancy of 50/, cif(cubic(4), P1, ["Fe 0 0 0 50"], OCCUPANCY)],
    [/"T1" names no element/, cif(cubic(4), P1, ["T1 0 0 0"])],
    [/"Fe" has no _atom_site_fract_y/, cif(cubic(4), P1, ["Fe 0 ? 0"])],
    [/no atoms/, cif(cubic(4), P1, ["? ? ? ?"])],
    [/does not name its elements/, poscar(NO_SYMBOLS)],
    [/does not name its elements/, poscar(NO_SYMBOLS, ["rock salt", "Na2Cl"])],
    [/counts 3 atoms, but has 2/, poscar(["1 1", "2 1"])],
    [/counts 2 atoms, but has 3/, `${SALT_POSCAR}0.25 0.25 0.25`],
    [/counts 3 atoms, but has 4/, `${poscar(["1 1", "2 1"])}\n0.1 0.2 0.3\n0.3 0.2 0.1\n`],
    [/Line 8 .* "Direct" or "Cartesian"/, poscar(["Direct\n", ""])],
    [/Line 2 .* the scale/, poscar(["5.64", "5,64"])],
    [/"Xx" is not an element/, poscar(["Na Cl", "Na Xx"])],
    [/to_json/, "{'lattice': None}"],
    [/1 species but 0 coordinates/, { ...one, coordinates: [] }],
    [/at "coordinates.0/, { ...one, coordinates: [[0, Number.NaN, 0]] }],
    [/cartesain/, { ...one, cartesain: true }],
    [/10,000 sites/, poscar(["1 1", "1 99999999999"])],
    [/1,536 symmetry operators/, cif(cubic(4), operators("x,y,z\n".repeat(2000)), ["Fe 0 0 0"])],
    [/1,000,000 values in a loop/, `${SALT}${"1 ".repeat(1e6)}`],
    [/32 MB/, `${SALT}${"#".repeat(2 ** 25)}`],
  ])("is refused with %s", async (message, source) => {
    const error = await parseStructure(source).catch((reason) => reason);
    expect(error).toBeInstanceOf(MatgprError);
    expect(error.message).toMatch(message);
  });

  function givesResultOrError(text) {
    try {
      return described(text).values.every(Number.isFinite);
    } catch (error) {
      if (error instanceof MatgprError) return true;
      throw error;
    }
  }

  it("any text gives numbers or a clear error", () => {
    const text = fc.oneof(fc.string({ unit: "binary" }), fc.json());
    fc.assert(fc.property(text, givesResultOrError), { seed: 1, numRuns: 500 });
  });

  it.each([[UNTIDY_CIF], [PYMATGEN]])("so does damaged file %#", (text) => {
    const pieces = text.split(/([\d.]+|\s+)/);
    const word = fc.oneof(
      fc.constantFrom("", "\n", "\n;", "'", "loop_", "?", "0", "1e-9", "1e400", "179.99", "1999"),
      fc.double().map(String),
      fc.integer({ min: -200, max: 2000 }).map((hundredths) => String(hundredths / 100)),
      fc.string(),
    );
    const edits = fc.array(fc.tuple(fc.nat(pieces.length - 1), word), { maxLength: 3 });
    const damaged = edits.map((list) =>
      list.reduce((now, edit) => now.with(...edit), pieces).join(""),
    );
    fc.assert(fc.property(damaged, givesResultOrError), { seed: 2, numRuns: 400 });
  });

  it.each([" ", "\n", "\r", "'a ", "1", "_a ", "loop_ ", "1 ", "data_ "])(
    "and a megabyte of %j",
    (unit) => {
      const run = unit.repeat(2 ** 20 / unit.length);
      for (const text of [`${run}x`, `${SALT}${run}x`, poscar(["5.64", `${run}x`])])
        expect(givesResultOrError(text)).toBe(true);
    },
  );
});
