import { MatgprError, type Revivers } from "@matgpr/linalg";
import type { Frame } from "../frame.ts";
import { type CategoricalOptions, categorical } from "./categorical.ts";
import type { Encoder, Feature, Featurizer } from "./featurizer.ts";
import { findGaps, type Gaps } from "./gaps.ts";
import { numeric } from "./numeric.ts";

export interface Encoded {
  readonly features: readonly Feature[];
  /** One array for each feature. */
  readonly values: readonly Float64Array[];
  readonly gaps: Gaps;
  readonly warnings: readonly string[];
}

/** Runs several encoders on a table, side by side. */
export async function encodeAll(encoders: readonly Encoder[], frame: Frame): Promise<Encoded> {
  const features = encoders.flatMap((encoder) => encoder.features());
  checkDistinct(features, frame);
  const warnings: string[] = [];
  const blocks: Float64Array[][] = [];
  for (const encoder of encoders)
    blocks.push(await encoder.encode(frame, (message) => warnings.push(message)));
  const values = blocks.flat();
  return { features, values, gaps: findGaps(features, values), warnings };
}

function checkDistinct(features: readonly Feature[], frame: Frame): void {
  const names = new Set<string>();
  // A forgiven letter case must not let one column stand in for two.
  const readers = new Map<string, string>();
  for (const { name, source } of features) {
    const own = frame.find(source) ?? source;
    if (names.has(name) || (readers.get(own) ?? source) !== source) {
      throw new MatgprError(
        `Column "${own}" would be used twice, as the feature "${name}". Give each feature once, with its own column.`,
        {
          code: "duplicate-column",
          column: source,
        },
      );
    }
    names.add(name);
    readers.set(own, source);
  }
}

/** Rebuilds this package's featurizers from JSON. */
export const featurizerRevivers: Revivers<Featurizer> = {
  numeric: ({ column }: { column: string }) => numeric(column),
  categorical: ({ column, ...options }: { column: string } & CategoricalOptions) =>
    categorical(column, options),
};
