// Textbook crystals, and other ways of writing them.
import { range } from "@matgpr/linalg";
import { crystalDescriptor, parseStructure } from "../src/crystal/index.ts";

export function cif(cell, symmetry, atoms, columns = "") {
  const [a, b, c, alpha = 90, beta = 90, gamma = 90] = cell;
  return `data_sample
_cell_length_a ${a}
_cell_length_b ${b}
_cell_length_c ${c}
_cell_angle_alpha ${alpha}
_cell_angle_beta ${beta}
_cell_angle_gamma ${gamma}
${symmetry.startsWith("_") || symmetry.startsWith("loop_") ? symmetry : `_symmetry_space_group_name_H-M '${symmetry}'`}
loop_
_atom_site_label
_atom_site_fract_x
_atom_site_fract_y
_atom_site_fract_z
${columns}
${atoms.join("\n")}
`;
}

export const cubic = (a) => [a, a, a];
export const hexagonal = (a, c) => [a, a, c, 90, 90, 120];

export const FCC = cif(cubic(3.6), "F m -3 m", ["Cu 0 0 0"]);
export const HCP = cif(hexagonal(3.6 / Math.SQRT2, 7.2 / Math.sqrt(3)), "P 63/m m c", [
  "Cu 1/3 2/3 1/4",
]);
export const BCC = cif(cubic(2.87), "I m -3 m", ["Fe 0 0 0"]);
export const DIAMOND = cif(cubic(5.43), "F d -3 m :1", ["Si 0 0 0"]);
export const SALT = cif(cubic(5.64), "F m -3 m", ["Na 0 0 0", "Cl 0.5 0.5 0.5"]);
export const RUTILE = cif([4.594, 4.594, 2.959], "P 42/m n m", ["Ti 0 0 0", "O 0.305 0.305 0"]);
export const ANATASE = cif([3.785, 3.785, 9.514], "I 41/a m d :1", ["Ti 0 0 0", "O 0 0 0.208"]);

export const SALT_POSCAR = `rock salt
5.64
0.0 0.5 0.5
0.5 0.0 0.5
0.5 0.5 0.0
Na Cl
1 1
Direct
0.0 0.0 0.0
0.5 0.5 0.5
`;

/** A crystal with no more symmetry than its space group gives it. */
export const general = (cell, symbol) =>
  cif(cell, symbol, ["Si 0.113 0.237 0.061", "O 0.319 0.083 0.172", "N 0.207 0.411 0.347"]);

const multiply = (row, rows) =>
  range(3).map((k) => row.reduce((sum, x, i) => sum + x * rows[i][k], 0));

/** A supercell, sheared by whole cells, turned, shifted, and with its sites in reverse. */
export function rewritten({ lattice, species, coordinates }, repeats, [p, q, r] = [0, 0, 0]) {
  const [cos, sin] = [Math.cos(0.7), Math.sin(0.7)];
  const turn = ([x, y, z]) => [z, cos * x - sin * y, sin * x + cos * y];
  const large = lattice.map((edge, axis) => edge.map((x) => x * repeats[axis]));
  const cells = range(repeats[0]).flatMap((i) =>
    range(repeats[1]).flatMap((j) => range(repeats[2]).map((k) => [i + 0.13, j + 0.41, k - 0.29])),
  );
  return {
    lattice: [
      [q, r, 1],
      [1, 0, 0],
      [p, 1, 0],
    ].map((row) => turn(multiply(row, large))),
    species: cells.flatMap(() => species).reverse(),
    coordinates: cells
      .flatMap((cell) => coordinates.map((place) => place.map((x, axis) => x + cell[axis])))
      .map((place) => turn(multiply(place, lattice)))
      .reverse(),
    cartesian: true,
  };
}

const describe = await crystalDescriptor({
  kind: "crystal",
  fingerprint: "lattice+environment",
  cell: "primitive",
  tolerance: 0.01,
}).load();

/** Both fingerprints and the canonical form. */
export const described = (source) =>
  describe(typeof source === "string" ? source : JSON.stringify(source));

export async function contents(source, options = {}) {
  const amounts = {};
  for (const site of (await parseStructure(source, options)).species)
    for (const element in site) amounts[element] = (amounts[element] ?? 0) + site[element];
  return amounts;
}
