import { addScaled, checkCount } from "@matgpr/linalg";
import { derivativeOf } from "./derivative.ts";
import { kernelForm } from "./form.ts";
import type { BoundKernel, Kernel, KernelContext } from "./kernel.ts";
import { divideAmong } from "./parameter.ts";
import { checkKernel, withVariance } from "./scaled.ts";

/** k₁ + k₂ + …: the property is a sum of independent effects. */
export function sum(...terms: Kernel[]): Kernel {
  checkCount("The number of terms in a sum", terms.length, 1);
  const kernel: Kernel = Object.freeze({
    kind: "sum",
    terms: Object.freeze(terms.map(checkKernel)),
    bind: (context: KernelContext) => bind(terms, context),
    withVariance() {
      const scaledTerms = terms.map(withVariance);
      return scaledTerms.every((term, index) => term === terms[index])
        ? kernel
        : sum(...scaledTerms);
    },
  });
  return kernel;
}

function bind(kernels: readonly Kernel[], context: KernelContext): BoundKernel {
  const terms = kernels.map((term) =>
    term.bind({ ...context, variance: context.variance / kernels.length }),
  );
  return bindSum(context.label("sum"), terms);
}

function bindSum(label: string, terms: readonly BoundKernel[]): BoundKernel {
  return {
    label,
    parameters: terms.flatMap(({ parameters }) => parameters),
    differentiate: (along) =>
      bindSum(
        label,
        terms.map((term) => derivativeOf(term, along)),
      ),
    form: (values, observed) => ({
      kind: "sum",
      parts: divideAmong(terms, values).map((own, index) =>
        kernelForm(terms[index], own, observed),
      ),
    }),
    add(tile, values, scale, out) {
      divideAmong(terms, values).forEach((own, index) => terms[index].add(tile, own, scale, out));
    },
    addVariances(points, values, scale, out) {
      divideAmong(terms, values).forEach((own, index) =>
        terms[index].addVariances(points, own, scale, out),
      );
    },
    weigh(tile, values, scale, weights, slopes) {
      const ownSlopes = divideAmong(terms, slopes);
      return divideAmong(terms, values)
        .map((own, index) => terms[index].weigh(tile, own, scale, weights, ownSlopes[index]))
        .reduce((sums, more) => addScaled(sums, 1, more));
    },
  };
}
