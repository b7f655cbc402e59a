import { average, quantile, standardDeviation } from "@matgpr/linalg";
import { numbersOrGaps } from "../cells.ts";
import { gapRows, numericNames } from "../columns.ts";
import { Frame, type Table, type TableLike } from "../frame.ts";
import { toTable } from "../table.ts";

/** Each column's gaps, those with most first: `column`, `missing_count`, `missing_fraction`. */
export function summarizeMissingness(table: TableLike): Table {
  const frame = Frame.from(table);
  const rows = frame.names
    .map((name) => ({ name, count: gapRows(frame, name).length }))
    .sort((a, b) => b.count - a.count);
  return toTable({
    column: rows.map(({ name }) => name),
    missing_count: rows.map(({ count }) => count),
    missing_fraction: rows.map(({ count }) => count / Math.max(1, frame.rowCount)),
  });
}

/** A column's finite numbers. */
const finiteNumbers = (frame: Frame, name: string): Float64Array =>
  numbersOrGaps(frame, name).filter(Number.isFinite);

/**
 * Counts, mean, sample standard deviation and quartiles of each numeric column. Cells such as
 * "<0.01" are counted in `invalid_count`, and left out of the statistics.
 */
export function summarizeNumericColumns(table: TableLike): Table {
  const frame = Frame.from(table);
  const names = numericNames(frame);
  const columns = names.map((name) => finiteNumbers(frame, name));
  const gaps = names.map((name) => gapRows(frame, name).length);
  const quantiles = (probability: number): number[] =>
    columns.map((values) => quantile(values, probability));
  return toTable({
    column: names,
    count: columns.map(({ length }) => length),
    missing_count: gaps,
    invalid_count: columns.map(({ length }, place) => frame.rowCount - length - gaps[place]),
    mean: columns.map((values) => average(values)),
    std: columns.map((values) => (values.length > 1 ? standardDeviation(values, 1) : Number.NaN)),
    min: quantiles(0),
    q25: quantiles(0.25),
    median: quantiles(0.5),
    q75: quantiles(0.75),
    max: quantiles(1),
  });
}
