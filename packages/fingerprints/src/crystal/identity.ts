// A text that names a crystal whatever its cell, origin, orientation or order of sites.
import { total } from "@matgpr/linalg";
import {
  combine,
  inner,
  norm,
  reciprocal,
  shortestEdges,
  type Vector,
  volume,
} from "./geometry.ts";
import { cartesianSites, contentsOf, type Structure } from "./structure.ts";

/** A diffraction pattern is sampled this far, in units of the longest reduced reciprocal edge. */
const REACH = 2.3;
/** A long cell has very many reflections within that reach, so the reach shrinks to keep about this many. */
const MOST_REFLECTIONS = 400;

/** Of the windows under which intensities are summed, in radians over the reach. */
const FREQUENCIES = [5, 11, 19, 29];

/** Such as "Cl1 Na1; 3.988 3.988 3.988 Å; 44.85 Å³; 41 -185 7 230". */
export function crystalIdentity(primitive: Structure): string {
  const contents = contentsOf(primitive);
  const elements = Object.keys(contents).sort();
  const formula = elements.map((element) => element + rounded(contents[element], 6));
  const edges = primitive.lattice.map((edge) => rounded(norm(edge), 4));
  const pattern = diffractionMoments(primitive, elements).map((moment) => Math.round(100 * moment));
  const size = rounded(volume(primitive.lattice), 4);
  return `${formula.join(" ")}; ${edges.join(" ")} Å; ${size} Å³; ${pattern.join(" ")}`;
}

/** Published values often end in a 5, so ties are moved off those. */
const rounded = (value: number, digits: number): number =>
  Number((value * (1 + 0.0137 * 10 ** -digits)).toPrecision(digits));

/**
 * Sums of log(1 + |Σ f exp(2πi g·r)|²) under wavy windows in |g|. The logarithm keeps the weak
 * reflections of a few distant dopants from being lost beside the strong ones of their host.
 */
function diffractionMoments(cell: Structure, elements: readonly string[]): number[] {
  const edges = shortestEdges(reciprocal(cell.lattice));
  const reach = Math.min(REACH * norm(edges[2]), reachOfMost(edges.map(norm), volume(edges)));
  const [mostH, mostK, mostL] = reciprocal(edges).map((edge) => Math.floor(reach * norm(edge)));
  const points = cartesianSites(cell);
  // Unlike real atoms, any two elements scatter very differently here.
  const factors = cell.species.map((species) =>
    total(elements.map((element, rank) => (species[element] ?? 0) * (1 + rank))),
  );
  const moments = FREQUENCIES.map(() => 0);
  for (let h = 0; h <= mostH; h++)
    for (let k = h > 0 ? -mostK : 0; k <= mostK; k++)
      for (let l = h > 0 || k > 0 ? -mostL : 1; l <= mostL; l++) {
        const g = combine(edges, [h, k, l]);
        const depth = 1 - norm(g) / reach;
        if (depth <= 0) continue;
        const strength = Math.log1p(intensity(g, points, factors));
        for (let index = 0; index < moments.length; index++)
          moments[index] += strength * Math.sin(FREQUENCIES[index] * depth);
      }
  return moments;
}

/** The radius that holds about MOST_REFLECTIONS, whether they lie on a line, in a plane or in space. */
function reachOfMost([first, second]: readonly number[], cellVolume: number): number {
  return Math.min(
    (MOST_REFLECTIONS * first) / 2,
    Math.sqrt((MOST_REFLECTIONS * first * second) / Math.PI),
    Math.cbrt((3 * MOST_REFLECTIONS * cellVolume) / (4 * Math.PI)),
  );
}

function intensity(g: Vector, points: readonly Vector[], factors: readonly number[]): number {
  let real = 0;
  let imaginary = 0;
  for (let site = 0; site < points.length; site++) {
    const phase = 2 * Math.PI * inner(g, points[site]);
    real += factors[site] * Math.cos(phase);
    imaginary += factors[site] * Math.sin(phase);
  }
  return real * real + imaginary * imaginary;
}
