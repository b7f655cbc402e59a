// Sums over a fixed set of points of decays in distance, in float32, with a bound on what that costs in accuracy.
import type { Decay } from "../blocks/decay.ts";
import { SCRATCH_BYTES } from "../layout.ts";
import type { Matrix } from "../matrix.ts";
import { run } from "../threads/run.ts";
import { addScaled, total } from "../vector.ts";
import { type Workspace, withWorkspace } from "../workspace.ts";

/** factor · decay(distance between a point's coordinates and those of one of the `others`) */
export interface RoughTerm {
  readonly factor: number;
  readonly decay: Decay;
  /** Σ Δ² rather than Σ |Δ|. */
  readonly squared: boolean;
  coordinates(points: Matrix): Matrix;
}

/** With k the sum of the terms at a point, what is wanted is w·k for each w of `weights`, and then the largest of `peak`ⱼ kⱼ. */
export interface RoughProblem {
  readonly terms: readonly RoughTerm[];
  readonly others: Matrix;
  readonly weights: readonly Float64Array[];
  readonly peak: Float64Array;
}

export interface RoughSums<Points> {
  /** How far from the truth each of the results can be. */
  readonly errors: readonly number[];
  at(points: Points): Float64Array[];
}

/** What the two routines of the core differ in. */
interface Route<Points> {
  readonly routine: string;
  /** Rows of scratch for each term. */
  readonly kept: number;
  /** For each term, the roundings by which its distances can move it, as a share of its size. */
  readonly roundings: readonly number[];
  /** For each term where its distances come from, and the routine's last arguments. */
  prepare(points: Points, workspace: Workspace): { sources: number[][]; extra: number[] };
}

/** The core halves a term 50 times at most, by lowering its exponent, which must not run out. */
const LEAST_SHARE = 2 ** -40;
const ROUNDING = 2 ** -24;
/** The power takes 6 roundings, the polynomial 5, and their product 1. */
const DECAY_ROUNDINGS = 12;

/** Undefined for more terms than fit, or a decay that does not fall as the usual kernels do. */
export function sumsBy<Points extends { readonly rows: number }>(
  { terms, weights, peak }: RoughProblem,
  { routine, kept, roundings, prepare }: Route<Points>,
): RoughSums<Points> | undefined {
  const bytes = 4 * widthFor(peak.length);
  if (bytes * (kept * terms.length + 3) > SCRATCH_BYTES || !terms.every(isUsual)) return undefined;
  // All is scaled to about 1, since float32 has a narrow range too.
  const size = total(terms.map(sizeOf));
  const rows = [...weights, peak];
  const units = rows.map((row) => row.reduce((most, own) => Math.max(most, Math.abs(own)), 0) || 1);
  const scaled = packed(rows.map((row, place) => row.map((own) => own / units[place])));
  const decays = terms.map(({ factor, decay: { root, rate, polynomial } }) => {
    // The core counts in halvings.
    const share = Math.max(factor / size, LEAST_SHARE);
    const inHalvings = polynomial.map((own, power) => share * own * Math.LN2 ** power);
    return new Uint32Array(Float32Array.of(Number(root), rate / Math.LN2, ...inHalvings).buffer);
  });
  const ofTerms = total(terms.map((term, t) => sizeOf(term) * (roundings[t] + DECAY_ROUNDINGS)));
  // A weight is rounded, then its product, then two sums of two.
  const error = ROUNDING * (ofTerms + size * (terms.length + 3));
  return {
    errors: [...weights.map((row) => total(row.map(Math.abs))), units[weights.length]].map(
      (own) => own * error,
    ),
    at: (points) =>
      withWorkspace((workspace) => {
        const { sources, extra } = prepare(points, workspace);
        const out = workspace.block(rows.length, points.rows);
        run(
          routine,
          { rows: points.rows, cost: 5 * points.rows * bytes * terms.length, packs: true },
          copied(
            Uint32Array.from(decays.flatMap((decay, t) => [...decay, ...sources[t]])),
            workspace,
          ),
          terms.length,
          bytes,
          copied(scaled, workspace),
          rows.length,
          out.address,
          out.strideBytes,
          ...extra,
        );
        return units.map((unit, place) =>
          addScaled(new Float64Array(points.rows), unit * size, out.row(place)),
        );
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

/** The roundings in a term whose distance has had this many. A root halves them, and it and the rate add three. */
export const afterDistance = ({ decay }: RoughTerm, roundings: number): number =>
  (roundings / (decay.root ? 2 : 1) + 3) / 1.25;

const widthFor = (others: number): number => 16 * Math.ceil(others / 16);

/** Rows with a value for each of the others, as the core reads them. */
export function packed(rows: readonly ArrayLike<number>[]): Float32Array {
  const width = widthFor(rows[0].length);
  const all = new Float32Array(rows.length * width);
  rows.forEach((row, place) => all.set(row, place * width));
  return all;
}

/** The address of a copy in the core's memory. */
export function copied(values: Float32Array | Uint32Array, workspace: Workspace): number {
  const { address, data } = workspace.block(1, Math.ceil(values.length / 2));
  new Uint32Array(data.buffer, address, values.length).set(new Uint32Array(values.buffer));
  return address;
}
