import type { Featurizer } from "@matgpr/data";
import { type Revivers, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { mixture } from "./mixture.ts";
import { MATERIAL_FEATURIZERS } from "./recognize.ts";

type Json = Record<string, unknown>;

/** Rebuilds this package's featurizers from JSON. A file cannot name a cache folder, or opening it could write anywhere. */
export const fingerprintRevivers: Revivers<Featurizer> = {
  ...Object.fromEntries(
    Object.entries(MATERIAL_FEATURIZERS).map(([kind, create]) => [
      kind,
      ({ column, ...options }: Json) =>
        create(column as string, { ...options, cacheDir: undefined }),
    ]),
  ),
  mixture: ({ components, ...options }: Json & { weights: string[] }, nested) =>
    mixture({
      ...options,
      components: validate(z.array(z.unknown()), components, "The mixture's components").map(
        nested,
      ),
    }),
};
