import type { FeatureKind } from "@matgpr/data";
import { MatgprError } from "@matgpr/linalg";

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

export function optionError(message: string): MatgprError {
  return new MatgprError(message, { code: "invalid-option" });
}

/** Returns the names if each is known and given once. */
export function checkChoice(
  what: string,
  names: readonly string[],
  known: readonly string[],
): readonly string[] {
  names.forEach((name, index) => {
    if (!known.includes(name))
      throw optionError(`Unknown ${what} "${name}". Choose from ${known.join(", ")}.`);
    if (names.indexOf(name) < index)
      throw optionError(`The ${what} "${name}" is given twice. Remove one.`);
  });
  return names;
}
