// The package `matgpr` holds its own copy of the engine. TypeScript tells two copies of a class with private
// members apart, so the public types here name none, and nothing that a user passes is tested with instanceof.
import type { Featurizer } from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";

export type AnyFittedModel = Readonly<Record<keyof FittedModel, unknown>>;

export interface AnyFeaturizer extends Pick<Featurizer, "kind" | "reads"> {
  // oxlint-disable-next-line no-explicit-any
  fit(frame: never): any;
}
