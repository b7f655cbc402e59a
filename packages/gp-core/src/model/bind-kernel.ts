// A kernel over inputs, extended over a model's tasks and levels of fidelity.
import {
  type BoundKernel,
  bindAutoregressive,
  type Kernel,
  type KernelContext,
  overTasks,
  type Parameter,
  realParameter,
  withVariance,
} from "@matgpr/kernels";
import { range } from "@matgpr/linalg";
import type { LearnedOutput, Setting } from "./bind.ts";
import { type ModelSpec, targetsOf } from "./spec.ts";

export function bindKernel(
  { spec, outputs }: Setting,
  kernel: Kernel,
  contextOf: (output: LearnedOutput) => KernelContext,
): BoundKernel {
  const tasks = targetsOf(spec);
  const levelCount = outputs.length / tasks.length;
  const terms = range(levelCount).map((level) => {
    const atLevel = outputs.filter((_, index) => index % levelCount === level);
    const context = contextOf(atLevel[0]);
    const own = level === 0 ? kernel : (spec.correctionKernel ?? kernel);
    if (tasks.length === 1) return withVariance(own).bind(context);
    const scales = atLevel.map(({ residualScale }) => residualScale);
    return withVariance(overTasks(own, { rank: spec.taskRank })).bind({
      ...context,
      variance: 1,
      outputs: { tasks, levelCount, scales },
    });
  });
  if (levelCount === 1) return terms[0];

  const named = terms.map((term, level) => ({
    ...term,
    parameters: term.parameters.map((one) => ({
      ...one,
      name: `${one.name}.${outputs[level].level}`,
    })),
  }));
  const rhos = outputs.flatMap((output, index) =>
    index % levelCount > 0 ? rhoOf(spec, output, outputs[index - 1]) : [],
  );
  return bindAutoregressive(named, rhos);
}

/** The name of the factor between a level and the one below it. */
export function rhoName(
  spec: ModelSpec,
  { target, level }: Pick<LearnedOutput, "target" | "level">,
): string {
  const hasSeveral = (names: readonly string[] = [], least: number): boolean =>
    names.length >= least;
  return `rho${hasSeveral(targetsOf(spec), 2) ? `.${target}` : ""}${hasSeveral(spec.fidelity?.levels, 3) ? `.${level}` : ""}`;
}

function rhoOf(spec: ModelSpec, output: LearnedOutput, below: LearnedOutput): Parameter {
  const ratio = output.scaling.scale / below.scaling.scale;
  return realParameter(
    rhoName(spec, output),
    { start: ratio, step: ratio / 2, prior: { median: 0, spread: 2 * ratio } },
    spec.fidelity?.rho,
  );
}
