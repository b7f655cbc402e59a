import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { bindEuclidean, type Shape } from "./euclidean.ts";
import type { Kernel, KernelContext } from "./kernel.ts";
import { type LengthscaleOptions, lengthscaleFields } from "./lengthscales.ts";

const SHAPE: Shape = {
  rate: 1 / 2,
  root: false,
  polynomial: [1, 0, 0],
  profile(d) {
    const k = Math.exp(-d / 2);
    return [-k / 2, k / 4, -k / 8];
  },
};

/**
 * Radial basis function: k(r) = exp(−r² / 2), r = distance / lengthscale.
 * Suits properties that are very smooth.
 * @see Rasmussen & Williams (2006), eq. 4.9
 */
export function rbf(options: LengthscaleOptions = {}): Kernel {
  const checked = validate(z.strictObject(lengthscaleFields), options, "The RBF kernel");
  return Object.freeze({
    kind: "rbf",
    ...checked,
    bind: (context: KernelContext) => bindEuclidean("rbf", SHAPE, checked, context),
  });
}
