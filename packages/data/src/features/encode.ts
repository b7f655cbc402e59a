import { type Control, forStep, listSome, MatgprError, type Revivers } from "@matgpr/linalg";
import type { Frame } from "../frame.ts";
import { type CategoricalOptions, categorical } from "./categorical.ts";
import type {
  CacheUse,
  Encoder,
  Encoding,
  Failure,
  Feature,
  Featurizer,
  Identity,
} from "./featurizer.ts";
import { type NumericOptions, numeric } from "./numeric.ts";

export interface Encoded {
  readonly features: readonly Feature[];
  /** One array for each feature. */
  readonly values: readonly Float64Array[];
  /** One array for each encoder. */
  readonly identities: readonly ArrayLike<Identity>[];
  readonly failures: readonly Failure[];
  readonly cache?: readonly CacheUse[];
  readonly warnings: readonly string[];
}

/** Runs several encoders on a table, side by side. */
export async function encodeAll(
  encoders: readonly Encoder[],
  frame: Frame,
  control: Control = {},
): Promise<Encoded> {
  const features = joined(encoders, (encoder) => encoder.features());
  checkDistinct(features, frame);
  const parts: Encoding[] = [];
  for (const encoder of encoders) {
    const part = encoder.encode(
      frame,
      forStep(control, "featurize", parts.length, encoders.length),
    );
    parts.push(part instanceof Promise ? await part : part);
  }
  return {
    features,
    values: joined(parts, ({ values }) => values),
    identities: parts.map(({ identities }) => identities),
    failures: joined(parts, ({ failures }) => failures).sort((a, b) => a.row - b.row),
    cache: joined(parts, ({ cache }) => cache),
    warnings: joined(parts, ({ warnings }) => warnings),
  };
}

/** `flatMap`, which is slow enough to show with an encoder for each of 2,048 columns. */
function joined<Part, Item>(
  parts: readonly Part[],
  itemsOf: (part: Part) => readonly Item[] | undefined,
): Item[] {
  const items: Item[] = [];
  for (const part of parts) for (const item of itemsOf(part) ?? []) items.push(item);
  return items;
}

/** One of each kind of warning from the chunks of a table. They differ only in their examples, which follow a colon or a bracket. */
export function distinctWarnings(warnings: readonly string[]): string[] {
  const kinds = new Set<string>();
  return warnings.filter((warning) => kinds.size < kinds.add(warning.split(/: "| \("/)[0]).size);
}

function checkDistinct(features: readonly Feature[], frame: Frame): void {
  const names = new Set<string>();
  const clashes = features.filter(({ name }) => names.size === names.add(name).size);
  if (clashes.length > 0) throw clashError(clashes.map(({ name }) => name));
  // A forgiven letter case must not let one column stand in for two.
  const readers = new Map<string, string>();
  for (const source of new Set(features.map((feature) => feature.source))) {
    const own = frame.find(source) ?? source;
    if (readers.has(own)) throw clashError([own]);
    readers.set(own, source);
  }
}

export function clashError(names: readonly string[]): MatgprError {
  const listed = listSome(
    names.map((name) => `"${name}"`),
    3,
  );
  return new MatgprError(
    `These names would be used twice: ${listed}. Give each feature once, and each further featurizer of a kind a prefix.`,
    { code: "duplicate-column", column: names[0] },
  );
}

/** Rebuilds this package's featurizers from JSON. */
export const featurizerRevivers: Revivers<Featurizer> = {
  numeric: ({ column, ...options }: { column: string } & NumericOptions) =>
    numeric(column, options),
  categorical: ({ column, ...options }: { column: string } & CategoricalOptions) =>
    categorical(column, options),
};
