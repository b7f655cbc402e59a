// What a campaign's records add up to: its experiments, each with its latest results.
import { type Frame, isPlaceholder, quote, rowKeys, slug, toLabel, toNumber } from "@matgpr/data";
import { listSome } from "@matgpr/linalg";
import {
  EXPERIMENT,
  isOurs,
  type LogRecord,
  RECORD_TYPES,
  REPLICATE,
  RESULT_TYPES,
  REVISION,
  readRecords,
  TARGET,
  TYPE,
} from "./records.ts";
import { differing, frameOf } from "./rows.ts";

export interface Result extends LogRecord {
  readonly id: string;
  readonly replicate: number;
  readonly revision: number;
}

export interface Experiment {
  readonly id: string;
  /** As it was asked for, and with the settings that it was last given while pending. */
  selection?: LogRecord;
  planned?: LogRecord;
  /** By replicate. */
  readonly results: Map<number, Result>;
}

export interface History {
  readonly frame: Frame;
  readonly records: readonly LogRecord[];
  readonly experiments: ReadonlyMap<string, Experiment>;
  /** These two are in the log's order. Results that were corrected are left out. */
  readonly pending: readonly (LogRecord & { readonly id: string })[];
  readonly results: readonly Result[];
  readonly currentIteration: number | undefined;
  readonly nextIteration: number;
  readonly warnings: readonly string[];
}

/** Records without an experiment's id, as the Python package writes them, belong together by their keys. */
export function readHistory(frame: Frame, keyColumns: readonly string[]): History {
  const records = readRecords(frame);
  checkVersions(frame, records);
  const cellsOfAll = records.map(({ cells }) => cells);
  const [keys] = rowKeys([frameOf(cellsOfAll, keyColumns)], keyColumns);
  const experiments = new Map<string, Experiment>();
  const latest = new Map<string, Experiment>();

  function idFor({ cells, type, row }: LogRecord): string {
    const known = latest.get(keys[row]);
    if (known && (type !== "selection" || known.results.size === 0)) return known.id;
    const stem = keyColumns.flatMap((name) => toLabel(cells.get(name)) ?? []).join("_");
    if (stem === "") {
      const problem =
        "it is empty, so the record is of no experiment. Fill it in, or name other keyColumns.";
      throw frame.cellError(frame.resolve(keyColumns[0]), row, "missing-value", problem);
    }
    let id = stem;
    for (let count = 2; experiments.has(id); count++) id = `${stem}_${count}`;
    return id;
  }

  const blanks = new Set(records.filter(isBlankObservation));
  for (const record of records) {
    const isResult = RESULT_TYPES.some((type) => type === record.type);
    if (blanks.has(record) || !(isResult || record.type === "selection")) continue;
    const id = toLabel(record.cells.get(EXPERIMENT)) ?? idFor(record);
    const experiment: Experiment = experiments.get(id) ?? { id, results: new Map() };
    experiments.set(id, experiment);
    latest.set(keys[record.row], experiment);
    if (!isResult) addSelection(experiment, record);
    else addResult(experiment, record);
  }

  const all = [...experiments.values()];
  const byRow = (a: LogRecord, b: LogRecord): number => a.row - b.row;
  const strays = records.filter(({ type }) => !RECORD_TYPES.some((own) => own === type));
  const warn = (problem: string, some: readonly LogRecord[]): string[] =>
    some.length > 0
      ? [
          `${problem}: ${listSome(
            some.map(({ row }) => frame.place(row)),
            5,
          )}.`,
        ]
      : [];
  return {
    frame,
    records,
    experiments,
    pending: all
      .flatMap(({ id, planned, results }) =>
        planned && results.size === 0 ? { ...planned, id } : [],
      )
      .sort(byRow),
    results: all.flatMap(({ results }) => [...results.values()]).sort(byRow),
    currentIteration: records.length > 0 ? highestIteration(records) : undefined,
    nextIteration: highestIteration(records.filter(({ type }) => type === "recommendation")) + 1,
    warnings: [
      ...warn("An observation without a value completes nothing", [...blanks]),
      ...warn(`A record of a type such as ${quote(strays[0]?.type)} is passed over`, strays),
    ],
  };
}

export const revisionOf = ({ cells }: LogRecord): number => toNumber(cells.get(REVISION)) || 1;

/** Two records of one version, as when a row is copied by hand or two copies of a log are joined, would hide each other. */
function checkVersions(frame: Frame, records: readonly LogRecord[]): void {
  const seen = new Map<string, LogRecord>();
  for (const record of records) {
    const { type, cells, row } = record;
    const [id, replicate] = [toLabel(cells.get(EXPERIMENT)), toNumber(cells.get(REPLICATE))];
    if (id === null || !(type === "selection" || replicate)) continue;
    const version = JSON.stringify([id, type === "selection" || replicate, revisionOf(record)]);
    const twin = seen.get(version) ?? record;
    seen.set(version, twin);
    if (twin === record) continue;
    const names = [...cells.keys()].filter((name) => !isOurs(name));
    const [column] = type === twin.type ? differing(cells, twin.cells, names) : [TYPE];
    if (column === undefined) continue;
    const problem =
      `this is ${quote(cells.get(column))}, but the same record of ${id} has ${quote(twin.cells.get(column))} in ${frame.place(twin.row)}. ` +
      `Remove one, or give it another ${EXPERIMENT}, ${REPLICATE} or ${REVISION}.`;
    throw frame.cellError(column, row, "conflicting-result", problem);
  }
}

function addSelection(experiment: Experiment, record: LogRecord): void {
  const { planned = record } = experiment;
  if (revisionOf(record) === 1) experiment.selection = record;
  if (revisionOf(record) >= revisionOf(planned)) experiment.planned = record;
}

/** The highest revision counts, so a log that was sorted in a spreadsheet keeps its corrections. */
function addResult({ id, results }: Experiment, record: LogRecord): void {
  const replicate = toNumber(record.cells.get(REPLICATE)) || results.size + 1;
  const revision = revisionOf(record);
  if (revision >= (results.get(replicate)?.revision ?? 0))
    results.set(replicate, { ...record, id, replicate, revision });
}

const isBlankObservation = ({ type, cells }: LogRecord): boolean =>
  type === "observation" &&
  cells.has(TARGET) &&
  isPlaceholder(cells.get(String(cells.get(TARGET))));

const highestIteration = (records: readonly LogRecord[]): number =>
  records.reduce((most, { iteration }) => Math.max(most, iteration), -1);

export const ofType = ({ results }: History, type: Result["type"]): Result[] =>
  results.filter((result) => result.type === type);

const DIGITS = 3;

/** One of the campaign's own ids, though it is typed as Hardness_1. Any other stays as it is. */
export function ownSpelling(campaignId: string, { experiments }: History, id: string): string {
  const [, stem = "", digits] = /^(.+_)0*(\d+)$/.exec(id.toLowerCase()) ?? [];
  if (experiments.has(id) || stem !== `${slug(campaignId)}_`) return id;
  const own = stem + digits.padStart(DIGITS, "0");
  return experiments.has(own) ? own : id;
}

/** Gives hardness_001, hardness_002, … past those in use. No spreadsheet takes them for dates or numbers. */
export function idsAfter(campaignId: string, used: readonly string[]): () => string {
  const stem = `${slug(campaignId)}_`;
  let last = used
    .filter((id) => id.startsWith(stem) && /^\d{1,9}$/.test(id.slice(stem.length)))
    .reduce((most, id) => Math.max(most, Number(id.slice(stem.length))), 0);
  return () => stem + String(++last).padStart(DIGITS, "0");
}
