import type { Matrix } from "../matrix.ts";
import { dot, range, total } from "../vector.ts";
import {
  afterDistance,
  copied,
  packed,
  type RoughProblem,
  type RoughSums,
  type RoughTerm,
  sumsBy,
} from "./terms.ts";

/** Rough sums at any points, if the problem allows them. */
export function roughSums(problem: RoughProblem): RoughSums<Matrix> | undefined {
  const { terms } = problem;
  const others = terms.map(({ coordinates }) => coordinates(problem.others));
  if (others.some(({ columns }) => columns === 0)) return undefined;
  const byColumn = others.map((own) => packed(range(own.columns).map((k) => own.column(k))));
  return sumsBy<Matrix>(problem, {
    routine: "roughSumsAtPoints",
    kept: 1,
    roundings: terms.map((term, t) => roundingsIn(term, others[t])),
    prepare: (points, workspace) => ({
      sources: terms.map(({ coordinates, squared }, t) => {
        const own = coordinates(points);
        const { address, strideBytes, columns } = workspace.copy(own);
        const theirs = copied(byColumn[t], workspace);
        return [address, strideBytes, columns, theirs, fastestIn(own), Number(squared)];
      }),
      extra: [],
    }),
  });
}

/**
 * A point's coordinates are no longer than another's plus their distance, so rounding them moves the distance
 * by a share of itself and of the others' reach. Each coordinate's arithmetic moves it by another share.
 */
function roundingsIn(term: RoughTerm, others: Matrix): number {
  const { decay, squared } = term;
  const lengthOf = (point: Float64Array): number =>
    squared ? Math.sqrt(dot(point, point)) : total(point.map(Math.abs));
  const reach = range(others.rows).reduce(
    (most, row) => Math.max(most, lengthOf(others.row(row))),
    0,
  );
  const steepness = squared && !decay.root ? Math.sqrt(decay.rate) : decay.rate;
  return 2 * reach * steepness + afterDistance(term, others.columns + 4);
}

/** The column that changes most often among the first rows. */
function fastestIn({ rows, columns, data }: Matrix): number {
  const changes = new Array<number>(columns).fill(0);
  for (let at = columns; at < Math.min(rows, 32) * columns; at++)
    if (data[at] !== data[at - columns]) changes[at % columns]++;
  return changes.indexOf(Math.max(...changes));
}
