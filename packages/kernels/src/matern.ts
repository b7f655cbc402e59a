import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { bindEuclidean, type Shape } from "./euclidean.ts";
import type { Kernel, KernelContext } from "./kernel.ts";
import { type LengthscaleOptions, lengthscaleFields } from "./lengthscales.ts";

export interface MaternOptions extends LengthscaleOptions {
  /** Smoothness: functions are continuous at 0.5, and once or twice differentiable at 1.5 and 2.5. */
  readonly nu?: 0.5 | 1.5 | 2.5;
}

/** 1/s, but 0 where the points coincide. */
const over = (s: number): number => (s > 1e-50 ? 1 / s : 0);

const SHAPES: Readonly<Record<number, Pick<Shape, "polynomial" | "profile">>> = {
  0.5: { polynomial: [1, 0, 0] },
  1.5: {
    polynomial: [1, 1, 0],
    profile(d) {
      const s = Math.sqrt(3 * d);
      const e = Math.exp(-s);
      return [(-3 / 2) * e, (9 / 4) * e * over(s), (-27 / 8) * (1 + s) * e * over(s) ** 3];
    },
  },
  2.5: {
    polynomial: [1, 1, 1 / 3],
    profile(d) {
      const s = Math.sqrt(5 * d);
      const e = Math.exp(-s);
      return [(-5 / 6) * (1 + s) * e, (25 / 12) * e, (-125 / 24) * e * over(s)];
    },
  },
};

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
  const shape: Shape = { rate: Math.sqrt(2 * nu), root: true, ...SHAPES[nu] };
  return Object.freeze({
    kind: "matern",
    nu,
    ...lengthscales,
    bind: (context: KernelContext) => bindEuclidean("matern", shape, lengthscales, context),
  });
}
