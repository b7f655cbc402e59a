import { total } from "@matgpr/linalg";
import { vanishing } from "./derivative.ts";
import { addUnitVariances, type Kernel } from "./kernel.ts";
import { type VarianceOptions, withOwnVariance } from "./scaled.ts";

/** Constant: k = variance. In a sum it is an unknown offset; in a product, a factor. */
export function constant(options: VarianceOptions = {}): Kernel {
  return withOwnVariance({ kind: "constant" }, options, (context) => ({
    label: context.label("constant"),
    parameters: [],
    differentiate: () => vanishing({ label: "constant", parameters: [] }),
    addVariances: addUnitVariances,
    add(_tile, _values, scale, { data, offset, rows, columns, stride }) {
      for (let i = 0, at = offset; i < rows; i++, at += stride) {
        for (let j = 0; j < columns; j++) data[at + j] += scale;
      }
    },
    weigh: (_tile, _values, _scale, weights) =>
      new Float64Array(weights.rows).map((_, i) => total(weights.row(i))),
  }));
}
