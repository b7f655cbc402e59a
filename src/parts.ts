// The parts in the packages above the engine, which it cannot import itself.
import { fingerprintRevivers } from "@matgpr/fingerprints";
import { joinParts, type Parts } from "@matgpr/gp-core";
import { multifidelityParts } from "@matgpr/multifidelity";
import { type NamedFunctions, physicsParts } from "@matgpr/physics";

export interface OwnParts {
  readonly parts?: Partial<Parts>;
  /** The functions that the model was written with, by name. */
  readonly functions?: NamedFunctions;
}

export function allParts({ parts = {}, functions }: OwnParts = {}, cacheDir?: string): Parts {
  const featurizers = fingerprintRevivers(cacheDir);
  const plain = joinParts({ featurizers }, physicsParts(functions), parts);
  return joinParts(multifidelityParts(plain), plain);
}
