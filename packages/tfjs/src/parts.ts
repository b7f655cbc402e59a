import { MatgprError, type Revivers } from "@matgpr/linalg";
import type { TensorFeatures } from "./features.ts";
import type { AnyFeaturizer } from "./foreign.ts";
import type { TensorMean } from "./mean.ts";

/** The `parts` for loading a model that was written with these means and extractors. */
export function tensorParts(...supplied: readonly (TensorMean | TensorFeatures)[]): {
  means: { tensor(json: never): TensorMean };
  featurizers: Revivers<AnyFeaturizer>;
} {
  function named<Part>(json: { name: string }, method: keyof Part & string): Part {
    const found = supplied.find((part) => part.name === json.name && method in part);
    if (found) return found as Part;
    throw new MatgprError(
      `The model has the TensorFlow.js function "${json.name}", and a file holds no code. Pass it to tensorParts.`,
      { code: "missing-function" },
    );
  }
  return {
    means: { tensor: (json) => named<TensorMean>(json, "bind").restore(json) },
    featurizers: {
      tensor: (json, nested) => named<TensorFeatures>(json, "fit").restore(json, nested),
    },
  };
}
