import {
  addScaled,
  type Block,
  blocks,
  checkCount,
  type Workspace,
  withWorkspace,
} from "@matgpr/linalg";
import { derivativeOf } from "./derivative.ts";
import { kernelForm } from "./form.ts";
import type { BoundKernel, Kernel, KernelContext } from "./kernel.ts";
import { divideAmong } from "./parameter.ts";
import { checkKernel, scaled, withVariance } from "./scaled.ts";
import type { Tile } from "./tile.ts";

/** k₁ · k₂ · …: two points are alike only if every factor finds them alike. */
export function product(...factors: Kernel[]): Kernel {
  checkCount("The number of factors in a product", factors.length, 1);
  // One factor carries the target's units; any other variance is a pure number.
  const carrier = factors.map(checkKernel).findIndex((factor) => withVariance(factor) === factor);
  const kernel: Kernel = Object.freeze({
    kind: "product",
    factors: Object.freeze(factors),
    withVariance: () => (carrier < 0 ? scaled(kernel) : kernel),
    bind(context: KernelContext) {
      const label = context.label("product");
      return factors
        .map((factor, index) =>
          factor.bind(index === carrier ? context : { ...context, variance: 1 }),
        )
        .reduce((first, second) => bindPair(label, [first, second]));
    },
  });
  return kernel;
}

function bindPair(label: string, pair: readonly [BoundKernel, BoundKernel]): BoundKernel {
  function evaluate(tile: Tile, values: Float64Array, workspace: Workspace): Block[] {
    return divideAmong(pair, values).map((own, index) => {
      const block = blocks.clear(tile.block(workspace));
      pair[index].add(tile, own, 1, block);
      return block;
    });
  }

  return {
    label,
    parameters: pair.flatMap(({ parameters }) => parameters),
    form: (values, observed) => ({
      kind: "product",
      parts: divideAmong(pair, values).map((own, index) => kernelForm(pair[index], own, observed)),
    }),

    // Product rule: each of the derivatives falls on one factor or on the other.
    differentiate: ({ left, right }) =>
      (left ? [[left], [undefined, left]] : [[]])
        .flatMap((lefts) =>
          (right ? [[right], [undefined, right]] : [[]]).map((rights) =>
            bindPair(label, [
              derivativeOf(pair[0], { left: lefts[0], right: rights[0] }),
              derivativeOf(pair[1], { left: lefts[1], right: rights[1] }),
            ]),
          ),
        )
        .reduce(plus),

    add: (tile, values, scale, out) =>
      withWorkspace((workspace) => {
        const [first, second] = evaluate(tile, values, workspace);
        blocks.addElementProducts(first, second, out, scale);
      }),

    addVariances(points, values, scale, out) {
      const [first, second] = divideAmong(pair, values).map((own, index) => {
        const variances = new Float64Array(out.length);
        pair[index].addVariances(points, own, 1, variances);
        return variances;
      });
      for (let i = 0; i < out.length; i++) out[i] += scale * first[i] * second[i];
    },

    // Product rule: each factor sees the weights times the other factor.
    weigh: (tile, values, scale, weights, slopes) =>
      withWorkspace((workspace) => {
        const others = evaluate(tile, values, workspace).reverse();
        const ownSlopes = divideAmong(pair, slopes);
        const weighted = tile.block(workspace);
        return divideAmong(pair, values).map((own, index) => {
          blocks.addElementProducts(weights, others[index], blocks.clear(weighted));
          return pair[index].weigh(tile, own, scale, weighted, ownSlopes[index]);
        })[0];
      }),
  };
}

/** The sum of two kernels that have all their parameters in common. */
function plus(first: BoundKernel, second: BoundKernel): BoundKernel {
  return {
    label: first.label,
    parameters: first.parameters,
    add: (...given) => [first, second].forEach((term) => term.add(...given)),
    addVariances: (...given) => [first, second].forEach((term) => term.addVariances(...given)),
    weigh: (...given) => addScaled(first.weigh(...given), 1, second.weigh(...given)),
  };
}
