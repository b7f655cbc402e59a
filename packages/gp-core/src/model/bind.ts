import { labeller, withVariance } from "@matgpr/kernels";
import type { Process } from "../engine/process.ts";
import type { PartContext, Scaling } from "../parts/part.ts";
import { totalNoise } from "../parts/total-noise.ts";
import type { Preprocessor } from "./preprocessor.ts";
import type { ModelSpec } from "./spec.ts";

/**
 * One process for each of a model's kernels. Targets stay in the user's units throughout;
 * their scale enters through each parameter's start, bounds and prior.
 */
export function bindProcesses(
  spec: ModelSpec,
  { columns, auxiliaryColumns }: Preprocessor,
  target: Scaling,
): Process[] {
  const context: PartContext = {
    columns,
    auxiliary: auxiliaryColumns,
    target,
    variance: target.scale ** 2,
    label: labeller(),
  };
  return spec.kernel.map((kernel) => ({
    kernel: withVariance(kernel).bind(context),
    mean: spec.mean.bind(context),
    noise: totalNoise(spec.noise.map((noise) => noise.bind(context))),
  }));
}
