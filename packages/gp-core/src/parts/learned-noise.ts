import { type ParameterOptions, positiveOptions, positiveParameter } from "@matgpr/kernels";
import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { BoundNoise } from "../engine/process.ts";
import { sumOfNoises } from "./combine.ts";
import { fitGrowth } from "./growth.ts";
import type { Noise, NoiseContext, PartContext } from "./part.ts";

export interface LearnedNoiseOptions {
  /** In the target's units, or under a transform in the latent ones. */
  readonly std?: ParameterOptions;
  /** One level for all targets and fidelities, as a share of each one's spread; `std` is then that share. */
  readonly shared?: boolean;
  /** A further term in proportion to the mean: 0.05 starts it at 5%. By default there is one
   * if an equation's values vary by factors, or its residuals grow with them. */
  readonly relative?: ParameterOptions | false;
}

const schema = z.strictObject({
  std: z.optional(positiveOptions),
  shared: z.optional(z.boolean()),
  relative: z.optional(z.union([z.literal(false), positiveOptions])),
});

/**
 * Noise of a learned size: variance = std² + (relative · mean)².
 * @see Rocke & Lorenzato (1995), "A two-component model for measurement error in analytical chemistry"
 */
export function learnedNoise(options: LearnedNoiseOptions = {}): Noise {
  const checked = validate(schema, options, "The learned noise");
  const { std, shared, relative } = checked;
  const noise: Noise = Object.freeze({
    kind: "learned",
    ...checked,
    isEstimated: () => [std, relative].every((one) => typeof one !== "object" || !("fixed" in one)),
    initialize({ expected, targets, link }: NoiseContext): Noise {
      const isOpen =
        expected && !link && [std, shared, relative].every((stated) => stated === undefined);
      const found = isOpen && proportionalNoise(targets, expected);
      return found ? learnedNoise(found) : noise;
    },
    bind({ target: { scale }, label }: PartContext): BoundNoise {
      const name = label("noise");
      const [unit, size] = shared ? [scale, 1] : [1, scale];
      const defaults = {
        prior: { median: 0.25 * size, spread: 1 },
        lower: 1e-4 * size,
        upper: 10 * size,
      };
      const constant: BoundNoise = {
        parameters: [
          {
            ...positiveParameter(`${name}.${shared ? "share" : "std"}`, defaults, std),
            common: shared,
          },
        ],
        evaluate: ({ rows }, [value]) => new Float64Array(rows).fill((unit * value) ** 2),
        slopes: ({ rows }, [value]) => [new Float64Array(rows).fill(2 * unit * unit * value)],
      };
      if (!relative) return constant;
      const vague = { prior: { median: 0.05, spread: 3 }, lower: 1e-8, upper: 10 };
      const proportional: BoundNoise = {
        parameters: [positiveParameter(`${name}.relative`, vague, relative)],
        evaluate: (_points, [value], { expected }) => expected.map((mean) => (value * mean) ** 2),
        slopes: (_points, [value], { expected }) => [
          expected.map((mean) => 2 * value * mean * mean),
        ],
      };
      return sumOfNoises([constant, proportional]);
    },
  });
  return noise;
}

/** Residuals can hide a proportional term: a fit passes close to the few largest values, whatever their noise. */
function variesByFactors(values: Float64Array): boolean {
  const least = values.reduce((a, b) => Math.min(a, b));
  return least > 0 && values.some((value) => value > 2 * least);
}

/** Starts for both terms, if together they may describe the residuals better than a constant does. */
function proportionalNoise(
  targets: Float64Array,
  expected: Float64Array,
): LearnedNoiseOptions | undefined {
  const growth = fitGrowth(targets, expected);
  if (!growth || !(growth.isClear || variesByFactors(expected))) return undefined;
  const { floor, size, typical } = growth;
  return {
    std: { prior: { median: Math.sqrt(size * floor), spread: 2 } },
    relative: Math.sqrt(size / typical),
  };
}
