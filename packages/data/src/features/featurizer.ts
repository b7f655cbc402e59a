import type { Frame } from "../frame.ts";

/** What a feature's values are, which decides how it is scaled and which kernel suits it. */
export type FeatureKind = "continuous" | "counts" | "fractions" | "category";

export interface Feature {
  readonly name: string;
  /** The table column that it is made from. */
  readonly source: string;
  readonly kind: FeatureKind;
}

/** What makes two rows the same experiment. Numbers count as equal to within rounding. */
export type Identity = number | string | null;

/** An immutable recipe for turning table columns into numbers. Its fields are its JSON. */
export interface Featurizer {
  readonly kind: string;
  /** The table columns that it needs. */
  reads(): readonly string[];
  /** Learns whatever it needs from training rows. One that has learned already ignores them. */
  fit(frame: Frame): Encoder;
}

/** A featurizer with nothing left to learn. */
export interface Encoder extends Featurizer {
  features(): readonly Feature[];
  /** One array for each feature, with NaN for gaps. */
  encode(frame: Frame, warn: (message: string) => void): Float64Array[] | Promise<Float64Array[]>;
  identify(frame: Frame): ArrayLike<Identity>;
}
