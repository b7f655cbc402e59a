import { quote } from "@matgpr/data";
import { fromParameters, map3 } from "../geometry.ts";
import { contentsOf, type Structure, structureError } from "../structure.ts";
import { type Atom, buildStructure } from "./build.ts";
import { type Block, parseBlocks } from "./cif-syntax.ts";
import { checkOperators, checkSiteCount } from "./limits.ts";
import { parseOperator } from "./operators.ts";
import type { ListedAtom, Unexpanded } from "./setting.ts";
import { elementIn, elementOfLabel, formulaTerms, toNumber } from "./values.ts";

const WANTED =
  /^_(cell_(length|angle|formula)|atom_site_(fract|label|type_symbol|occupancy|calc_flag)|symmetry_(equiv|space|int)|space_group_(symop|name|it)|chemical_formula_sum|exptl_crystal_density_diffrn)/;
/** Old files write SI for Si. */
const CAPITALS = /\b[A-Z]{2}(?![A-Za-z])/g;
const CELL_TAGS = ["length_a", "length_b", "length_c", "angle_alpha", "angle_beta", "angle_gamma"];

/** A file that only names its space group needs the symmetry library to go further. */
export function readCif(text: string, blockName?: string): Structure | Unexpanded {
  const block = chooseBlock(parseBlocks(text, WANTED), blockName);
  const item = (...tags: string[]): string | undefined => column(block, ...tags)?.[0];
  const lattice = fromParameters(CELL_TAGS.map((tag) => number(block, `_cell_${tag}`)));
  const stated = item("_chemical_formula_sum") ?? "";
  const formula = new Map(formulaTerms(stated));
  const inCapitals = (stated.match(CAPITALS) ?? []).flatMap((pair) => elementIn(pair) ?? []);
  const atoms = readAtoms(block, new Set([...formula.keys(), ...inCapitals]));
  checkElements(stated, atoms);

  const operators = column(block, "_space_group_symop_operation_xyz", "_symmetry_equiv_pos_as_xyz");
  if (operators) {
    checkOperators(operators.length, atoms.length);
    return buildStructure(lattice, atoms, operators.map(parseOperator));
  }
  if ([...block.items.keys()].some((tag) => /_symop_(magn|ssg)/.test(tag)))
    throw structureError(
      "The CIF gives only magnetic or superspace symmetry. Export it as an ordinary CIF.",
    );
  const spaceGroup = {
    hall: item("_space_group_name_hall", "_symmetry_space_group_name_hall"),
    symbol: item(
      "_space_group_name_h-m_alt",
      "_symmetry_space_group_name_h-m",
      "_space_group_name_h-m_full",
      "_space_group_name_h-m_ref",
      "_space_group_name_h-m",
    ),
    number: item("_space_group_it_number", "_symmetry_int_tables_number"),
    choice: item("_space_group_it_coordinate_system_code"),
  };
  const formulaUnits = toNumber(item("_cell_formula_units_z"));
  const density = toNumber(item("_exptl_crystal_density_diffrn"));
  const file = { lattice, atoms, spaceGroup, formula, formulaUnits, density };
  return (spaceGroup.hall ?? spaceGroup.symbol ?? spaceGroup.number) ? file : buildAsListed(file);
}

/** Without any symmetry the atoms are the whole cell, unless the file itself counts more. */
function buildAsListed({ lattice, atoms, formula, formulaUnits }: Unexpanded): Structure {
  const structure = buildStructure(lattice, atoms);
  const contents = contentsOf(structure);
  const isShort = ([element, amount]: [string, number]): boolean =>
    element !== "H" && contents[element] < 0.75 * (amount || 1) * formulaUnits;
  if (![...formula].some(isShort) && !atoms.some(({ multiplicity }) => multiplicity > 1))
    return structure;
  throw structureError(
    "The CIF names no space group, but its formula or multiplicities count more atoms than it lists. " +
      "Add _space_group_name_H-M_alt, which is 'P 1' if every atom is listed.",
  );
}

/** A file that was cut short may still parse. Hydrogen is often left out on purpose. */
function checkElements(formula: string, atoms: readonly Atom[]): void {
  const present = new Set<string | undefined>(atoms.map(({ element }) => element));
  const rest = formula.replace(CAPITALS, (pair) => (present.has(elementIn(pair)) ? " " : pair));
  const absent = formulaTerms(rest)
    .filter(
      ([symbol, amount]) =>
        amount !== 0 && elementIn(symbol) && !/^[HD]$/.test(symbol) && !present.has(symbol),
    )
    .map(([symbol]) => symbol);
  if (absent.length === 0) return;
  throw structureError(
    `The CIF's formula is ${quote(formula)}, but no site holds ${absent.join(" or ")}. ` +
      "The file may be cut short: get it again, or correct _chemical_formula_sum.",
  );
}

function chooseBlock(blocks: readonly Block[], name?: string): Block {
  const crystals = blocks.filter(({ items }) => items.has("_atom_site_fract_x"));
  if (crystals.length === 0)
    throw structureError(
      "The CIF lists no atoms. It needs a loop with _atom_site_fract_x, _y and _z.",
    );
  const chosen = crystals.filter((block) => name === undefined || block.name === name);
  if (chosen.length === 1) return chosen[0];
  const names = crystals.slice(0, 10).map((block) => quote(block.name));
  throw structureError(
    `The CIF has structures in the data blocks ${names.join(", ")}${crystals.length > 10 ? ", …" : ""}. ` +
      "Keep one, or choose it with parseStructure(text, { block }).",
  );
}

/** CIF writes ? for what is unknown and a dot for what does not apply. */
const isGiven = (value?: string): value is string => !!value?.trim() && !/^[?.]$/.test(value);

/** The values of the first of these tags that has any. */
function column({ items }: Block, ...tags: string[]): string[] | undefined {
  return tags.map((tag) => items.get(tag)).find((values) => values?.some(isGiven));
}

function number({ items }: Block, tag: string, row = 0, owner = "The CIF"): number {
  const text = items.get(tag)?.[row];
  const value = toNumber(text);
  if (Number.isFinite(value)) return value;
  const problem = isGiven(text) ? `${quote(text)} for ${tag}` : `no ${tag}`;
  throw structureError(`${owner} has ${problem}. Give a number such as 0.25 or 5.431(2).`);
}

function readAtoms(block: Block, formula: ReadonlySet<string>): ListedAtom[] {
  const xs = block.items.get("_atom_site_fract_x") as string[];
  checkSiteCount(xs.length);
  for (const [tag, { length }] of block.items)
    if (tag.startsWith("_atom_site_") && WANTED.test(tag) && length !== xs.length)
      throw structureError(
        `The CIF has ${xs.length} atoms, but ${length} values for ${tag}. Put them in one loop.`,
      );
  return xs.flatMap((x, row) => {
    const cell = (tag: string): string | undefined => {
      const value = block.items.get(`_atom_site_${tag}`)?.[row];
      return isGiven(value) ? value : undefined;
    };
    // A dummy atom's coordinates mean nothing.
    if (cell("calc_flag") === "dum" || !(cell("label") ?? cell("type_symbol") ?? cell("fract_x")))
      return [];
    const label = cell("label") ?? cell("type_symbol") ?? `in row ${row + 1}`;
    const symbol = cell("type_symbol");
    // A type such as Cl or Ca2+ stands, even if the formula leaves it out and has C.
    const spelt = symbol && /^[A-Z][a-z]/.test(symbol) ? elementIn(symbol) : undefined;
    const element = spelt ?? elementOfLabel(symbol ?? cell("label") ?? "?", formula);
    if (element === "H" && !isGiven(x)) return [];
    const read = (tag: string): number =>
      number(block, `_atom_site_${tag}`, row, `The atom ${quote(label)}`);
    const atom: Atom = {
      label,
      element,
      occupancy: cell("occupancy") ? read("occupancy") : 1,
      position: map3(["fract_x", "fract_y", "fract_z"], read),
    };
    const multiplicity = cell("symmetry_multiplicity") ?? cell("site_symmetry_multiplicity");
    return { ...atom, multiplicity: toNumber(multiplicity) };
  });
}
