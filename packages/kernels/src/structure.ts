import { MatgprError, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { Inputs } from "./inputs.ts";
import { bindIsotropic, type IsotropicOptions, isotropicFields, spaceOf } from "./isotropic.ts";
import type { BoundKernel, Kernel, KernelContext } from "./kernel.ts";
import { typicalLengthscale } from "./lengthscales.ts";

export interface StructureKernelOptions extends IsotropicOptions {
  /** What each feature is divided by, by name. Any other is standardised. */
  readonly featureScales?: Readonly<Record<string, number>>;
}

/** A Gaussian ("l2", the default) or Laplacian ("l1") decay over descriptors of crystal geometry, on scales of your choice. */
export function structureKernel(options: StructureKernelOptions = {}): Kernel {
  const schema = z.strictObject({
    ...isotropicFields,
    featureScales: z.optional(z.record(z.string(), z.number().check(z.positive()))),
  });
  const { metric = "l2", ...rest } = validate(schema, options, "The structure kernel");
  return Object.freeze({
    kind: "structure",
    metric,
    ...rest,
    bind: (context: KernelContext) => bind({ metric, ...rest }, context),
  });
}

function bind(options: StructureKernelOptions, context: KernelContext): BoundKernel {
  const scales = new Map(Object.entries(options.featureScales ?? {}));
  const stray = [...scales.keys()].find(
    (name) => !context.columns.some((column) => column.name === name),
  );
  if (stray !== undefined) {
    throw new MatgprError(
      `A scale is given for "${stray}", which is not among the kernel's features. Correct the name.`,
      {
        code: "unknown-column",
        column: stray,
      },
    );
  }
  const inputs = new Inputs({
    columns: context.columns.map((column) => ({
      ...column,
      scale: scales.get(column.name) ?? column.scale,
    })),
  });
  const prior = typicalLengthscale(options.metric, inputs);
  return bindIsotropic(context.label("structure"), options, prior, spaceOf(inputs));
}
