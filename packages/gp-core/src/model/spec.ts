// A model's options: checking them, filling in defaults, and reading them from JSON.
import {
  type FeatureChoice,
  type Featurizer,
  IMPUTATION_STRATEGIES,
  type ImputationStrategy,
  MISSING_POLICIES,
  type MissingPolicy,
  type Recognizer,
  type RowPolicy,
} from "@matgpr/data";
import { type Kernel, namedKernel } from "@matgpr/kernels";
import { partWith, type Revivers, revive, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { SearchOptions } from "../optimize/search.ts";
import { constantMean } from "../parts/constant-mean.ts";
import { learnedNoise } from "../parts/learned-noise.ts";
import type { Mean, Noise } from "../parts/part.ts";
import type { Parts } from "../parts/revivers.ts";

export interface ModelOptions extends FeatureChoice, RowPolicy, SearchOptions {
  /** The column to predict. Only a model for plain matrices can do without. */
  readonly target?: string;
  /** Each term without a variance gets one. Several kernels are fitted apart, and their predictions averaged. */
  readonly kernel?: Kernel | readonly Kernel[];
  readonly mean?: Mean;
  /** The variances of several add up. */
  readonly noise?: Noise | readonly Noise[];
  readonly imputationStrategy?: ImputationStrategy;
  /** With false, kernels see inputs as they are rather than standardised. */
  readonly scaleInputs?: boolean;
}

/** Options with their defaults filled in. */
export interface ModelSpec extends ModelOptions {
  readonly target: string;
  /** Until a fit has chosen the default for its features, there may be none. */
  readonly kernel?: readonly Kernel[];
  readonly mean: Mean;
  readonly noise: readonly Noise[];
  readonly missing: MissingPolicy;
  readonly imputationStrategy: ImputationStrategy;
}

function oneOrMore<Part>(method: string, example: string): z.ZodMiniType<Part | Part[]> {
  const one = partWith<Part>(method, example);
  return z.union(
    [one, z.array(one).check(z.minLength(1))],
    `expected ${example}, or a list of them`,
  );
}

const count = z.optional(z.int().check(z.nonnegative()));
const optionsSchema = z.strictObject({
  target: z.optional(z.string()),
  features: z.optional(
    z.array(
      z.union(
        [z.string(), partWith<Featurizer>("fit", "a featurizer")],
        "expected a column name or a featurizer",
      ),
    ),
  ),
  useOtherColumns: z.optional(z.boolean()),
  ignore: z.optional(z.array(z.string())),
  kernel: z.optional(oneOrMore<Kernel>("bind", "a kernel, such as matern()")),
  mean: z.optional(partWith<Mean>("bind", "a mean, such as constantMean()")),
  noise: z.optional(oneOrMore<Noise>("bind", "a noise, such as learnedNoise()")),
  missing: z.optional(z.enum(MISSING_POLICIES)),
  imputationStrategy: z.optional(z.enum(IMPUTATION_STRATEGIES)),
  skipInvalid: z.optional(z.boolean()),
  recognize: z.optional(
    z.custom<Recognizer>((value) => typeof value === "function", "expected a function"),
  ),
  scaleInputs: z.optional(z.boolean()),
  restarts: count,
  maxIterations: count,
  tolerance: z.optional(z.number().check(z.positive())),
  seed: count,
});

export function completeSpec(options: ModelOptions): ModelSpec {
  const checked = validate(optionsSchema, options, "The model");
  const { target = "target", kernel, mean = constantMean(), noise = learnedNoise() } = checked;
  const { missing = "error", imputationStrategy = "median" } = checked;
  return Object.freeze({
    ...checked,
    target,
    kernel: kernel && [kernel].flat(),
    mean,
    noise: [noise].flat(),
    missing,
    imputationStrategy,
  });
}

/** Options from their JSON, in which each part is `{ kind, ...options }` and a feature or the kernel may be a name. */
export function reviveOptions(json: unknown, parts: Parts): ModelOptions {
  const schema = z.looseObject({ features: z.optional(z.array(z.unknown())) });
  const { features, kernel, mean, noise, ...rest } = validate(schema, json, "The model");
  const all = <Part>(
    listed: unknown,
    revivers: Revivers<Part>,
    family: string,
  ): Part[] | undefined =>
    listed === undefined ? undefined : [listed].flat().map((one) => revive(one, revivers, family));
  return {
    ...rest,
    features: features?.map((one) =>
      typeof one === "string" ? one : revive(one, parts.featurizers, "featurizer"),
    ),
    kernel: typeof kernel === "string" ? namedKernel(kernel) : all(kernel, parts.kernels, "kernel"),
    mean: mean === undefined ? undefined : revive(mean, parts.means, "mean"),
    noise: all(noise, parts.noises, "noise"),
  };
}
