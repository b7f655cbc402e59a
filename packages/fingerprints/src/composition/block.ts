import type { FeatureKind } from "@matgpr/data";

/** The elements that are present, as atomic numbers less one, and their atomic fractions. */
export interface Mix {
  readonly elements: readonly number[];
  readonly fractions: readonly number[];
}

/** Writes a block's features into `values`, from `start`. */
export type Fill = (mix: Mix, values: Float64Array, start: number) => void;

/** One of the fingerprints that "+" joins. */
export interface Block {
  readonly names: readonly string[];
  readonly kind: FeatureKind;
  load(): Promise<Fill>;
}
