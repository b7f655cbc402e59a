// A dataset as validation sees it: rows that can be held out, and rows that every fit keeps.
import { type Frame, type Identity, readNumbers } from "@matgpr/data";
import { pick, range } from "@matgpr/linalg";
import { type Dataset, partsOf } from "./dataset.ts";
import { measuredRows, rowsIn } from "./measurements.ts";
import { targetsOf } from "./spec.ts";
import { findOriginals } from "./suspects.ts";

export interface Scoring {
  /** The usable rows that have a target at the target fidelity. Knowledge and cheap values are never scored. */
  readonly frame: Frame;
  /** For each target, its values in those rows, with NaN for gaps. */
  readonly values: ReadonlyMap<string, Float64Array>;
  /** For each of the dataset's encoders, what makes each of those rows the experiment that it is. */
  readonly identities: readonly (readonly Identity[])[];
  /** For each, the first that it is an exact copy of, or itself. */
  readonly originals: readonly number[];
  /** Where they are in the dataset's table. */
  readonly tableRows: readonly number[];
  /** The table's rows at other levels of fidelity. */
  readonly cheapRows: readonly number[];
  /** The table's rows without a target, if any part learns from them. */
  readonly unmeasuredRows: readonly number[];
}

export function scoringOf(dataset: Dataset): Scoring {
  const { spec, table, outputs, encoded } = dataset;
  const isScored = new Set(
    outputs.flatMap(({ level, rows }) => (level === spec.fidelity?.target ? rows : [])),
  );
  const all = range(dataset.frame.rowCount);
  const rows = all.filter((row) => isScored.has(row));
  const frame = rowsIn(dataset.frame, rows);
  const targets = targetsOf(spec);
  const columns = targets.map((target) => pick(readNumbers(dataset.frame, target), rows));
  const identities = encoded.identities.map((column) =>
    rows.map((row) => column[dataset.rows[row]]),
  );
  const measured = new Set(measuredRows(table, targets));
  const usesUnmeasured = outputs.flatMap(partsOf).some((part) => part.usesUnmeasured?.(frame));
  return {
    frame,
    values: new Map(targets.map((target, index) => [target, columns[index]])),
    identities,
    originals: findOriginals(
      rows.map((_, row) => columns.map((values) => values[row]).join()),
      (row) => identities.map((column) => column[row]),
    ),
    tableRows: rows.map((row) => dataset.tableRows[row]),
    cheapRows: all.filter((row) => !isScored.has(row)).map((row) => dataset.tableRows[row]),
    unmeasuredRows: usesUnmeasured ? range(table.rowCount).filter((row) => !measured.has(row)) : [],
  };
}
