// One round of a search: choose a batch, and later take in its results.

import { columnsOf, isPlaceholder, rowKeys, rowsWhere } from "@matgpr/data";
import {
  type Control,
  type FittedModel,
  type Frame,
  formatCsv,
  type MissingValueReport,
  paretoPlot,
  suggest,
  toSvg,
  toTable,
} from "matgpr";
import {
  fidelityOf,
  goalOf,
  inputsOf,
  namesOf,
  type Request,
  type Settings,
  targetsOf,
} from "../settings.ts";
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
  /** What was predicted, in words. */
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
  settings: Settings,
  request: Request,
  control: Control,
): Promise<Suggestions> {
  const { missing, skipInvalid } = settings;
  const fitted = await openModel(model);
  const candidates = await readPool(pool, fitted);
  const result = await suggest(fitted, {
    candidates,
    goal: goalOf(settings, request),
    count: request.count,
    missing,
    skipInvalid,
    ...control,
  });
  return {
    target: fitted.targets.join(", "),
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

/** The measured rows, with those marked that no other beats in every objective. As SVG. */
export async function drawFront(
  data: Source,
  settings: Settings,
  request: Request,
): Promise<string> {
  const [frame, fidelity] = [await read(data), fidelityOf(settings)];
  const rows = fidelity
    ? frame.subset(rowsWhere(frame, fidelity.column, fidelity.levels.slice(-1)))
    : frame;
  const goal = goalOf(settings, request);
  return toSvg(paretoPlot(toTable(rows), { goal, width: 260, height: 260 }));
}

/** The data with the batch's results. Each fills the gaps of a row that has its inputs, or else gets a new row. */
export async function addResults(
  data: Source,
  settings: Settings,
  batch: Sheet,
  entries: readonly Entry[],
): Promise<OpenTable> {
  const [frame, fidelity] = [await readAsWritten(data, settings), fidelityOf(settings)];
  // Experiments are run at the level that is predicted.
  const chosen = fromSheet(batch).withColumns(
    fidelity ? { [fidelity.column]: entries.map(() => fidelity.levels.at(-1)) } : {},
  );
  const { names, rows: before } = toSheet(frame);
  const rows = [...before];
  const inputs = inputsOf(settings).flatMap(({ name }) => (chosen.find(name) ? name : []));
  const [keys, chosenKeys] = rowKeys(
    [frame, chosen],
    [...inputs, ...namesOf(settings, "fidelity")],
  );
  const [targets, labels] = [targetsOf(settings), namesOf(settings, "group")];

  entries.forEach((entry, row) => {
    const measured = targets.filter((target) => entry.get(target)?.trim());
    const hasRoom = (cells: readonly unknown[]): boolean =>
      measured.every((target) => isPlaceholder(cells[names.indexOf(target)]));
    const found = keys.findIndex((key, place) => key === chosenKeys[row] && hasRoom(rows[place]));
    const cellOf = (name: string, column: number): unknown => {
      const text = entry.get(name)?.trim();
      if (text) return labels.includes(name) ? text : numberFor(name, text);
      if (found >= 0) return rows[found][column];
      const isKnown = chosen.find(name) !== undefined && !targets.includes(name);
      return isKnown ? chosen.column(name)[row] : null;
    };
    rows[found >= 0 ? found : rows.length] = names.map(cellOf);
  });
  return open({ file: csvFile(fromSheet({ names, rows }), "measurements.csv") });
}
