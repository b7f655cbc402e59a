// A space group's name may leave its axes or origin open. The rest of the file often settles them.
import { quote } from "@matgpr/data";
import { MatgprError, total } from "@matgpr/linalg";
import { combine, inner, type Lattice, map3, norm } from "../geometry.ts";
import { PeriodicGrid } from "../grid.ts";
import { crystalIdentity } from "../identity.ts";
import { primitiveCell } from "../primitive.ts";
import {
  cartesianSites,
  contentsOf,
  densityOf,
  occupancyOf,
  type Structure,
  structureError,
} from "../structure.ts";
import type { Symmetry } from "../symmetry.ts";
import { type Atom, buildStructure, gapBetween, orbit } from "./build.ts";
import { checkLattice } from "./limits.ts";
import type { Operator } from "./operators.ts";
import { lookUpSpaceGroup, type SpaceGroupName } from "./space-group.ts";

export interface ListedAtom extends Atom {
  readonly multiplicity: number;
}

/** An asymmetric unit, and what the file says of the whole cell. NaN is what it does not say. */
export interface Unexpanded {
  readonly lattice: Lattice;
  readonly atoms: readonly ListedAtom[];
  readonly spaceGroup: SpaceGroupName;
  readonly formula: ReadonlyMap<string, number>;
  readonly formulaUnits: number;
  readonly density: number;
}

interface Reading {
  readonly operators: readonly Operator[];
  readonly structure: Structure;
}

export function buildInSpaceGroup(file: Unexpanded, symmetry: Symmetry): Structure {
  const { lattice, atoms, spaceGroup } = file;
  checkLattice(lattice);
  const name = quote(spaceGroup.symbol ?? spaceGroup.hall ?? spaceGroup.number);
  const fitting = lookUpSpaceGroup(spaceGroup, symmetry).filter(({ operators }) =>
    operators.every((operator) => preserves(operator, lattice)),
  );
  if (fitting.length === 0)
    throw structureError(
      `The cell's lengths and angles do not have the symmetry of the space group ${name}. Correct one or the other.`,
    );
  const [first] = fitting;
  const second = fitting.find(({ code }) => code === first.code.replace(/^1/, "2"));
  if (!second || second === first) return buildStructure(lattice, atoms, first.operators);

  let readings = [first, second].flatMap(({ operators }) => attempt(file, operators));
  if (readings.length === 0) return buildStructure(lattice, atoms, first.operators);
  for (const agrees of [hasMultiplicities, hasFormula, hasDensity, staysPut, hasRoom]) {
    const agreeing = readings.filter((reading) => agrees(reading, file));
    if (agreeing.length > 0) readings = agreeing;
  }
  const crystals = readings.map(({ structure }) => crystalIdentity(primitiveCell(structure, 0.01)));
  if (new Set(crystals).size === 1) return readings[0].structure;
  throw structureError(
    `The space group ${name} has two origins, and the file does not show which it uses. ` +
      "End the symbol with :2 if the origin is a centre of inversion, or else with :1.",
  );
}

function attempt({ lattice, atoms }: Unexpanded, operators: readonly Operator[]): Reading[] {
  try {
    return [{ operators, structure: buildStructure(lattice, atoms, operators) }];
  } catch (error) {
    if (error instanceof MatgprError && error.code === "invalid-structure") return [];
    throw error;
  }
}

/** Whether an operator keeps the cell's lengths and angles, to about a tenth of a degree. */
function preserves({ rotation }: Operator, lattice: Lattice): boolean {
  const turned = map3(lattice, (_, axis) =>
    combine(
      lattice,
      map3(rotation, (row) => row[axis]),
    ),
  );
  return lattice.every((u, i) =>
    lattice.every(
      (v, j) => Math.abs(inner(turned[i], turned[j]) - inner(u, v)) < 4e-3 * norm(u) * norm(v),
    ),
  );
}

const isNear = (value: number, stated: number): boolean => Math.abs(value / stated - 1) < 0.03;

function hasMultiplicities({ operators }: Reading, { lattice, atoms }: Unexpanded): boolean {
  return atoms.every((atom) => orbit(lattice, atom, operators).length === atom.multiplicity);
}

/** Hydrogen is left out, since its positions often are. */
function hasFormula({ structure }: Reading, { formula, formulaUnits }: Unexpanded): boolean {
  const contents = contentsOf(structure);
  const units = [...formula]
    .filter(([element]) => element !== "H")
    .map(([element, amount]) => contents[element] / (amount || 1));
  return units.every((count) => isNear(count, formulaUnits || total(units) / units.length));
}

const hasDensity = ({ structure }: Reading, { density }: Unexpanded): boolean =>
  isNear(densityOf(structure), density);

/** Whether no atom was so close to its own images that it had to be merged with them. */
function staysPut({ operators }: Reading, { lattice, atoms }: Unexpanded): boolean {
  return atoms.every((atom) => {
    const [place] = orbit(lattice, atom, operators);
    return norm(combine(lattice, gapBetween(place, atom.position))) < 0.05;
  });
}

/** Whether no two atoms heavier than hydrogen are closer than any bond, 1.05 Å. */
function hasRoom({ structure }: Reading): boolean {
  const points = cartesianSites(structure).filter(
    (_, site) => occupancyOf(structure.species[site]) > 0.5 && !structure.species[site].H,
  );
  const grid = new PeriodicGrid(structure.lattice, points.length + 1);
  return points.every((point) => {
    const isClear = grid.nearest(point, 1.05) < 0;
    grid.add(point);
    return isClear;
  });
}
