import { addScaled, partWith, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { derivativeOf } from "./derivative.ts";
import { kernelForm } from "./form.ts";
import type { BoundKernel, Kernel, KernelContext } from "./kernel.ts";
import {
  type Parameter,
  type ParameterOptions,
  positiveOptions,
  positiveParameter,
} from "./parameter.ts";

export interface VarianceOptions {
  /** In the target's units, squared. */
  readonly variance?: ParameterOptions;
}

/** variance · k */
export function scaled(kernel: Kernel, options: VarianceOptions = {}): Kernel {
  return withOwnVariance({ kind: "scaled", kernel: checkKernel(kernel) }, options, (context) =>
    kernel.bind(context),
  );
}

/** The kernel with a variance on every term that lacks one, so that it can match a target of any size. */
export function withVariance(kernel: Kernel): Kernel {
  return kernel.withVariance?.() ?? scaled(kernel);
}

export function checkKernel(kernel: Kernel): Kernel {
  return validate(partWith<Kernel>("bind", "a kernel, such as matern()"), kernel, "The kernel");
}

/** A kernel with the JSON `fields` that is a learned variance times `shape`. */
export function withOwnVariance<Fields extends { kind: string }>(
  fields: Fields,
  options: VarianceOptions,
  shape: (context: KernelContext) => BoundKernel,
): Kernel {
  const schema = z.strictObject({ variance: z.optional(positiveOptions) });
  const checked = validate(schema, options, `The ${fields.kind} kernel`);
  const kernel: Kernel = Object.freeze({
    ...fields,
    ...checked,
    withVariance: () => kernel,
    bind: (context: KernelContext) =>
      bindScaled(shape({ ...context, variance: 1 }), checked, context),
  });
  return kernel;
}

function bindScaled(
  inner: BoundKernel,
  { variance }: VarianceOptions,
  context: KernelContext,
): BoundKernel {
  const median = context.variance;
  const defaults = { prior: { median, spread: 5 }, lower: median / 1e8, upper: median * 1e5 };
  return times(
    positiveParameter(context.label(`${inner.label}.variance`), defaults, variance),
    inner,
  );
}

function times(variance: Parameter, inner: BoundKernel): BoundKernel {
  return {
    label: inner.label,
    parameters: [variance, ...inner.parameters],
    differentiate: (along) => times(variance, derivativeOf(inner, along)),
    form: (values, observed) => ({
      kind: "scaled",
      factor: values[0],
      inner: kernelForm(inner, values.subarray(1), observed),
    }),
    add: (tile, values, scale, out) => inner.add(tile, values.subarray(1), scale * values[0], out),
    addVariances: (points, values, scale, out) =>
      inner.addVariances(points, values.subarray(1), scale * values[0], out),
    weigh(tile, values, scale, weights, slopes) {
      const sums = inner.weigh(
        tile,
        values.subarray(1),
        scale * values[0],
        weights,
        slopes.rowRange(1, slopes.rows),
      );
      addScaled(slopes.row(0), scale, sums);
      return addScaled(new Float64Array(sums.length), values[0], sums);
    },
  };
}

/** factor · K, with no further parameter. */
export const multiplied = (inner: BoundKernel, factor: number): BoundKernel => ({
  label: inner.label,
  parameters: inner.parameters,
  differentiate: (along) => multiplied(derivativeOf(inner, along), factor),
  form: (values, observed) => ({
    kind: "scaled",
    factor,
    inner: kernelForm(inner, values, observed),
  }),
  add: (tile, values, scale, out) => inner.add(tile, values, scale * factor, out),
  addVariances: (points, values, scale, out) =>
    inner.addVariances(points, values, scale * factor, out),
  weigh: (tile, values, scale, weights, slopes) =>
    inner.weigh(tile, values, scale * factor, weights, slopes).map((sum) => factor * sum),
});
