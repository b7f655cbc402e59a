import type { Parts } from "@matgpr/gp-core";
import { constraintRevivers } from "./constraints/revivers.ts";
import { reviveEquation } from "./equations/equation.ts";
import { reviveOutput } from "./equations/featurizer-output.ts";
import { labelCodes } from "./noise/labels.ts";
import { noiseRevivers } from "./noise/revivers.ts";

/** Functions of the user's own, by the names that a saved model or a spec file knows them by. */
export type NamedFunctions = Readonly<Record<string, (...inputs: never[]) => unknown>>;

/** Rebuilds this package's parts from JSON. */
export function physicsParts(
  functions: NamedFunctions = {},
): Omit<Parts, "kernels" | "transforms"> {
  return {
    featurizers: { output: reviveOutput, labelCodes },
    means: { equation: (json: unknown) => reviveEquation(json, functions) },
    noises: noiseRevivers(functions),
    constraints: constraintRevivers(functions),
  };
}
