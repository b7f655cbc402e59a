import { type Decay, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { bindEuclidean } from "./euclidean.ts";
import type { Kernel, KernelContext } from "./kernel.ts";
import { type LengthscaleOptions, lengthscaleFields } from "./lengthscales.ts";

export interface MaternOptions extends LengthscaleOptions {
  /** Smoothness: functions are continuous at 0.5, and once or twice differentiable at 1.5 and 2.5. */
  readonly nu?: 0.5 | 1.5 | 2.5;
}

const POLYNOMIALS = { 0.5: [1, 0, 0], 1.5: [1, 1, 0], 2.5: [1, 1, 1 / 3] } as const;

/**
 * Matérn: k = p(s) exp(−s) with s = √(2ν) · distance / lengthscale, where p is
 * 1 for ν = 1/2, 1 + s for ν = 3/2, and 1 + s + s²/3 for ν = 5/2.
 * @see Rasmussen & Williams (2006), eq. 4.17
 */
export function matern(options: MaternOptions = {}): Kernel {
  const schema = z.strictObject({
    nu: z.optional(z.literal([0.5, 1.5, 2.5])),
    ...lengthscaleFields,
  });
  const { nu = 2.5, ...lengthscales } = validate(schema, options, "The Matérn kernel");
  const decay: Decay = { rate: Math.sqrt(2 * nu), root: true, polynomial: POLYNOMIALS[nu] };
  return Object.freeze({
    kind: "matern",
    nu,
    ...lengthscales,
    bind: (context: KernelContext) => bindEuclidean("matern", decay, lengthscales, context),
  });
}
