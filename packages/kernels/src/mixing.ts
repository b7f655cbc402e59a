// What the kernels over tasks and over fidelities share: K((x, a), (x′, b)) = Σₜ Bₜ[a, b] kₜ(x, x′)
// for outputs a and b. See Álvarez, Rosasco & Lawrence (2012), "Kernels for vector-valued functions", eq. 21.
import { addScaled } from "@matgpr/linalg";
import { derivativeOf } from "./derivative.ts";
import type { BoundKernel } from "./kernel.ts";
import { divideAmong, type Parameter } from "./parameter.ts";
import { crossing, pairsOf, type Run, rowsOf, runsOf, weighRows } from "./roles.ts";
import type { Tile } from "./tile.ts";

/** One entry of a B, with its derivative in each of the mixing's parameters. */
export interface Coupling {
  readonly weight: number;
  readonly slopes: ArrayLike<number>;
}

export interface Mixing {
  readonly parameters: readonly Parameter[];
  /** Nothing where the entry is 0 whatever the values are. */
  couple(values: Float64Array, term: number, a: number, b: number): Coupling | undefined;
}

export function bindMixing(
  label: string,
  mixing: Mixing,
  terms: readonly BoundKernel[],
): BoundKernel {
  const owners = [mixing, ...terms];

  /** Visits each term that couples two runs of outputs. */
  function eachTerm(
    values: Float64Array,
    [left, right]: readonly [Run, Run],
    visit: (term: number, own: Float64Array, coupling: Coupling) => void,
  ): void {
    const [mixed, ...own] = divideAmong(owners, values);
    own.forEach((termValues, term) => {
      const coupling = mixing.couple(mixed, term, left.value, right.value);
      if (coupling) visit(term, termValues, coupling);
    });
  }

  return {
    label,
    parameters: owners.flatMap(({ parameters }) => parameters),
    differentiate: (along) =>
      bindMixing(
        label,
        mixing,
        terms.map((term) => derivativeOf(term, along)),
      ),

    add(tile, values, scale, out) {
      for (const pair of pairsOfRuns(tile)) {
        eachTerm(values, pair, (term, own, { weight }) =>
          terms[term].add(tile.part(...pair), own, scale * weight, crossing(out, ...pair)),
        );
      }
    },

    addVariances(points, values, scale, out) {
      for (const run of runsOf(points, "output")) {
        const variances = out.subarray(run.start, run.end);
        eachTerm(values, [run, run], (term, own, { weight }) =>
          terms[term].addVariances(rowsOf(points, run), own, scale * weight, variances),
        );
      }
    },

    weigh(tile, values, scale, weights, slopes) {
      const sums = new Float64Array(weights.rows);
      for (const pair of pairsOfRuns(tile)) {
        const [part, weighted] = [tile.part(...pair), crossing(weights, ...pair)];
        weighRows(pair[0], sums, slopes, (someSums, someSlopes) => {
          const [mixed, ...ofTerms] = divideAmong(owners, someSlopes);
          eachTerm(values, pair, (term, own, { weight, slopes: rates }) => {
            const termSums = terms[term].weigh(part, own, scale * weight, weighted, ofTerms[term]);
            addScaled(someSums, weight, termSums);
            for (let p = 0; p < mixed.rows; p++)
              if (rates[p] !== 0) addScaled(mixed.row(p), scale * rates[p], termSums);
          });
        });
      }
      return sums;
    },
  };
}

const pairsOfRuns = ({ left, right }: Tile): [Run, Run][] =>
  pairsOf(runsOf(left, "output"), runsOf(right, "output"));
