import { type Featurizer, featurizerRevivers } from "@matgpr/data";
import { type Kernel, kernelRevivers } from "@matgpr/kernels";
import type { Revivers } from "@matgpr/linalg";
import { constantMean } from "./constant-mean.ts";
import { knownNoise, noiseVariance } from "./known-noise.ts";
import { learnedNoise } from "./learned-noise.ts";
import type { Mean, Noise } from "./part.ts";

/** The kinds of part that a saved model or a spec file may name. */
export interface Parts {
  readonly featurizers: Revivers<Featurizer>;
  readonly kernels: Revivers<Kernel>;
  readonly means: Revivers<Mean>;
  readonly noises: Revivers<Noise>;
}

/** The parts of this package and those below it, with any others. */
export function withCoreParts({ featurizers, kernels, means, noises }: Partial<Parts>): Parts {
  return {
    featurizers: { ...featurizerRevivers, noiseVariance, ...featurizers },
    kernels: { ...kernelRevivers, ...kernels },
    means: { constant: constantMean, ...means },
    noises: {
      learned: learnedNoise,
      known: ({ column }: { column: string }) => knownNoise(column),
      ...noises,
    },
  };
}
