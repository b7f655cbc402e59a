// The standard primitive cell. Symmetry fixes it for most crystals. Where it leaves a choice, which
// the library makes from the cell that it is given, we take the shortest edges and obtuse angles.
import { range, total } from "@matgpr/linalg";
import type { MoyoCell, MoyoDataset } from "@spglib/moyo-wasm";
import {
  combine,
  cosines,
  inner,
  isShorter,
  type Lattice,
  map3,
  norm,
  plus,
  shorten,
  shortestEdges,
  times,
  volume,
} from "./geometry.ts";
import { siteKinds, surroundedKinds } from "./site-kinds.ts";
import { type Structure, structureError } from "./structure.ts";
import type { Symmetry } from "./symmetry.ts";

/** Cosines, and relative lengths, that differ by less than this are equal. */
const ROUNDING = 1e-4;
/** The library tries to carry a site onto every other of its kind, which is slow with more sites than this. */
const LARGE_CELL = 200;

export function standardLattice(
  primitive: Structure,
  symmetry: Symmetry,
  tolerance: number,
): Lattice {
  const { pearson_symbol, std_cell, prim_std_cell } = analyse(primitive, symmetry, tolerance);
  switch (pearson_symbol.slice(0, 2)) {
    case "aP":
      return triclinic(edgesOf(prim_std_cell));
    case "mP":
      return monoclinic(edgesOf(std_cell), false);
    case "mC":
    case "mS":
      return monoclinic(edgesOf(std_cell), true);
    case "oC":
    case "oS":
      return obtuse(edgesOf(prim_std_cell));
    default:
      return edgesOf(prim_std_cell);
  }
}

function analyse(cell: Structure, symmetry: Symmetry, tolerance: number): MoyoDataset {
  const json = JSON.stringify({
    lattice: { basis: cell.lattice.flat() },
    positions: cell.coordinates,
    numbers: cell.species.length > LARGE_CELL ? surroundedKinds(cell, tolerance) : siteKinds(cell),
  });
  try {
    return symmetry.analyze_cell(json, tolerance, "Standard");
  } catch (reason) {
    throw structureError(
      `No space group fits this crystal to ${tolerance} Å (${reason}). ` +
        'Change the tolerance, or set cell to "as-given".',
    );
  }
}

function edgesOf({ lattice: { basis } }: MoyoCell): Lattice {
  return map3([0, 3, 6], (start) => map3(basis.slice(start), Number));
}

/** From a conventional cell whose unique axis is b, and which may be centred on its ab face. */
function monoclinic([a, b, c]: Lattice, isCentred: boolean): Lattice {
  // Only an even multiple of c keeps the centring on that face.
  const shorterA = shorten(a, times(c, isCentred ? 2 : 1));
  const shorterC = shorten(c, shorterA);
  if (isShorter(shorterA, a) || isShorter(shorterC, c))
    return monoclinic([shorterA, b, shorterC], isCentred);
  const third = inner(a, c) > 0 ? times(c, -1) : c;
  return isCentred ? [times(plus(a, b, -1), 0.5), times(plus(a, b), 0.5), third] : [a, b, third];
}

/** The reduced cell: the shortest edges, and among equals the angles furthest from 90°. */
function triclinic(lattice: Lattice): Lattice {
  const shortest = shortestEdges(lattice);
  const vectors = range(13).map((index) =>
    combine(
      shortest,
      map3([9, 3, 1], (place) => (Math.floor(index / place) % 3) - 1),
    ),
  );
  const [firsts, seconds, thirds] = shortest.map((edge) =>
    vectors.filter((vector) => Math.abs(norm(vector) / norm(edge) - 1) < ROUNDING),
  );
  const slant = (cell: Lattice): number => total(cosines(cell).map(Math.abs));
  const cell = firsts
    .flatMap((a) => seconds.flatMap((b) => thirds.map((c): Lattice => [a, b, c])))
    .filter((other) => Math.abs(volume(other) / volume(shortest) - 1) < 0.5)
    .reduce((best, other) => (slant(other) > slant(best) ? other : best));
  // Reversing edges can make all three angles acute or none, but never both.
  const turned = obtuse(cell);
  return cosines(turned).some((cosine) => cosine > ROUNDING) ? withSign(cell, 1) : turned;
}

const obtuse = (lattice: Lattice): Lattice => withSign(lattice, -1);

/** Reverses edges until the two largest cosines have this sign. */
function withSign(lattice: Lattice, sign: 1 | -1): Lattice {
  const sizes = cosines(lattice).map(Math.abs);
  // Those two angles meet at the edge opposite the third.
  const pivot = lattice[sizes.indexOf(Math.min(...sizes))];
  return map3(lattice, (edge) =>
    edge !== pivot && inner(edge, pivot) * sign < 0 ? times(edge, -1) : edge,
  );
}
