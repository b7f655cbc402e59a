import { type ParameterOptions, positiveOptions, positiveParameter } from "@matgpr/kernels";
import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { PointFunction } from "../engine/process.ts";
import type { Noise, PartContext } from "./part.ts";

export interface LearnedNoiseOptions {
  /** In the target's units. */
  readonly std?: ParameterOptions;
}

/** One noise level for all rows, learned from the data. */
export function learnedNoise(options: LearnedNoiseOptions = {}): Noise {
  const { std } = validate(
    z.strictObject({ std: z.optional(positiveOptions) }),
    options,
    "The learned noise",
  );
  return Object.freeze({
    kind: "learned",
    std,
    bind({ target: { scale }, label }: PartContext): PointFunction {
      const defaults = {
        prior: { median: 0.25 * scale, spread: 1 },
        lower: 1e-4 * scale,
        upper: 10 * scale,
      };
      return {
        parameters: [positiveParameter(`${label("noise")}.std`, defaults, std)],
        evaluate: ({ rows }, values) => new Float64Array(rows).fill(values[0] ** 2),
        slopes: ({ rows }, values) => [new Float64Array(rows).fill(2 * values[0])],
      };
    },
  });
}
