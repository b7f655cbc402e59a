import { vanishing } from "./derivative.ts";
import { addUnitVariances, type Kernel } from "./kernel.ts";
import { type VarianceOptions, withOwnVariance } from "./scaled.ts";

/**
 * White: k = variance between an observation and itself, and 0 between any two others.
 * It is part of the latent function, though not of its slopes. For measurement error, use the model's noise.
 */
export function white(options: VarianceOptions = {}): Kernel {
  return withOwnVariance({ kind: "white" }, options, (context) => ({
    label: context.label("white"),
    parameters: [],
    differentiate: () => vanishing({ label: "white", parameters: [] }),
    addVariances: addUnitVariances,
    add({ diagonal }, _values, scale, out) {
      if (diagonal === undefined) return;
      for (let i = 0; i < out.rows; i++) out.data[out.diagonalAt(i) + diagonal] += scale;
    },
    weigh: ({ diagonal }, _values, _scale, weights) =>
      new Float64Array(weights.rows).map((_, i) =>
        diagonal === undefined ? 0 : weights.data[weights.diagonalAt(i) + diagonal],
      ),
  }));
}
