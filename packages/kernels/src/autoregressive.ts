import { range } from "@matgpr/linalg";
import type { BoundKernel } from "./kernel.ts";
import { bindMixing } from "./mixing.ts";
import type { Parameter } from "./parameter.ts";

/**
 * Co-kriging: each level is ρ times the one below it plus an independent term, f_l = ρ_l f_{l−1} + δ_l.
 * So term t enters level l with the factor ρ_{t+1} ⋯ ρ_l, and no level below its own.
 * `rhos` has one parameter for each level but the first, task after task.
 * @see Kennedy & O'Hagan (2000), "Predicting the output from a complex computer code…", eq. 2
 */
export function bindAutoregressive(
  terms: readonly BoundKernel[],
  rhos: readonly Parameter[],
): BoundKernel {
  const levels = terms.length;
  /** The places among the values of the ρs between a term and an output. */
  const pathOf = (term: number, output: number): number[] =>
    range((output % levels) - term).map(
      (step) => Math.floor(output / levels) * (levels - 1) + term + step,
    );

  return bindMixing(
    "fidelity",
    {
      parameters: rhos,
      couple(values, term, a, b) {
        if (term > Math.min(a % levels, b % levels)) return undefined;
        const path = [...pathOf(term, a), ...pathOf(term, b)];
        const productWithout = (skipped?: number): number =>
          path.reduce(
            (product, place, step) => product * (step === skipped ? 1 : values[place]),
            1,
          );
        const slopes = new Float64Array(values.length);
        path.forEach((place, step) => (slopes[place] += productWithout(step)));
        return { weight: productWithout(), slopes };
      },
    },
    terms,
  );
}
