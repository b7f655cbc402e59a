import { type Featurizer, featurizerRevivers } from "@matgpr/data";
import { type Kernel, kernelRevivers } from "@matgpr/kernels";
import type { Revivers } from "@matgpr/linalg";
import { residualRevivers, transformRevivers } from "../transforms/named.ts";
import { constantMean } from "./constant-mean.ts";
import { knownNoise, noiseVariance } from "./known-noise.ts";
import { learnedNoise } from "./learned-noise.ts";
import type { Constraint, Mean, Noise, Transform } from "./part.ts";

/** The kinds of part that a saved model or a spec file may name. */
export interface Parts {
  readonly featurizers: Revivers<Featurizer>;
  readonly kernels: Revivers<Kernel>;
  readonly means: Revivers<Mean>;
  readonly noises: Revivers<Noise>;
  readonly transforms: Revivers<Transform | Mean>;
  readonly constraints: Revivers<Constraint>;
}

const FAMILIES = [
  "featurizers",
  "kernels",
  "means",
  "noises",
  "transforms",
  "constraints",
] as const;

/** Where several have a kind, the last counts. */
export function joinParts(...all: readonly Partial<Parts>[]): Parts {
  const joined = FAMILIES.map((family) => [
    family,
    Object.assign({}, ...all.map((some) => some[family])),
  ]);
  return Object.fromEntries(joined);
}

/** The parts of this package and those below it, with any others. */
export const withCoreParts = (others: Partial<Parts>): Parts =>
  joinParts(
    {
      featurizers: { ...featurizerRevivers, noiseVariance },
      kernels: kernelRevivers,
      means: { constant: constantMean, ...residualRevivers },
      noises: {
        learned: learnedNoise,
        known: ({ column }: { column: string }) => knownNoise(column),
      },
      transforms: transformRevivers,
    },
    others,
  );
