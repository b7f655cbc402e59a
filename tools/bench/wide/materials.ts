// Seeded tables of formulas, molecules, polymers and crystals. Hardly any material repeats.
import { range, total } from "@matgpr/linalg";
import { ELEMENT_SYMBOLS } from "matgpr";
import { choose, draws, type Maker, measured } from "./tables.ts";

const ELEMENTS = ELEMENT_SYMBOLS.slice(10, 83).filter((symbol) => !/^(Ar|Kr|Xe)$/.test(symbol));

/** Two to eight elements, with decimals and some brackets. The target follows their atomic numbers. */
export const formulas: Maker = (rows, part) => {
  const { normal, shuffle, uniform } = draws(part);
  const made = range(rows).map((row) => {
    const places = shuffle(range(ELEMENTS.length)).slice(0, 2 + (row % 7));
    const amounts = places.map(() => Number((0.1 + 4 * uniform()).toFixed(2)));
    const [first, ...rest] = places.map((place, index) => ELEMENTS[place] + amounts[index]);
    const mean = total(places.map((place, index) => place * amounts[index])) / total(amounts);
    return {
      formula: row % 5 === 0 ? `${first}(${rest.join("")})` : first + rest.join(""),
      y: measured(Math.sin(mean / 10) + Math.max(...places) / 50 + 0.1 * normal()),
    };
  });
  return { formula: made.map(({ formula }) => formula), y: made.map(({ y }) => y) };
};

const LINKS =
  "C CC O N S C(C) C(F)(F) C(=O) C(=O)N C(=O)O C(O) C(Cl) C=C N(C) S(=O)(=O) C(C#N) c1ccc(cc1) c1ccc(nc1) c1ccc(s1) C1CCC(CC1)".split(
    " ",
  );

/** Chains of `links` groups between two ends. Each group has its own effect on the target. */
const chains =
  (column: string, links: number, [head, tail]: readonly string[]): Maker =>
  (rows, part) => {
    const { normal, uniform } = draws(part);
    const effects = LINKS.map(draws("law").normal);
    const chosen = range(rows).map((row) =>
      range(links + (row % 3)).map(() => choose(range(LINKS.length), uniform())),
    );
    return {
      [column]: chosen.map((own) => head + own.map((link) => LINKS[link]).join("") + tail),
      y: chosen.map((own) => measured(total(own.map((link) => effects[link])) + 0.2 * normal())),
    };
  };

export const molecules = chains("smiles", 5, ["C", "C"]);
export const polymers = chains("polymer", 2, ["*C", "C*"]);

/** Each prototype's space group, the ratios of its edges, and its sites, of which the last is oxygen's. */
const PROTOTYPES = [
  { group: "F m -3 m", edges: [1, 1, 1], sites: ["0 0 0", "0.5 0.5 0.5"] },
  { group: "P m -3 m", edges: [0.9, 0.9, 0.9], sites: ["0 0 0", "0.5 0.5 0.5", "0.5 0.5 0"] },
  { group: "P 42/m n m", edges: [1.05, 1.05, 0.68], sites: ["0 0 0", "0.305 0.305 0"] },
  {
    group: "P n m a",
    edges: [1.25, 1.75, 1.22],
    sites: ["0.04 0.25 0.99", "0 0 0.5", "0.29 0.04 0.71"],
  },
];

/** The texts of CIF files of oxides, with 5 to 16 atoms in a cell. */
export const crystals: Maker = (rows, part) => {
  const { shuffle, uniform } = draws(part);
  const structure = range(rows).map((row) => {
    const { group, edges, sites } = PROTOTYPES[row % PROTOTYPES.length];
    const [size, symbols] = [4 + uniform(), [...shuffle(ELEMENTS).slice(0, sites.length - 1), "O"]];
    return [
      `data_${row}`,
      `_symmetry_space_group_name_H-M '${group}'`,
      ...edges.map((edge, axis) => `_cell_length_${"abc"[axis]} ${measured(size * edge)}`),
      ...["alpha", "beta", "gamma"].map((angle) => `_cell_angle_${angle} 90`),
      "loop_",
      ...["label", "type_symbol", "fract_x", "fract_y", "fract_z"].map(
        (tag) => `_atom_site_${tag}`,
      ),
      ...sites.map((site, index) => `${symbols[index]}${index} ${symbols[index]} ${site}`),
    ].join("\n");
  });
  return { structure };
};
