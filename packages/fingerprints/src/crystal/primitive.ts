// The smallest cell that repeats. The symmetry library finds it too, but takes seconds for a
// supercell of 256 atoms, because it pairs every translation with every other.
import { range } from "@matgpr/linalg";
import {
  combine,
  intoCell,
  type Lattice,
  map3,
  norm,
  plus,
  project,
  reciprocal,
  shortestEdges,
  times,
  type Vector,
} from "./geometry.ts";
import { PeriodicGrid } from "./grid.ts";
import { siteKinds } from "./site-kinds.ts";
import { cartesianSites, type Structure } from "./structure.ts";

/** The primitive cell with the shortest edges. Sites count as repeats within `tolerance` Å. */
export function primitiveCell(structure: Structure, tolerance: number): Structure {
  const cell = inLattice(structure, shortestEdges(structure.lattice));
  const kinds = siteKinds(cell);
  const groups: number[][] = [];
  kinds.forEach((kind, site) => {
    groups[kind] ??= [];
    groups[kind].push(site);
  });
  const rarest = groups.reduce((best, group) => (group.length < best.length ? group : best));

  // Any cell that is not primitive repeats a prime number of times along some direction.
  for (const order of primeFactors(rarest.length)) {
    if (groups.some((group) => group.length % order !== 0)) continue;
    for (const site of rarest.slice(1)) {
      const step = plus(cell.coordinates[site], cell.coordinates[rarest[0]], -1);
      const whole = map3(step, (x) => Math.round(x * order));
      if (norm(combine(cell.lattice, plus(step, whole, -1 / order))) > tolerance) continue;
      const turns = map3(whole, (count) => (count + order) % order);
      // One multiple of each translation has a 1 here, and can then stand in for that edge.
      const axis = turns.findIndex((count) => count !== 0);
      if (turns[axis] !== 1) continue;
      const shift = combine(cell.lattice, times(turns, 1 / order));
      const sites = fold(cell, kinds, shift, order, tolerance);
      if (!sites) continue;
      const smaller = map3(cell.lattice, (edge, index) => (index === axis ? shift : edge));
      return primitiveCell(inLattice(sites, smaller), tolerance);
    }
  }
  return cell;
}

/** One site, at their mean, for each `order` that `shift` carries into each other; if it carries all. */
function fold(
  cell: Structure,
  kinds: readonly number[],
  shift: Vector,
  order: number,
  tolerance: number,
): Structure | undefined {
  const points = cartesianSites(cell);
  const grid = PeriodicGrid.of(cell.lattice, points);
  const inverse = reciprocal(cell.lattice);
  const step = project(inverse, shift);
  const isTaken = new Uint8Array(points.length);
  const kept: number[] = [];
  const coordinates: Vector[] = [];
  for (const site of range(points.length)) {
    if (isTaken[site]) continue;
    let mean = cell.coordinates[site];
    for (let turn = 1; turn < order; turn++) {
      const copy = grid.nearest(plus(points[site], shift, turn), tolerance);
      if (kinds[copy] !== kinds[site] || isTaken[copy]) return undefined;
      isTaken[copy] = 1;
      const gap = plus(cell.coordinates[copy], plus(cell.coordinates[site], step, turn), -1);
      mean = plus(mean, plus(gap, map3(gap, Math.round), -1), 1 / order);
    }
    kept.push(site);
    coordinates.push(mean);
  }
  return { lattice: cell.lattice, species: kept.map((site) => cell.species[site]), coordinates };
}

function inLattice(structure: Structure, lattice: Lattice): Structure {
  const inverse = reciprocal(lattice);
  const coordinates = cartesianSites(structure).map((point) => intoCell(project(inverse, point)));
  return { lattice, species: structure.species, coordinates };
}

function primeFactors(count: number): number[] {
  const primes: number[] = [];
  for (let factor = 2; factor <= count; factor++)
    if (count % factor === 0 && primes.every((prime) => factor % prime !== 0)) primes.push(factor);
  return primes;
}
