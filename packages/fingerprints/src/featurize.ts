import {
  type CacheUse,
  clashError,
  describeFailures,
  encodeAll,
  type Featurizer,
  Frame,
  type Identity,
  type InvalidRow,
  invalidRowsError,
  type Table,
  type TableLike,
  toTable,
} from "@matgpr/data";
import { type Control, checkOptionNames, validate } from "@matgpr/linalg";
import * as z from "zod/mini";

export interface FeaturizeOptions extends Control {
  /** With "raise", the default, a row that cannot be featurized is an error. With "coerce" its features are NaN. */
  readonly errors?: "raise" | "coerce";
}

export interface Featurized {
  /** The features alone, unscaled. */
  readonly features: Table;
  /** The input's columns, then the features. */
  readonly table: Table;
  /** For each featurizer, the canonical form of each row's material, such as its canonical SMILES. */
  readonly canonical: readonly (readonly Identity[])[];
  readonly failed: readonly InvalidRow[];
  /** For each material of a featurizer that has a `cacheDir`. */
  readonly cache: readonly CacheUse[];
  /** Of different materials with equal features, and of features without a value. */
  readonly warnings: readonly string[];
}

/** Runs featurizers on a table, outside any model. */
export async function featurize(
  table: TableLike,
  featurizers: Featurizer | readonly Featurizer[],
  { errors, ...control }: FeaturizeOptions = {},
): Promise<Featurized> {
  checkOptionNames(control, ["signal", "onProgress"], "featurize");
  validate(z.optional(z.enum(["raise", "coerce"])), errors, "The errors option");
  const frame = Frame.from(table);
  const encoders = [featurizers].flat().map((featurizer) => featurizer.fit(frame));
  const names = encoders.flatMap((encoder) => encoder.features().map(({ name }) => name));
  const taken = new Set(frame.names);
  const clashes = names.filter((name) => taken.has(name));
  if (clashes.length > 0) throw clashError(clashes);

  const {
    values,
    identities,
    failures,
    cache = [],
    warnings,
  } = await encodeAll(encoders, frame, control);
  const failed = describeFailures(frame, failures);
  if (failed.length > 0 && errors !== "coerce")
    throw invalidRowsError(failed, 'Correct or remove them, or set errors to "coerce".');
  const whole = frame.withColumns(
    Object.fromEntries(names.map((name, index) => [name, values[index]])),
  );
  return {
    features: toTable(whole, names),
    table: toTable(whole, [...frame.names, ...names]),
    canonical: identities.map((column) => Array.from(column)),
    failed,
    cache,
    warnings,
  };
}
