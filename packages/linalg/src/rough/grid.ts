import type { Matrix } from "../matrix.ts";
import { PointGrid } from "../point-grid.ts";
import { range, total } from "../vector.ts";
import {
  afterDistance,
  copied,
  packed,
  type RoughProblem,
  type RoughSums,
  type RoughTerm,
  sumsBy,
} from "./terms.ts";

/** Of all levels against all others, in all terms: 32 MB. */
const MOST_SHARES = 2 ** 23;
/** As in the core, which keeps products clear of subnormal numbers. */
const LEAST_FACTOR = 2 ** -50;

/** Rough sums at any stretch of one grid, if the problem allows them. Each coordinate must follow from one column. */
export function roughSumsOnGrid(
  problem: RoughProblem,
  { axes, steps }: PointGrid,
): RoughSums<PointGrid> | undefined {
  const { terms, others } = problem;
  const levels = axes.map(({ rows }) => rows);
  if (total(levels) * others.rows * terms.length > MOST_SHARES) return undefined;
  const shares = terms.map((term) => packed(sharesOf(term, axes, others)));
  const layout = Uint32Array.from(
    levels.flatMap((count, axis) => [total(levels.slice(0, axis)), count, steps[axis]]),
  );
  return sumsBy<PointGrid>(problem, {
    routine: "roughSumsOnGrid",
    kept: axes.length,
    // Each share is rounded, and so is each product or sum of them.
    roundings: terms.map((term) =>
      isProduct(term) ? 2 * axes.length : afterDistance(term, axes.length),
    ),
    prepare: ({ start }, workspace) => ({
      sources: terms.map((term, t) => [copied(shares[t], workspace), Number(isProduct(term))]),
      extra: [copied(layout, workspace), axes.length, start],
    }),
  });
}

/** exp(−rate · d) of a sum d is the product of its parts' own. */
const isProduct = ({ decay: { root, polynomial } }: RoughTerm): boolean =>
  !root && polynomial[1] === 0;

/** For each level of each axis, what its coordinates add to the distance from each of the others. */
function sharesOf(term: RoughTerm, axes: readonly Matrix[], others: Matrix): Float64Array[] {
  const { coordinates, squared, decay } = term;
  const grid = new PointGrid(axes.map(coordinates));
  const theirs = coordinates(others).transposed();
  return grid.columnsByAxis.flatMap((columns, axis) =>
    range(axes[axis].rows).map((level) => {
      const share = new Float64Array(others.rows);
      for (const column of columns) {
        const own = grid.axes[axis].get(level, column);
        theirs.row(column).forEach((other, j) => {
          share[j] += squared ? (own - other) ** 2 : Math.abs(own - other);
        });
      }
      return isProduct(term)
        ? share.map((own) => Math.max(LEAST_FACTOR, Math.exp(-decay.rate * own)))
        : share;
    }),
  );
}
