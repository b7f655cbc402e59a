import {
  Frame,
  numbersOrGaps,
  rowKeys,
  type Table,
  type TableLike,
  toLabel,
  toTable,
} from "@matgpr/data";
import {
  average,
  checkOptionNames,
  groupBy,
  quantile,
  range,
  standardDeviation,
  total,
} from "@matgpr/linalg";
import { labelColumns, numericColumns } from "./columns.ts";

export interface PoolSummaryOptions {
  /** By default, all its columns of numbers, and of labels. */
  readonly featureColumns?: readonly string[];
  readonly categoricalColumns?: readonly string[];
  /** What makes two rows the same candidate; by default, all those columns. */
  readonly keyColumns?: readonly string[];
}

export type PoolSummary = Readonly<
  Record<"overview" | "numericFeatures" | "categories" | "duplicates", Table>
>;

export const known = (values: Float64Array): Float64Array =>
  values.filter((value) => !Number.isNaN(value));

/** How complete a pool's features are, what they range over, and which candidates it repeats. */
export function summarizeCandidatePool(
  candidates: TableLike,
  options: PoolSummaryOptions = {},
): PoolSummary {
  checkOptionNames(
    options,
    ["featureColumns", "categoricalColumns", "keyColumns"],
    "summarizeCandidatePool",
  );
  const pool = Frame.from(candidates);
  const { rowCount } = pool;
  const { featureColumns = numericColumns(pool), categoricalColumns = labelColumns(pool) } =
    options;
  const { keyColumns = [...featureColumns, ...categoricalColumns] } = options;
  const features = featureColumns.map((name) => numbersOrGaps(pool, name));
  const incomplete = range(rowCount).filter((row) =>
    features.some((values) => Number.isNaN(values[row])),
  ).length;
  const [keys] = rowKeys([pool], keyColumns);
  const repeats =
    keyColumns.length > 0
      ? groupBy(range(rowCount), (row) => keys[row]).filter(({ length }) => length > 1)
      : [];
  const repeated = total(repeats.map(({ length }) => length));

  return {
    overview: toTable([
      {
        matgpr_n_candidates: rowCount,
        matgpr_n_columns: pool.names.length,
        matgpr_n_numeric_features: featureColumns.length,
        matgpr_n_categorical_columns: categoricalColumns.length,
        matgpr_feature_missing_rows: incomplete,
        matgpr_feature_complete_fraction: 1 - incomplete / rowCount,
        matgpr_duplicate_key_groups: repeats.length,
        matgpr_duplicate_candidate_rows: repeated,
        matgpr_duplicate_excess_rows: repeated - repeats.length,
      },
    ]),
    numericFeatures: toTable(
      featureColumns.map((feature, place) => ({
        feature,
        dtype: typeOf(pool, feature),
        ...describeNumbers(features[place]),
      })),
    ),
    categories: toTable(
      categoricalColumns.map((column) => ({
        column,
        dtype: typeOf(pool, column),
        ...describeLabels(pool, column),
      })),
    ),
    duplicates: toTable(
      pool
        .holding(new Map(keyColumns.map((name) => [name, pool.column(name)])))
        .subset(repeats.map(([first]) => first))
        .withColumns({
          matgpr_duplicate_count: repeats.map(({ length }) => length),
          matgpr_duplicate_fraction: repeats.map(({ length }) => length / rowCount),
        }),
    ),
  };
}

function typeOf(frame: Frame, name: string): string {
  const types = new Set(
    Array.from(frame.column(name), (cell) => (toLabel(cell) === null ? undefined : typeof cell)),
  );
  types.delete(undefined);
  return [...types].sort().join(", ") || "empty";
}

function describeNumbers(all: Float64Array): object {
  const values = known(all).sort();
  return {
    finite_count: values.length,
    missing_or_invalid_count: all.length - values.length,
    missing_or_invalid_fraction: 1 - values.length / all.length,
    unique_count: new Set(values).size,
    ...Object.fromEntries(
      Object.entries({ min: 0, q05: 0.05, median: 0.5, q95: 0.95, max: 1 }).map(([name, share]) => [
        name,
        quantile(values, share),
      ]),
    ),
    mean: average(values),
    std: standardDeviation(values, 1),
  };
}

function describeLabels(frame: Frame, column: string): object {
  const labels = Array.from(frame.column(column), toLabel).filter((label) => label !== null);
  const groups = groupBy(labels, (label) => label);
  const top = groups.reduce((most, group) => (group.length > most.length ? group : most), []);
  return {
    non_missing_count: labels.length,
    missing_count: frame.rowCount - labels.length,
    missing_fraction: 1 - labels.length / frame.rowCount,
    unique_count: groups.length,
    top_value: top[0] ?? null,
    top_count: top.length,
    top_fraction: top.length / labels.length,
  };
}
