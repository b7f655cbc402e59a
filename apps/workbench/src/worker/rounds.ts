// One round of a search: choose a batch, and later take in its results.

import { columnsOf, isPlaceholder, rowKeys } from "@matgpr/data";
import {
  type Control,
  type FittedModel,
  type Frame,
  formatCsv,
  type MissingValueReport,
  suggest,
} from "matgpr";
import { inputsOf, namesOf, type Request, type Settings, targetOf } from "../settings.ts";
import { numberFor } from "./candidates.ts";
import { openModel } from "./model.ts";
import {
  csvFile,
  fromSheet,
  type OpenTable,
  open,
  read,
  readAsWritten,
  type Sheet,
  type Source,
  toSheet,
} from "./tables.ts";

export interface Suggestions {
  readonly target: string;
  readonly sheet: Sheet;
  readonly missing: MissingValueReport;
  readonly warnings: readonly string[];
}

/** What the user has typed for one row of a batch, by column. */
export type Entry = ReadonlyMap<string, string>;

const readPool = (pool: Source, fitted: FittedModel): Promise<Frame> =>
  read(pool, columnsOf(fitted.fit.preprocessor.encoders));

export async function choose(
  model: Blob,
  pool: Source,
  { missing, skipInvalid }: Settings,
  request: Request,
  control: Control,
): Promise<Suggestions> {
  const fitted = await openModel(model);
  const candidates = await readPool(pool, fitted);
  const result = await suggest(fitted, {
    candidates,
    ...request,
    missing,
    skipInvalid,
    ...control,
  });
  return {
    target: fitted.target,
    sheet: toSheet(result.recommendations),
    missing: result.missing,
    warnings: result.warnings,
  };
}

export async function predict(
  model: Blob,
  pool: Source,
  { missing, skipInvalid }: Settings,
  control: Control,
): Promise<string> {
  const fitted = await openModel(model);
  const frame = await readPool(pool, fitted);
  const { columns } = await fitted.predictColumns(frame, { missing, skipInvalid, ...control });
  return formatCsv(frame.withColumns(columns));
}

/** The data with the batch's results. Each fills the unmeasured row that has its inputs, or else gets a new row. */
export async function addResults(
  data: Source,
  settings: Settings,
  batch: Sheet,
  entries: readonly Entry[],
): Promise<OpenTable> {
  const [frame, chosen] = [await readAsWritten(data, settings), fromSheet(batch)];
  const { names, rows: before } = toSheet(frame);
  const rows = [...before];
  const inputs = inputsOf(settings).flatMap(({ name }) => (chosen.find(name) ? name : []));
  const [keys, chosenKeys] = rowKeys([frame, chosen], inputs);
  const target = names.indexOf(targetOf(settings));
  const labels = namesOf(settings, "group");

  entries.forEach((entry, row) => {
    const found = keys.findIndex(
      (key, place) => key === chosenKeys[row] && isPlaceholder(rows[place][target]),
    );
    const cellOf = (name: string, column: number): unknown => {
      const text = entry.get(name)?.trim();
      if (text) return labels.includes(name) ? text : numberFor(name, text);
      if (found >= 0) return rows[found][column];
      return chosen.find(name) === undefined ? null : chosen.column(name)[row];
    };
    rows[found >= 0 ? found : rows.length] = names.map(cellOf);
  });
  return open({ file: csvFile(fromSheet({ names, rows }), "measurements.csv") });
}
