import type { Noise } from "@matgpr/gp-core";
import { kernelRevivers, namedKernel } from "@matgpr/kernels";
import { type Revivers, revive } from "@matgpr/linalg";
import { combineNoise, type NoiseRule } from "./combined.ts";
import { featureNoiseFrom } from "./feature.ts";
import { heteroscedasticFrom } from "./heteroscedastic.ts";
import { replicateNoiseFrom } from "./replicate.ts";
import { robustNoise } from "./robust.ts";
import { sourceNoiseFrom } from "./source.ts";

export const noiseRevivers = (functions: Readonly<Record<string, unknown>>): Revivers<Noise> => ({
  source: sourceNoiseFrom,
  replicate: replicateNoiseFrom,
  feature: (json: unknown) => featureNoiseFrom(json, functions),
  combined: ({ noises, rule }: { noises: unknown; rule?: NoiseRule }, nested) =>
    combineNoise([noises].flat().map(nested), rule),
  robust: ({ noise }: { noise?: unknown }, nested) =>
    robustNoise(noise === undefined ? undefined : nested(noise)),
  heteroscedastic: ({ kernel, level, ...fields }: { kernel?: unknown; level?: unknown }, nested) =>
    heteroscedasticFrom({
      ...fields,
      level: level && nested(level),
      kernel:
        typeof kernel === "string"
          ? namedKernel(kernel)
          : kernel && revive(kernel, kernelRevivers, "kernel"),
    }),
});
