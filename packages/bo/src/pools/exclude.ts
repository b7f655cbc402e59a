import {
  Frame,
  isNamedLikeAnId,
  rowKeys,
  type Table,
  type TableLike,
  toLabel,
  toTable,
} from "@matgpr/data";
import { checkOptionNames, MatgprError, range } from "@matgpr/linalg";

/** The columns that say which experiment a row is: those given, or else all that two tables share, unless the pool leaves one empty. */
export function keyColumnsOf(
  pool: Frame,
  existing: Frame,
  given?: readonly string[],
): readonly string[] {
  const isFilled = (name: string): boolean =>
    Array.prototype.some.call(pool.column(name), (cell) => toLabel(cell) !== null);
  const columns =
    given ??
    describing(pool.names.filter((name) => existing.find(name) !== undefined && isFilled(name)));
  if (columns.length > 0 || existing.rowCount * pool.rowCount === 0) return columns;
  throw new MatgprError(
    "The candidates and the existing rows have no column to be compared by. Name keyColumns that both have.",
    {
      code: "unknown-column",
    },
  );
}

/** Ids count only where there is nothing else, since two grids number the same recipe differently. */
function describing(names: readonly string[]): readonly string[] {
  const settings = names.filter((name) => !name.startsWith("matgpr_") && !isNamedLikeAnId(name));
  return settings.length > 0 ? settings : names.filter(isNamedLikeAnId);
}

/** For each candidate, whether an existing row has the same keys. */
export function matchesExisting(
  pool: Frame,
  existing: Frame,
  keyColumns?: readonly string[],
): boolean[] {
  const [own, others] = rowKeys([pool, existing], keyColumnsOf(pool, existing, keyColumns));
  const known = new Set(others);
  return own.map((key) => known.has(key));
}

/** The candidates that are not among the existing rows. Formulas match by composition, and numbers to 1e-9 of their size. */
export function excludeExisting(
  candidates: TableLike,
  existing: TableLike,
  options: { readonly keyColumns?: readonly string[] } = {},
): Table {
  checkOptionNames(options, ["keyColumns"], "excludeExisting");
  const pool = Frame.from(candidates);
  const isKnown = matchesExisting(pool, Frame.from(existing), options.keyColumns);
  return toTable(pool.subset(range(pool.rowCount).filter((row) => !isKnown[row])));
}
