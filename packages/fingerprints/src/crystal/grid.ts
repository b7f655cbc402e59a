import {
  combine,
  intoCell,
  type Lattice,
  map3,
  norm,
  project,
  reciprocal,
  shortestEdges,
  type Vector,
  volume,
} from "./geometry.ts";

/** Takes a point's index, its squared distance, and the vector to it. */
type Visitor = (index: number, squared: number, x: number, y: number, z: number) => void;

/** Points of a periodic crystal, sorted into bins so that a search costs no more in a larger cell. */
export class PeriodicGrid {
  readonly #edges: Lattice;
  readonly #reciprocal: Lattice;
  readonly #counts: Vector;
  /** How many bins one Å can cross, along each edge. */
  readonly #binsPerLength: Vector;
  /** For each bin its last point, and for each point the one before it in its bin. */
  readonly #last: Int32Array;
  readonly #previous: number[] = [];
  readonly #points: Vector[] = [];

  /** All points are Cartesian. */
  constructor(lattice: Lattice, expectedPoints: number) {
    // In a skewed cell, a small sphere would cross many images.
    this.#edges = shortestEdges(lattice);
    this.#reciprocal = reciprocal(this.#edges);
    const side = Math.max(2.5, Math.cbrt(volume(lattice) / (8 * expectedPoints)));
    this.#counts = map3(this.#reciprocal, (row) => Math.ceil(1 / (norm(row) * side)));
    this.#binsPerLength = map3(this.#reciprocal, (row, axis) => norm(row) * this.#counts[axis]);
    this.#last = new Int32Array(this.#counts[0] * this.#counts[1] * this.#counts[2]).fill(-1);
  }

  static of(lattice: Lattice, points: readonly Vector[]): PeriodicGrid {
    const grid = new PeriodicGrid(lattice, points.length);
    for (const point of points) grid.add(point);
    return grid;
  }

  add(point: Vector): void {
    const place = intoCell(project(this.#reciprocal, point));
    const [i, j, k] = map3(place, (x, axis) => Math.floor(x * this.#counts[axis]));
    const bin = (i * this.#counts[1] + j) * this.#counts[2] + k;
    this.#previous.push(this.#last[bin]);
    this.#last[bin] = this.#points.push(combine(this.#edges, place)) - 1;
  }

  /** Visits every periodic image of every point within `radius`. */
  forEachNear(centre: Vector, radius: number, visit: Visitor): void {
    const [a, b, c] = this.#edges;
    const [countA, countB, countC] = this.#counts;
    const [u, v, w] = project(this.#reciprocal, centre);
    const reachA = radius * this.#binsPerLength[0];
    const reachB = radius * this.#binsPerLength[1];
    const reachC = radius * this.#binsPerLength[2];
    for (let i = Math.floor(u * countA - reachA); i <= u * countA + reachA; i++)
      for (let j = Math.floor(v * countB - reachB); j <= v * countB + reachB; j++)
        for (let k = Math.floor(w * countC - reachC); k <= w * countC + reachC; k++) {
          const p = Math.floor(i / countA);
          const q = Math.floor(j / countB);
          const r = Math.floor(k / countC);
          const bin = ((i - p * countA) * countB + j - q * countB) * countC + k - r * countC;
          for (let index = this.#last[bin]; index >= 0; index = this.#previous[index]) {
            const point = this.#points[index];
            const x = point[0] - centre[0] + p * a[0] + q * b[0] + r * c[0];
            const y = point[1] - centre[1] + p * a[1] + q * b[1] + r * c[1];
            const z = point[2] - centre[2] + p * a[2] + q * b[2] + r * c[2];
            const squared = x * x + y * y + z * z;
            if (squared <= radius * radius) visit(index, squared, x, y, z);
          }
        }
  }

  /** The index of the nearest point within `radius`, or −1. */
  nearest(centre: Vector, radius: number): number {
    let found = -1;
    let least = Number.POSITIVE_INFINITY;
    this.forEachNear(centre, radius, (index, squared) => {
      if (squared >= least) return;
      found = index;
      least = squared;
    });
    return found;
  }
}
