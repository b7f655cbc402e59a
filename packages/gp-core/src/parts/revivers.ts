import { type Featurizer, featurizerRevivers } from "@matgpr/data";
import { type Kernel, kernelRevivers } from "@matgpr/kernels";
import type { Revivers } from "@matgpr/linalg";
import { transformRevivers } from "../transforms/named.ts";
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

/** The parts of this package and those below it, with any others. */
export function withCoreParts(others: Partial<Parts>): Parts {
  const { featurizers, kernels, means, noises, transforms, constraints = {} } = others;
  return {
    featurizers: { ...featurizerRevivers, noiseVariance, ...featurizers },
    kernels: { ...kernelRevivers, ...kernels },
    means: { constant: constantMean, ...means },
    noises: {
      learned: learnedNoise,
      known: ({ column }: { column: string }) => knownNoise(column),
      ...noises,
    },
    transforms: { ...transformRevivers, ...transforms },
    constraints,
  };
}
