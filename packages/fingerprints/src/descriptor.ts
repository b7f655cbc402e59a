import type { FeatureKind } from "@matgpr/data";

/** The numbers that describe one material. */
export interface Fingerprint {
  /** One for each feature; NaN where a feature has no value. Bits are best kept in a Uint8Array. */
  readonly values: Float64Array | Uint16Array | Uint8Array;
  /** The same text for every way of writing this material. */
  readonly canonical: string;
}

/** Describes a material given as text. If it cannot, it throws a MatgprError with the reason and the fix. */
export type Describe = (input: string) => Fingerprint;

/** Everything that decides a descriptor's numbers, as JSON. It rebuilds one on a worker, and is part of cache keys. */
export interface DescriptorSettings {
  readonly kind: string;
}

/** One way of describing a material by numbers. It knows nothing of tables, caches or threads. */
export interface Descriptor {
  readonly settings: DescriptorSettings;
  /** `block` is one word for the features that belong together, such as "morgan" or "descriptors". */
  readonly features: readonly {
    readonly name: string;
    readonly kind: FeatureKind;
    readonly block: string;
  }[];
  /** Loads whatever libraries and tables it needs. Nothing heavy is loaded before this. */
  load(): Promise<Describe>;
}
