import type { Featurizer, Preprocessor, PreprocessorOptions, Scaling } from "@matgpr/data";
import { defaultKernel, type Kernel, labeller, withVariance } from "@matgpr/kernels";
import type { Process } from "../engine/process.ts";
import type { PartContext } from "../parts/part.ts";
import { totalNoise } from "../parts/total-noise.ts";
import type { ModelSpec } from "./spec.ts";
import { allowForUntried } from "./untried.ts";

/** The values that the mean and the noise need for each row. */
export const auxiliaryFeaturizers = ({ mean, noise }: ModelSpec): Featurizer[] =>
  [mean, ...noise].flatMap((part) => part.auxiliary?.() ?? []);

export function preprocessorOptions(spec: ModelSpec): PreprocessorOptions {
  const { missing, imputationStrategy, skipInvalid, scaleInputs } = spec;
  return {
    missing,
    imputationStrategy,
    skipInvalid,
    scaler: scaleInputs === false ? "none" : "standard",
    auxiliary: auxiliaryFeaturizers(spec).length,
  };
}

/**
 * One process for each of a model's kernels. Targets stay in the user's units throughout;
 * their scale enters through each parameter's start, bounds and prior.
 */
export function bindProcesses(
  spec: ModelSpec,
  { features, inputs, constants }: Preprocessor,
  target: Scaling,
): { kernels: readonly Kernel[]; processes: Process[] } {
  const context: PartContext = {
    columns: inputs,
    auxiliary: features.slice(inputs.length),
    target,
    variance: target.scale ** 2,
    label: labeller(),
  };
  const kernels = spec.kernel ?? [defaultKernel(inputs)];
  const processes = kernels.map((kernel) => ({
    kernel: allowForUntried(withVariance(kernel).bind(context), constants),
    mean: spec.mean.bind(context),
    noise: totalNoise(spec.noise.map((noise) => noise.bind(context))),
  }));
  return { kernels, processes };
}
