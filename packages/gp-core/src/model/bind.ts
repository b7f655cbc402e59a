// From parts to a process. Targets are never rescaled: their size enters through each parameter's start, bounds and prior.
import type { Preprocessor, PreprocessorOptions, Scaling } from "@matgpr/data";
import {
  type BoundKernel,
  type InputColumn,
  type Kernel,
  labeller,
  modulated,
  ROLE_COLUMNS,
  roleColumn,
  withSlopes,
} from "@matgpr/kernels";
import { MatgprError, type Matrix } from "@matgpr/linalg";
import type { Link } from "../engine/link.ts";
import { type BoundMean, type BoundNoise, type Process } from "../engine/process.ts";
import { meanByOutput, noiseByOutput, sumOfMeans, sumOfNoises } from "../parts/combine.ts";
import { type Growth, varianceShape } from "../parts/growth.ts";
import { meanWithSlopes } from "../parts/mean-slopes.ts";
import type { Mean, Noise, PartContext } from "../parts/part.ts";
import { bindKernel } from "./bind-kernel.ts";
import type { Output } from "./by-output.ts";
import { type ModelSpec, targetsOf } from "./spec.ts";
import { allowForUntried } from "./untried.ts";

/** What a fit learns about one output before it searches for parameters. */
export interface LearnedOutput extends Output {
  readonly link?: Link;
  /** Of the latent targets. */
  readonly scaling: Scaling;
  /** The size of what the mean leaves unexplained. */
  readonly residualScale: number;
  readonly mean: readonly Mean[];
  /** If the process is a share of the mean rather than an amount: how its variance grows with the mean at these values. */
  readonly growth?: Growth & { readonly values: readonly number[] };
}

/** What all of a model's components share. */
export interface Setting {
  readonly spec: ModelSpec;
  readonly preprocessor: Preprocessor;
  readonly outputs: readonly LearnedOutput[];
}

/** How often each label has been handed out to earlier components. */
export type Labels = ReadonlyMap<string, number>;

export function preprocessorOptions(spec: ModelSpec, auxiliary: number): PreprocessorOptions {
  const { missing, imputationStrategy, skipInvalid, scaleInputs } = spec;
  const scaler = scaleInputs === false ? "none" : "standard";
  return { missing, imputationStrategy, skipInvalid, scaler, auxiliary, spare: ROLE_COLUMNS };
}

export function partContext(
  { features, inputs }: Preprocessor,
  target: Scaling,
  link?: Link,
  label = labeller(),
): PartContext {
  return {
    columns: inputs,
    auxiliary: features.slice(inputs.length),
    target,
    link,
    variance: target.scale ** 2,
    label,
    feature(name: string): InputColumn {
      const found = features.find((own) => own.name === name);
      if (found) return found;
      throw new MatgprError(
        `The model has no numeric feature "${name}". Add it to the features, or correct the name.`,
        {
          code: "unknown-column",
          column: name,
        },
      );
    },
  };
}

export const residualScaling = ({ scaling, residualScale }: LearnedOutput): Scaling => ({
  centre: scaling.centre,
  scale: residualScale,
});

/** The spread of the target at each point. A slope is in other units, so it gets Infinity, and does not count. */
export function scalesAt({ outputs }: Pick<Setting, "outputs">, points: Matrix): Float64Array {
  const along = points.column(roleColumn(points, "along"));
  return points
    .column(roleColumn(points, "output"))
    .map((output, point) => (along[point] === 0 ? outputs[output].scaling.scale : Infinity));
}

/** What tells an output's parameters from the others'. The only target at the target fidelity needs nothing. */
export function suffixOf(spec: ModelSpec, { target, level }: Output): string {
  return (
    (targetsOf(spec).length > 1 ? `.${target}` : "") +
    (level === spec.fidelity?.target ? "" : `.${level}`)
  );
}

/** `noises` holds a list for each output, and `sources` the same lists, bound. */
export function bindProcess(
  setting: Setting,
  kernel: Kernel,
  noises: readonly (readonly Noise[])[],
  earlier: Labels,
): { process: Process; labels: Labels; sources: BoundNoise[][] } {
  const { spec, preprocessor, outputs } = setting;
  const labels = new Map(earlier);
  // Each output counts from where earlier components stopped; its suffix keeps it apart from the others.
  const freshLabeller = (): PartContext["label"] => {
    const counts = new Map(earlier);
    const label = labeller(counts);
    return (name) => {
      const own = label(name);
      labels.set(name, Math.max(labels.get(name) ?? 0, counts.get(name) as number));
      return own;
    };
  };
  const contextOf = (output: LearnedOutput, scaling = residualScaling(output)): PartContext =>
    partContext(preprocessor, scaling, output.link, freshLabeller());

  const suffixes = outputs.map((output) => suffixOf(spec, output));
  const means = outputs.map((output) => {
    const context = contextOf(output, output.scaling);
    return sumOfMeans(output.mean.map((mean) => mean.bind(context)));
  });
  const sources = outputs.map((output, index) => {
    const context = contextOf(output);
    return noises[index].map((noise) => noise.bind(context));
  });
  const isFloat32 = outputs.some(({ mean }) => mean.some((term) => term.isFloat32));
  const process = {
    kernel: allowForUntried(
      withSlopes(
        growing(bindKernel(setting, kernel, contextOf), means[0], outputs[0].growth),
        preprocessor.features,
      ),
      preprocessor.constants,
    ),
    mean: meanWithSlopes(
      meanByOutput(means, suffixes),
      preprocessor.features,
      isFloat32 ? "float32" : "float64",
    ),
    noise: noiseByOutput(sources.map(sumOfNoises), suffixes),
    inducingPoints: spec.inducingPoints,
  };
  return { process, labels, sources };
}

function growing(
  kernel: BoundKernel,
  mean: BoundMean,
  growth: LearnedOutput["growth"],
): BoundKernel {
  if (!growth) return kernel;
  // At those values an equation may have no value where the fitted one has. The typical size will do there.
  const amplitudes = (expected: Float64Array): Float64Array =>
    varianceShape(growth, expected).map((shape) => (shape < Infinity ? Math.sqrt(shape) : 1));
  return modulated(kernel, (points) =>
    amplitudes(mean.evaluate(points.toMatrix(), Float64Array.from(growth.values))),
  );
}

/** The process of each component, from the noises that it has learned. */
export function bindComponents(
  setting: Setting,
  records: readonly { readonly noise: readonly (readonly Noise[])[] }[],
): Process[] {
  let labels: Labels = new Map();
  return (setting.spec.kernel ?? []).map((kernel, index) => {
    const bound = bindProcess(setting, kernel, records[index].noise, labels);
    labels = bound.labels;
    return bound.process;
  });
}
