import type { Preprocessor, PreprocessorOptions, Scaling } from "@matgpr/data";
import {
  defaultKernel,
  type InputColumn,
  type Kernel,
  labeller,
  withVariance,
} from "@matgpr/kernels";
import type { Process } from "../engine/process.ts";
import type { PartContext } from "../parts/part.ts";
import { totalNoise } from "../parts/total-noise.ts";
import type { ModelSpec } from "./spec.ts";

export function preprocessorOptions({
  missing,
  imputationStrategy,
  skipInvalid,
  scaleInputs,
}: ModelSpec): PreprocessorOptions {
  return {
    missing,
    imputationStrategy,
    skipInvalid,
    scaler: scaleInputs === false ? "none" : "standard",
  };
}

/** The columns that kernels measure, and after them those that the mean and the noise asked for. */
export function inputColumns(
  spec: ModelSpec,
  { encoders, features }: Preprocessor,
): { columns: InputColumn[]; auxiliary: InputColumn[] } {
  const asked = [spec.mean, ...spec.noise].flatMap((part) => part.auxiliary?.() ?? []).length;
  const count = encoders
    .slice(0, encoders.length - asked)
    .flatMap((encoder) => encoder.features()).length;
  const all = features.map((feature, index) => ({ ...feature, index }));
  return { columns: all.slice(0, count), auxiliary: all.slice(count) };
}

/**
 * One process for each of a model's kernels. Targets stay in the user's units throughout;
 * their scale enters through each parameter's start, bounds and prior.
 */
export function bindProcesses(
  spec: ModelSpec,
  preprocessor: Preprocessor,
  target: Scaling,
): { kernels: readonly Kernel[]; processes: Process[] } {
  const context: PartContext = {
    ...inputColumns(spec, preprocessor),
    target,
    variance: target.scale ** 2,
    label: labeller(),
  };
  const kernels = spec.kernel ?? [defaultKernel(context.columns)];
  const processes = kernels.map((kernel) => ({
    kernel: withVariance(kernel).bind(context),
    mean: spec.mean.bind(context),
    noise: totalNoise(spec.noise.map((noise) => noise.bind(context))),
  }));
  return { kernels, processes };
}
