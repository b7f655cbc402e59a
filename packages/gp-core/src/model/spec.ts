// A model's options: checking them and filling in defaults.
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
import type { Kernel } from "@matgpr/kernels";
import { MatgprError, partWith, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { SearchOptions } from "../optimize/search.ts";
import type { Constraint, Mean, Noise, Transform } from "../parts/part.ts";
import { inducingOption } from "../sparse/size.ts";
import { type ByOutput, checkByOutput } from "./by-output.ts";
import { checkFidelity, type Fidelity, fidelitySchema } from "./fidelity.ts";

export interface ModelOptions extends FeatureChoice, RowPolicy, SearchOptions {
  /** The column to predict, or several to learn together. Only a model for plain matrices can do without. */
  readonly target?: string | readonly string[];
  /** Each term without a variance gets one. Several kernels are fitted apart, and their predictions averaged. */
  readonly kernel?: Kernel | readonly Kernel[];
  /** Several add up, on the latent scale. */
  readonly mean?: ByOutput<Mean | readonly Mean[]>;
  /** The variances of several add up. */
  readonly noise?: ByOutput<Noise | readonly Noise[]>;
  /** A transform or a preset's name. A physics residual is a mean, and is added to the others. */
  readonly transform?: ByOutput<Transform | Mean | string>;
  readonly constraints?: readonly Constraint[];
  /** How many factors several targets share. */
  readonly taskRank?: number;
  /** Says which rows come from cheaper sources, for co-kriging. */
  readonly fidelity?: Fidelity;
  /** For what each level of fidelity adds to the one below. */
  readonly correctionKernel?: Kernel;
  readonly imputationStrategy?: ImputationStrategy;
  /** With false, kernels see inputs as they are rather than standardised. */
  readonly scaleInputs?: boolean;
  /** How many to use on any table with more distinct rows; false for none. By default they are used above 5,000. */
  readonly inducingPoints?: number | false;
}

/** Options that have been checked, with the defaults that need no data. */
export interface ModelSpec extends ModelOptions {
  readonly target: string | readonly string[];
  /** Until a fit has chosen the default for its features, there may be none. */
  readonly kernel?: readonly Kernel[];
  readonly missing: MissingPolicy;
  readonly imputationStrategy: ImputationStrategy;
}

export const targetsOf = ({ target }: Pick<ModelSpec, "target">): string[] => [target].flat();

const MOST_TARGETS = 64;

function oneOrMore<Part>(method: string, example: string): z.ZodMiniType<Part | Part[]> {
  const one = partWith<Part>(method, example);
  return z.union(
    [one, z.array(one).check(z.minLength(1))],
    `expected ${example}, or a list of them`,
  );
}

const byOutput = <Value>(
  one: z.ZodMiniType<Value>,
  example: string,
): z.ZodMiniType<ByOutput<Value>> =>
  z.union(
    [one, z.record(z.string(), one)],
    `expected ${example}; or an object of those, by target`,
  );

const count = z.optional(z.int().check(z.nonnegative()));
const optionsSchema = z.strictObject({
  target: z.optional(
    z.union(
      [z.string(), z.array(z.string()).check(z.minLength(1), z.maxLength(MOST_TARGETS))],
      `expected a column name, or a list of 1 to ${MOST_TARGETS}`,
    ),
  ),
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
  mean: z.optional(
    byOutput(oneOrMore<Mean>("bind", "a mean"), "a mean, such as constantMean(), or a list"),
  ),
  noise: z.optional(
    byOutput(oneOrMore<Noise>("bind", "a noise"), "a noise, such as learnedNoise(), or a list"),
  ),
  transform: z.optional(
    byOutput(
      z.union([
        z.string(),
        partWith<Transform>("learn", "a transform"),
        partWith<Mean>("bind", "a mean"),
      ]),
      "a transform, such as logTransform(), or a preset's name",
    ),
  ),
  constraints: z.optional(
    z.array(
      z.custom<Constraint>(
        (one) => typeof (one as Constraint)?.kind === "string",
        "expected a constraint",
      ),
    ),
  ),
  taskRank: z.optional(z.int().check(z.positive())),
  fidelity: z.optional(fidelitySchema),
  correctionKernel: z.optional(partWith<Kernel>("bind", "a kernel, such as matern()")),
  missing: z.optional(z.enum(MISSING_POLICIES)),
  imputationStrategy: z.optional(z.enum(IMPUTATION_STRATEGIES)),
  skipInvalid: z.optional(z.boolean()),
  recognize: z.optional(
    z.custom<Recognizer>((value) => typeof value === "function", "expected a function"),
  ),
  scaleInputs: z.optional(z.boolean()),
  inducingPoints: z.optional(inducingOption),
  restarts: count,
  maxIterations: count,
  tolerance: z.optional(z.number().check(z.positive())),
  seed: count,
});

export function completeSpec(options: ModelOptions): ModelSpec {
  const checked = validate(optionsSchema, options, "The model");
  const { target = "target", kernel, missing = "error", imputationStrategy = "median" } = checked;
  const spec = {
    ...checked,
    target,
    kernel: kernel && [kernel].flat(),
    missing,
    imputationStrategy,
  };
  const targets = targetsOf(spec);
  const twice = targets.find((name, index) => targets.indexOf(name) < index);
  if (twice !== undefined)
    throw new MatgprError(`Target "${twice}" is given twice. Name each target once.`, {
      code: "duplicate-column",
      column: twice,
    });
  if (spec.fidelity) checkFidelity(spec.fidelity);
  checkByOutput(spec, [
    ...targets,
    ...(spec.fidelity?.levels ?? [spec.fidelity?.target ?? []].flat()),
  ]);
  return Object.freeze(spec);
}
