// A model's options from their JSON, in which each part is `{ kind, ...options }`.
import { type Kernel, namedKernel } from "@matgpr/kernels";
import { type Revivers, revive, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { Parts } from "../parts/revivers.ts";
import { type ByOutput, mapByOutput } from "./by-output.ts";
import type { ModelOptions } from "./spec.ts";

export const reviveAll = <Part>(
  listed: unknown,
  revivers: Revivers<Part>,
  family: string,
): Part[] => [listed].flat().map((one) => revive(one, revivers, family));

const ifGiven = <Value>(json: unknown, read: (given: unknown) => Value): Value | undefined =>
  json === undefined ? undefined : read(json);

/** A feature, a kernel or a transform may be a name. */
export function reviveOptions(json: unknown, parts: Parts): ModelOptions {
  const schema = z.looseObject({ features: z.optional(z.array(z.unknown())) });
  const { features, kernel, correctionKernel, mean, noise, transform, constraints, ...rest } =
    validate(schema, json, "The model");
  const kernelOf = (one: unknown): Kernel =>
    typeof one === "string" ? namedKernel(one) : revive(one, parts.kernels, "kernel");
  const byOutput = <Value>(
    given: unknown,
    read: (one: unknown) => Value,
  ): ByOutput<Value> | undefined => ifGiven(given, () => mapByOutput(given, read));
  return {
    ...rest,
    features: features?.map((one) =>
      typeof one === "string" ? one : revive(one, parts.featurizers, "featurizer"),
    ),
    kernel: ifGiven(kernel, (given) => [given].flat().map(kernelOf)),
    correctionKernel: ifGiven(correctionKernel, kernelOf),
    mean: byOutput(mean, (one) => reviveAll(one, parts.means, "mean")),
    noise: byOutput(noise, (one) => reviveAll(one, parts.noises, "noise")),
    transform: byOutput(transform, (one) =>
      typeof one === "string" ? one : revive(one, parts.transforms, "transform"),
    ),
    constraints: ifGiven(constraints, (given) => reviveAll(given, parts.constraints, "constraint")),
  };
}
