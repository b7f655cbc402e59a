// Which of a pool's columns are numbers, and which are labels or other metadata.
import {
  Frame,
  holdsNumbers,
  isNamedLikeAnId,
  readNumbers,
  type Table,
  type TableLike,
  toTable,
} from "@matgpr/data";
import { checkOptionNames } from "@matgpr/linalg";

/** Its columns of numbers, less ids and results. */
export const numericColumns = (frame: Frame): string[] =>
  frame.names.filter(
    (name) => !name.startsWith("matgpr_") && !isNamedLikeAnId(name) && holdsNumbers(frame, name),
  );

export const labelColumns = (frame: Frame): string[] =>
  frame.names.filter(
    (name) => !name.startsWith("matgpr_") && !isNamedLikeAnId(name) && !holdsNumbers(frame, name),
  );

/** A pool as its numeric features, by default all its columns of numbers, and the rest. */
export function splitCandidateFeatures(
  candidates: TableLike,
  options: { readonly featureColumns?: readonly string[] } = {},
): { features: Table; metadata: Table } {
  checkOptionNames(options, ["featureColumns"], "splitCandidateFeatures");
  const pool = Frame.from(candidates);
  const names = options.featureColumns?.map((name) => pool.resolve(name)) ?? numericColumns(pool);
  return {
    features: toTable(pool.holding(new Map(names.map((name) => [name, readNumbers(pool, name)])))),
    metadata: toTable(pool.without(new Set(names))),
  };
}
