import { MatgprError, range, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { BoundKernel, Kernel, KernelContext, Outputs } from "./kernel.ts";
import { bindMixing, type Mixing } from "./mixing.ts";
import {
  type ParameterOptions,
  positiveOptions,
  positiveParameter,
  realOptions,
  realParameter,
} from "./parameter.ts";
import { checkKernel, withVariance } from "./scaled.ts";
import { sum } from "./sum.ts";

export interface CoregionalOptions {
  /** How many factors the tasks share. By default half their number, rounded up. */
  readonly rank?: number;
  /** Rows of W, by task. */
  readonly loadings?: Readonly<Record<string, readonly ParameterOptions[]>>;
  /** κ, by task. */
  readonly ownVariances?: Readonly<Record<string, ParameterOptions>>;
}

const schema = z.strictObject({
  rank: z.optional(z.int().check(z.positive())),
  loadings: z.optional(z.record(z.string(), z.array(realOptions))),
  ownVariances: z.optional(z.record(z.string(), positiveOptions)),
});

/**
 * One kernel shared by several tasks: K = sₐ s_b (W Wᵀ + diag κ)[a, b] · k(x, x′), where s is a task's
 * standard deviation, so that W and κ have no units. With one target it is k.
 * @see Bonilla, Chai & Williams (2008), "Multi-task Gaussian process prediction"
 */
export function coregional(inner: Kernel, options: CoregionalOptions = {}): Kernel {
  const checked = validate(schema, options, "The coregional kernel");
  const kernel: Kernel = Object.freeze({
    kind: "coregional",
    kernel: checkKernel(inner),
    ...checked,
    withVariance: () =>
      withVariance(inner) === inner ? kernel : coregional(withVariance(inner), checked),
    bind(context: KernelContext): BoundKernel {
      if (!context.outputs) return inner.bind(context);
      const label = context.label("tasks");
      const [mixing, shared] = [taskMixing(label, checked, context.outputs), inner.bind(context)];
      return { ...bindMixing(label, mixing, [shared]), separable: { mixing, shared } };
    },
  });
  return kernel;
}

/** The kernel as a whole under a task covariance; or, if some terms of a sum have their own, each other term. */
export function overTasks(kernel: Kernel, options?: CoregionalOptions): Kernel {
  if (!hasTasks(kernel)) return coregional(kernel, options);
  return "terms" in kernel
    ? sum(...(kernel.terms as Kernel[]).map((term) => overTasks(term, options)))
    : kernel;
}

const hasTasks = (json: unknown): boolean =>
  typeof json === "object" &&
  json !== null &&
  ((json as Kernel).kind === "coregional" || Object.values(json).some(hasTasks));

function taskMixing(label: string, options: CoregionalOptions, outputs: Outputs): Mixing {
  const { tasks, levelCount, scales } = outputs;
  const { rank = Math.ceil(tasks.length / 2) } = options;
  checkTasks(tasks, rank, options);
  const [loadings, ownVariances] = [
    new Map(Object.entries(options.loadings ?? {})),
    new Map(Object.entries(options.ownVariances ?? {})),
  ];
  // Cosine waves over the tasks: the first factor is common to all, and no two factors start alike.
  const startOf = (task: number, factor: number): number =>
    (0.7 * Math.cos((Math.PI * factor * (task + 0.5)) / tasks.length)) / (1 + factor);
  const parameters = tasks.flatMap((name, task) => [
    ...range(rank).map((factor) =>
      realParameter(
        `${label}.loading${factor + 1}.${name}`,
        { start: startOf(task, factor), step: 0.5, prior: { median: 0, spread: rank ** -0.5 } },
        loadings.get(name)?.[factor],
      ),
    ),
    positiveParameter(
      `${label}.ownVariance.${name}`,
      { prior: { median: 0.1, spread: 2 }, lower: 1e-6, upper: 100 },
      ownVariances.get(name),
    ),
  ]);

  return {
    parameters,
    couple(values, _term, firstOutput, secondOutput) {
      const [a, b] = [firstOutput, secondOutput].map((output) => Math.floor(output / levelCount));
      const [atA, atB, units] = [a * (rank + 1), b * (rank + 1), scales[a] * scales[b]];
      const slopes = new Float64Array(values.length);
      let weight = 0;
      for (let factor = 0; factor < rank; factor++) {
        weight += units * values[atA + factor] * values[atB + factor];
        slopes[atA + factor] += units * values[atB + factor];
        slopes[atB + factor] += units * values[atA + factor];
      }
      if (a === b) {
        weight += units * values[atA + rank];
        slopes[atA + rank] = units;
      }
      return { weight, slopes };
    },
  };
}

function checkTasks(tasks: readonly string[], rank: number, options: CoregionalOptions): void {
  const refuse = (problem: string): never => {
    throw new MatgprError(`The coregional kernel ${problem}`, { code: "invalid-option" });
  };
  if (rank > tasks.length)
    refuse(`has rank ${rank} for only ${tasks.length} targets. Lower the rank.`);
  for (const name of Object.keys({ ...options.loadings, ...options.ownVariances }))
    if (!tasks.includes(name)) refuse(`names "${name}", which is not among the targets.`);
  for (const [name, { length }] of Object.entries(options.loadings ?? {}))
    if (length !== rank) refuse(`needs ${rank} loadings for "${name}", and got ${length}.`);
}
