import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { Inputs } from "./inputs.ts";
import { bindIsotropic, isotropicFields, spaceOf } from "./isotropic.ts";
import type { BoundKernel, Kernel, KernelContext } from "./kernel.ts";
import { typicalLengthscale } from "./lengthscales.ts";
import type { ParameterOptions } from "./parameter.ts";

export interface LaplacianOptions {
  /** In standard deviations of the inputs. */
  readonly lengthscale?: ParameterOptions;
}

/**
 * Laplacian: k = exp(−Σ |xᵢ − x′ᵢ| / lengthscale).
 * Suits properties with kinks and steps along single inputs, as a tree ensemble does.
 */
export function laplacian(options: LaplacianOptions = {}): Kernel {
  const checked = validate(
    z.strictObject({ lengthscale: isotropicFields.lengthscale }),
    options,
    "The Laplacian kernel",
  );
  return Object.freeze({
    kind: "laplacian",
    ...checked,
    bind(context: KernelContext): BoundKernel {
      const inputs = new Inputs(context);
      return bindIsotropic(
        context.label("laplacian"),
        checked,
        typicalLengthscale("l1", inputs),
        spaceOf(inputs, `laplacian ${inputs.columns.map(({ index }) => index)}`),
      );
    },
  });
}
