import type { Control } from "@matgpr/linalg";
import type { Frame } from "../frame.ts";

/** What a feature's values are, which decides how it is scaled and which kernel suits it. Bits are counts. */
export type FeatureKind = "continuous" | "counts" | "fractions" | "category";

export interface Feature {
  readonly name: string;
  /** The table column that it is made from; the first, if there are several. */
  readonly source: string;
  readonly kind: FeatureKind;
  /** A name for the features that belong together, such as one molecule's bits: `smiles.morgan`. */
  readonly block?: string;
}

/** What makes two rows the same experiment. Numbers count as equal to within rounding. */
export type Identity = number | string | null;

/** Numbers within 1e-9 of their size are one setting that was written down or computed twice. */
export const isSameSetting = (a: number, b: number): boolean =>
  Math.abs(a - b) <= 1e-9 * Math.max(Math.abs(a), Math.abs(b));

/** Stands for the one value that a column had in training, where a table leaves that column out. */
export const AS_IN_TRAINING = "\0";

/** A material that could not be featurized. */
export interface Failure {
  readonly row: number;
  readonly column: string;
  /** The cell's text; null if it was empty. */
  readonly input: string | null;
  readonly reason: string;
  readonly cacheKey?: string;
}

/** A material's entry in a featurizer's cache folder. */
export interface CacheUse {
  /** The row's position, from 0. */
  readonly index: number;
  readonly column: string;
  readonly cache_key: string;
  /** Whether it was known before this call. */
  readonly cache_hit: boolean;
}

export interface Encoding {
  /** One array for each feature, with NaN for gaps and failures. */
  readonly values: readonly Float64Array[];
  readonly identities: ArrayLike<Identity>;
  readonly failures?: readonly Failure[];
  readonly cache?: readonly CacheUse[];
  readonly warnings?: readonly string[];
}

/** An immutable recipe for turning table columns into numbers. Its fields are its JSON. */
export interface Featurizer {
  readonly kind: string;
  /** The table columns that it needs. */
  reads(): readonly string[];
  /** Learns whatever it needs from training rows. One that has learned already ignores them. */
  fit(frame: Frame): Encoder;
  /** Featurizers of the same material that give every other feature of its kind, for an equation to pick from. */
  siblings?(): readonly Featurizer[];
  /** What the default model uses in its place. Nothing if the user has chosen its features. */
  recommended?(): Featurizer | undefined;
}

/** A featurizer with nothing left to learn. */
export interface Encoder extends Featurizer {
  features(): readonly Feature[];
  encode(frame: Frame, control: Control): Encoding | Promise<Encoding>;
}

/** Offers a featurizer for a column of text that it knows, such as formulas. */
export type Recognizer = (frame: Frame, column: string) => Promise<Featurizer | undefined>;
