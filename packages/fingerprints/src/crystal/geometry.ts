// Vectors and lattices in three dimensions.

export type Vector = readonly [number, number, number];
/** The cell's edges a, b and c, in Å. */
export type Lattice = readonly [Vector, Vector, Vector];

export const inner = (u: Vector, v: Vector): number => u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
export const norm = (v: Vector): number => Math.sqrt(inner(v, v));
export const times = (v: Vector, k: number): Vector => [k * v[0], k * v[1], k * v[2]];

/** u + k v */
export function plus(u: Vector, v: Vector, k = 1): Vector {
  return [u[0] + k * v[0], u[1] + k * v[1], u[2] + k * v[2]];
}

/** Like `map`, but the result is known to have three members too. */
export function map3<From, To>(
  three: readonly From[],
  change: (member: From, axis: number) => To,
): [To, To, To] {
  return [change(three[0], 0), change(three[1], 1), change(three[2], 2)];
}

function cross(u: Vector, v: Vector): Vector {
  return [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
}

export const volume = ([a, b, c]: Lattice): number => Math.abs(inner(a, cross(b, c)));

/** The reciprocal lattice, without the factor 2π. */
export function reciprocal([a, b, c]: Lattice): Lattice {
  const scale = 1 / inner(a, cross(b, c));
  return [times(cross(b, c), scale), times(cross(c, a), scale), times(cross(a, b), scale)];
}

/** x a + y b + z c: Cartesian coordinates from fractional ones. */
export function combine([a, b, c]: Lattice, [x, y, z]: Vector): Vector {
  return [
    x * a[0] + y * b[0] + z * c[0],
    x * a[1] + y * b[1] + z * c[1],
    x * a[2] + y * b[2] + z * c[2],
  ];
}

/** A matrix times a vector. With the reciprocal lattice, fractional coordinates from Cartesian ones. */
export function project(rows: Lattice, v: Vector): Vector {
  return [inner(rows[0], v), inner(rows[1], v), inner(rows[2], v)];
}

function fraction(x: number): number {
  const rest = x - Math.floor(x);
  // A tiny negative number rounds up to 1.
  return rest < 1 ? rest : 0;
}

export const intoCell = (v: Vector): Vector => [fraction(v[0]), fraction(v[1]), fraction(v[2])];

/** The cosines of α, β and γ. */
export function cosines(lattice: Lattice): Vector {
  const [a, b, c] = lattice.map((edge) => times(edge, 1 / norm(edge)));
  return [inner(b, c), inner(a, c), inner(a, b)];
}

/** The cell with a along x and b in the xy plane. Angles are in degrees. */
export function fromParameters([a, b, c, ...angles]: readonly number[]): Lattice {
  const [cosAlpha, cosBeta, cosGamma] = angles.map((angle) =>
    angle > 0 && angle < 180 ? Math.sin(((90 - angle) * Math.PI) / 180) : Number.NaN,
  );
  const sinGamma = Math.sqrt(1 - cosGamma ** 2);
  const y = (cosAlpha - cosBeta * cosGamma) / sinGamma;
  const directions: Lattice = [
    [1, 0, 0],
    [cosGamma, sinGamma, 0],
    [cosBeta, y, Math.sqrt(1 - cosBeta ** 2 - y ** 2)],
  ];
  return map3([a, b, c], (length, axis) => times(directions[axis], length > 0 ? length : 0));
}

/** `v`, less the multiple of `step` that leaves it shortest. */
export function shorten(v: Vector, step: Vector): Vector {
  return plus(v, step, -Math.round(inner(v, step) / inner(step, step)));
}

/** Whether `u` is shorter than `v` by more than rounding could explain. */
export const isShorter = (u: Vector, v: Vector): boolean => inner(u, u) < inner(v, v) * (1 - 1e-9);

/** The three shortest edges that span the same lattice, shortest first: Minkowski's reduction. */
export function shortestEdges(lattice: Lattice): Lattice {
  const [a, b, c] = lattice.toSorted((u, v) => inner(u, u) - inner(v, v));
  const middle = shorten(b, a);
  if (isShorter(middle, b)) return shortestEdges([a, middle, c]);
  const near = shorten(shorten(c, b), a);
  const long = [shorten(plus(near, b), a), shorten(plus(near, b, -1), a)].reduce(
    (best, other) => (isShorter(other, best) ? other : best),
    near,
  );
  return isShorter(long, c) ? shortestEdges([a, b, long]) : [a, b, c];
}
