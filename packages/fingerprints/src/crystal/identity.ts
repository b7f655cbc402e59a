// A text that names a crystal whatever its cell, origin, orientation or order of sites.
import { addScaled, range, toDigits, total } from "@matgpr/linalg";
import {
  combine,
  inner,
  type Lattice,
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

/** Such as "Cl1 Na1; 3.988 3.988 3.988 Å; 44.85 Å³; 41 -185 7 230 12". */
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
  toDigits(value * (1 + 0.0137 * 10 ** -digits), digits);

/**
 * Sums of log(1 + |F|²) under wavy windows in |g|, where F = Σ f exp(2πi g·r). The logarithm keeps the
 * weak reflections of a few distant dopants from being lost beside the strong ones of their host.
 * Orderings of an alloy often share all their intensities, so a last sum depends on the phases too:
 * it is taken over the heights, at the sites, of a Fourier map.
 */
function diffractionMoments(cell: Structure, elements: readonly string[]): number[] {
  const points = cartesianSites(cell);
  // Unlike real atoms, any two elements scatter very differently here.
  const factors = cell.species.map((species) =>
    total(elements.map((element, rank) => (species[element] ?? 0) * (1 + rank))),
  );
  const moments = FREQUENCIES.map(() => 0);
  const [cosines, sines, heights] = range(3).map(() => new Float64Array(points.length));
  for (const { g, depth } of reflections(cell.lattice)) {
    for (let site = 0; site < points.length; site++) {
      const phase = 2 * Math.PI * inner(g, points[site]);
      cosines[site] = factors[site] * Math.cos(phase);
      sines[site] = factors[site] * Math.sin(phase);
    }
    const [real, imaginary] = [total(cosines), total(sines)];
    const intensity = real ** 2 + imaginary ** 2;
    for (let index = 0; index < moments.length; index++)
      moments[index] += Math.log1p(intensity) * Math.sin(FREQUENCIES[index] * depth);
    const weight = Math.sin(FREQUENCIES[1] * depth) / (1 + intensity);
    addScaled(addScaled(heights, weight * real, cosines), weight * imaginary, sines);
  }
  return [...moments, total(heights.map(Math.sin))];
}

/** One of each pair ±g within reach. Its depth falls from 1 at the centre to 0 at the edge. */
function reflections(lattice: Lattice): { g: Vector; depth: number }[] {
  const edges = shortestEdges(reciprocal(lattice));
  const reach = Math.min(REACH * norm(edges[2]), reachOfMost(edges.map(norm), volume(edges)));
  const [mostH, mostK, mostL] = reciprocal(edges).map((edge) => Math.floor(reach * norm(edge)));
  const found = [];
  for (let h = 0; h <= mostH; h++)
    for (let k = h > 0 ? -mostK : 0; k <= mostK; k++)
      for (let l = h > 0 || k > 0 ? -mostL : 1; l <= mostL; l++) {
        const g = combine(edges, [h, k, l]);
        if (norm(g) < reach) found.push({ g, depth: 1 - norm(g) / reach });
      }
  return found;
}

/** The radius that holds about MOST_REFLECTIONS, whether they lie on a line, in a plane or in space. */
function reachOfMost([first, second]: readonly number[], cellVolume: number): number {
  return Math.min(
    (MOST_REFLECTIONS * first) / 2,
    Math.sqrt((MOST_REFLECTIONS * first * second) / Math.PI),
    Math.cbrt((3 * MOST_REFLECTIONS * cellVolume) / (4 * Math.PI)),
  );
}
