// Numbers for sites. Symmetry can only carry a site onto another with the same number.
import { PeriodicGrid } from "./grid.ts";
import { cartesianSites, type Structure } from "./structure.ts";

/** In Å. It takes in the nearest neighbours in nearly any solid. */
const RADIUS = 5.5;

function numbered(keys: readonly string[]): number[] {
  const numbers = new Map<string, number>();
  for (const key of keys) if (!numbers.has(key)) numbers.set(key, numbers.size);
  return keys.map((key) => numbers.get(key) as number);
}

/** Equal where sites hold the same elements in the same amounts. */
export function siteKinds({ species }: Structure): number[] {
  return numbered(
    species.map((site) =>
      Object.keys(site)
        .sort()
        .map((element) => element + Math.round(site[element] * 1e4))
        .join(),
    ),
  );
}

/** Also tells sites apart by their shells of neighbours, which singles out those near a defect. */
export function surroundedKinds(structure: Structure, tolerance: number): number[] {
  const points = cartesianSites(structure);
  const grid = PeriodicGrid.of(structure.lattice, points);
  // Distances that symmetry makes equal fall in the same bin or in adjacent ones.
  const width = Math.max(2 * tolerance, 0.002);
  const binOf = (squared: number): number => Math.floor(Math.sqrt(squared) / width);
  const isFilled = new Uint8Array(binOf(RADIUS ** 2) + 1);
  for (const point of points)
    grid.forEachNear(point, RADIUS, (_, squared) => {
      isFilled[binOf(squared)] = 1;
    });
  // A shell is a run of filled bins. The outermost may go on past the radius, and weighs 0.
  const weights = new Uint32Array(isFilled.length);
  for (let bin = isFilled.length - 2; bin >= 0; bin--)
    weights[bin] = isFilled[bin + 1] || bin === isFilled.length - 2 ? weights[bin + 1] : bin ** 2;

  return numbered(
    siteKinds(structure).map((kind, site) => {
      let sum = 0;
      grid.forEachNear(points[site], RADIUS, (_, squared) => {
        sum += weights[binOf(squared)];
      });
      return `${kind} ${sum}`;
    }),
  );
}
