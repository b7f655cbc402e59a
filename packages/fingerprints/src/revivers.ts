import type { Featurizer } from "@matgpr/data";
import { type Revivers, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { mixture } from "./mixture.ts";
import { MATERIAL_FEATURIZERS } from "./recognize.ts";

type Json = Record<string, unknown>;

/**
 * Rebuilds this package's featurizers from JSON. Only the caller can name a cache folder:
 * if a file could, opening it could write anywhere.
 */
export function fingerprintRevivers(cacheDir?: string): Revivers<Featurizer> {
  const materials = Object.entries(MATERIAL_FEATURIZERS).map(([kind, create]) => [
    kind,
    ({ column, ...options }: Json) => create(column as string, { ...options, cacheDir }),
  ]);
  return {
    ...Object.fromEntries(materials),
    mixture({ components, ...options }: Json & { weights: string[] }, nested) {
      const listed = validate(z.array(z.unknown()), components, "The mixture's components");
      return mixture({ ...options, components: listed.map(nested) });
    },
  };
}
