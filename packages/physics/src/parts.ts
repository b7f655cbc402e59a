import type { Parts } from "@matgpr/gp-core";

/** Functions of the user's own, by the names that a saved model or a spec file knows them by. */
export type NamedFunctions = Readonly<Record<string, (...inputs: never[]) => unknown>>;

/** Rebuilds this package's parts from JSON. */
export function physicsParts(
  _functions: NamedFunctions = {},
): Omit<Parts, "kernels" | "transforms"> {
  return {
    featurizers: {},
    means: {},
    noises: {},
    constraints: {},
  };
}
