// Sums over a fixed set of points of decays in distance, in float32, with a bound on what that costs in accuracy.
import type { Decay } from "./blocks/decay.ts";
import { SCRATCH_BYTES } from "./layout.ts";
import type { Matrix } from "./matrix.ts";
import { run } from "./threads/run.ts";
import { dot, range, total } from "./vector.ts";
import { type Workspace, withWorkspace } from "./workspace.ts";

/** factor · decay(distance between a point and one of the `others`) */
export interface RoughTerm {
  readonly factor: number;
  readonly decay: Decay;
  /** Σ Δ² rather than Σ |Δ|. */
  readonly squared: boolean;
  readonly others: Matrix;
}

export interface RoughSums {
  /** How far from the truth each of the results can be. */
  readonly errors: readonly number[];
  /** From the points' coordinates for each term. */
  at(points: readonly Matrix[]): Float64Array[];
}

/** The core halves a term 50 times at most, by lowering its exponent, which must not run out. */
const LEAST_SHARE = 2 ** -40;
const ROUNDING = 2 ** -24;

/**
 * With k the sum of the terms at a point: w·k for each w of `weights`, and then the largest of `peak`ⱼ kⱼ.
 * Undefined for more terms than fit, or a decay that does not fall as the usual kernels do.
 */
export function roughSums(
  terms: readonly RoughTerm[],
  weights: readonly Float64Array[],
  peak: Float64Array,
): RoughSums | undefined {
  const width = 8 * Math.ceil(peak.length / 8);
  const size = total(terms.map(sizeOf));
  if (4 * width * (terms.length + 3) > SCRATCH_BYTES || !terms.every(isUsual)) return undefined;
  const packed = (rows: readonly ArrayLike<number>[]): Float32Array => {
    const all = new Float32Array(rows.length * width);
    rows.forEach((row, place) => all.set(row, place * width));
    return all;
  };
  // All is scaled to about 1, since float32 has a narrow range too.
  const rows = [...weights, peak];
  const units = rows.map((row) => row.reduce((most, own) => Math.max(most, Math.abs(own)), 0) || 1);
  const scaled = packed(rows.map((row, place) => row.map((own) => own / units[place])));
  const others = terms.map((term) =>
    packed(range(term.others.columns).map((k) => term.others.column(k))),
  );
  // A weight is rounded, then its product, then the sum of two.
  const error = ROUNDING * (total(terms.map(roundingsIn)) + size * (terms.length + 2));
  return {
    errors: [...weights.map((row) => total(row.map(Math.abs))), units[weights.length]].map(
      (own) => own * error,
    ),
    at: (points) =>
      withWorkspace((workspace) => {
        const table = terms.flatMap(({ factor, decay, squared }, term) => {
          const { address, strideBytes, columns } = workspace.copy(points[term]);
          // The core counts in halvings.
          const polynomial = decay.polynomial.map(
            (own, power) => Math.max(factor / size, LEAST_SHARE) * own * Math.LN2 ** power,
          );
          const shape = [Number(squared), Number(decay.root), decay.rate / Math.LN2, ...polynomial];
          return [
            address,
            strideBytes,
            columns,
            copied(others[term], workspace),
            fastestIn(points[term]),
            ...shape,
          ];
        });
        const out = workspace.block(rows.length, points[0].rows);
        run(
          "roughSums",
          { rows: out.columns, cost: 20 * out.columns * width * terms.length, packs: true },
          workspace.vector(table).address,
          terms.length,
          4 * width,
          copied(scaled, workspace),
          rows.length,
          out.address,
          out.strideBytes,
        );
        return units.map((unit, place) => {
          const sums = out.row(place).slice();
          for (let row = 0; row < sums.length; row++) sums[row] *= unit * size;
          return sums;
        });
      }),
  };
}

/** Then f(s), f′ and 1.25 s f′ are all within f(0). */
const isUsual = ({
  factor,
  decay: {
    polynomial: [p0, p1, p2],
  },
}: RoughTerm): boolean => factor * p0 > 0 && p1 >= 0 && p1 <= p0 && p2 >= 0 && p2 <= p1 / 2;

const sizeOf = ({ factor, decay }: RoughTerm): number => factor * decay.polynomial[0];

/**
 * A term's error, in roundings. A point's coordinates are no longer than another's plus their distance, so rounding
 * them moves the distance by a share of itself and of the others' reach. Each coordinate's arithmetic moves it by
 * another share, which a root halves. The power takes 6 roundings, the polynomial 5, and their product 1.
 */
function roundingsIn(term: RoughTerm): number {
  const { others, decay, squared } = term;
  const lengthOf = (point: Float64Array): number =>
    squared ? Math.sqrt(dot(point, point)) : total(point.map(Math.abs));
  const reach = range(others.rows).reduce(
    (most, row) => Math.max(most, lengthOf(others.row(row))),
    0,
  );
  const steepness = squared && !decay.root ? Math.sqrt(decay.rate) : decay.rate;
  const shares = (others.columns + 4) / (decay.root ? 2 : 1) + 3;
  return sizeOf(term) * (2 * reach * steepness + shares / 1.25 + 12);
}

/** The column that changes most often among the first rows. */
function fastestIn({ rows, columns, data }: Matrix): number {
  const changes = new Array<number>(columns).fill(0);
  for (let at = columns; at < Math.min(rows, 32) * columns; at++)
    if (data[at] !== data[at - columns]) changes[at % columns]++;
  return changes.indexOf(Math.max(...changes));
}

function copied(values: Float32Array, workspace: Workspace): number {
  const { address, data } = workspace.block(1, values.length / 2);
  new Float32Array(data.buffer, address, values.length).set(values);
  return address;
}
