import assert from "node:assert/strict";
import { crystalFingerprint, parseStructure, type Structure } from "@matgpr/fingerprints";
import { MatgprError } from "@matgpr/linalg";
import { type Grammar, sentence } from "../generate.ts";
import type { Target } from "../target.ts";

/** Larger cells would take most of the time, and the parsers little of it. */
const MOST_DESCRIBED_SITES = 24;

const VALUES: Grammar = {
  digit: [..."0123456789"],
  length: ["3.6", "5.431(2)", "4.‹digit›‹digit›", "7.‹digit›", "1‹digit›.25", "0.61D1"],
  x: ["0", "0.5", "0.25", "1/3", "0.6667", "-0.125(3)", "0.‹digit›‹digit›", ".‹digit›‹digit›1"],
  xyz: ["‹x› ‹x› ‹x›", "‹x›\t‹x›\t‹x›", "0 0 ‹x›"],
  element: "H D C O Na Si Cl Ca Fe FE Fe3+ O2- Cu_pv".split(" "),
};

const cell = (a: string, b: string, c: string, beta: string, gamma: string): string =>
  `_cell_length_a ${a}\n_cell_length_b ${b}\n_cell_length_c ${c}\n` +
  `_cell_angle_alpha 90\n_cell_angle_beta ${beta}\n_cell_angle_gamma ${gamma}\n`;

const CIF: Grammar = {
  ...VALUES,
  start: ["‹block›", "# a comment\n‹block›", "data_global\n‹note›‹block›"],
  block: ["data_‹digit›\n‹note›‹cell›‹note›‹atoms›", "data_a\n‹atoms›‹cell›‹note›"],
  cell: [
    `${cell("8.1", "8.1", "8.1", "90", "90")}‹name› '‹cubic›'\n`,
    `${cell("4.9", "4.9", "‹length›", "90", "120")}‹name› '‹hexagonal›'\n`,
    `${cell("‹length›", "‹length›", "‹length›", "90", "90")}‹name› "‹orthorhombic›"\n`,
    `${cell("‹length›", "‹length›", "‹length›", "1‹digit›‹digit›", "90")}‹monoclinic›\n`,
  ],
  name: ["_symmetry_space_group_name_H-M", "_space_group.name_H-M_alt"],
  cubic: ["F m -3 m", "Fd-3m", "F d -3 m :2", "P 21 3", "I 41/a m d", "P 4/n m m S", "Pm3m"],
  hexagonal: ["P 63/m m c", "R -3 m :H", "P3(1)21", "R3c", "P 6/m 2/m 2/m"],
  orthorhombic: ["P n m a", "Pbnm", "Cmca", "F d d d", "P 21 21 21", "P n n n :1", "C -1"],
  monoclinic: [
    "",
    "‹name› P 21/c",
    "_space_group_name_Hall '-C 2y'",
    "_space_group_IT_number ‹digit›",
    "loop_\n_symmetry_equiv_pos_as_xyz\nx,y,z\n‹operator›\n‹operator›",
  ],
  operator: ["-x,-y,-z", "'-x, y+1/2, -z+1/2'", "x,1/2-y,.5+z", "X+1/2,Y+1/2,Z", "-y,x-y,z+‹x›"],
  note: [
    "",
    "_publ_section_title\n;\n_cell_length_a 'it's'\n;\n",
    "loop_\n_publ_author_name\n'O'Hara, É.'\n?\n",
    "_chemical_formula_sum '‹element›2 O'\n_cell_formula_units_Z 4\n",
    "_exptl_crystal_density_diffrn ‹length›\n",
  ],
  atoms: [
    "loop_\n_atom_site_label\n‹axes›‹rows›",
    "loop_\n_atom_site_label\n_atom_site_type_symbol\n_atom_site_occupancy\n‹axes›‹fullRows›",
  ],
  axes: ["_atom_site_fract_x\n_atom_site_fract_y\n_atom_site_fract_z\n"],
  rows: ["‹element›‹digit› ‹xyz›\n", "‹element› ‹xyz›\n‹rows›"],
  fullRows: ["A1 ‹element› ‹occupancy› ‹xyz›\n", "M2 ‹element› ‹occupancy› ‹xyz›\n‹fullRows›"],
  occupancy: ["1", "1.0", "0.5", "0.33(1)", ".", "?", "0"],
};

const POSCAR: Grammar = {
  ...VALUES,
  start: ["‹title›\n‹scale›\n‹lattice›\n‹atoms›‹after›"],
  title: ["", "NaCl", "Fe2 O", "Si O", "a slab, 3 layers", "1 2 3"],
  scale: ["1.0", "1", "0.9‹digit› ! scale", "-1‹digit›0.5", "1 1.2 2"],
  lattice: [
    "‹length› 0 0\n0 ‹length› 0\n0 0 ‹length›",
    "0 2.8 2.8\n2.8 0 2.8\n2.8 2.8 0",
    "3 0 0\n-1.5 2.598 0\n0 0 ‹length›",
    "‹length› ‹x› ‹x›\n‹length› ‹length› ‹x›\n‹xyz›‹digit›",
    "‹x› ‹length› ‹x›\n‹length› ‹x› ‹x›\n‹x› ‹length› ‹length›",
  ],
  atoms: [
    "‹element›\n1\n‹mode›\n‹row›",
    "‹element› ‹element›\n1 1\n‹mode›\n‹row›‹row›",
    "‹element›\n‹element›/6a2f\n2\n2\n‹mode›\n‹row›‹row›‹row›‹row›",
    "2 1\n‹mode›\n‹row›‹row›‹row›",
  ],
  mode: ["Direct", "direct", "Cartesian", "k", "Selective dynamics\nDirect"],
  row: ["‹xyz›\n", "  ‹xyz› T T F\n", "‹xyz› ‹element›\n"],
  after: ["", "", "\n", "\n0 0 0\n0 0 0\n", "Lattice velocities and vectors\n1\n0 0 0\n"],
};

async function check(structure: Structure): Promise<void> {
  const { lattice, species, coordinates } = structure;
  assert(lattice.flat().every(Number.isFinite), "The lattice is not finite");
  assert(species.length > 0 && species.length === coordinates.length, "Sites are missing");
  const isInCell = coordinates.flat().every((x) => x >= 0 && x < 1);
  assert(isInCell, "A site is outside the cell");
  const again = await parseStructure(structure);
  assert.deepEqual(again.species, species, "The structure changes when it is read again");
  if (species.length > MOST_DESCRIBED_SITES) return;
  const features = await crystalFingerprint(structure, {
    fingerprint: "lattice+environment",
  }).catch((error) => (error instanceof MatgprError ? {} : Promise.reject(error)));
  assert(Object.values(features).every(Number.isFinite), "A feature is not finite");
}

const structures = (grammar: Grammar): Target<Structure> => ({
  generate: (random) => sentence(random, grammar),
  // As bytes, since one line of text would be taken for a path.
  read: (text) => parseStructure(new TextEncoder().encode(text)),
  check,
});

export const cif = structures(CIF);
export const poscar = structures(POSCAR);
