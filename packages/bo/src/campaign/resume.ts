// Where a campaign stands, from its log alone.
import {
  Frame,
  isNamedLikeAFormula,
  quote,
  rowKeys,
  type Table,
  type TableLike,
  toLabel,
  toTable,
} from "@matgpr/data";
import { listSome, range, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import type { DuplicatePolicy } from "../policies/options.ts";
import { excludeExisting } from "../pools/exclude.ts";
import { type History, ofType, readHistory } from "./history.ts";
import { nearMisses } from "./near-misses.ts";
import {
  CANDIDATE,
  campaignIdSchema,
  EXPERIMENT,
  isOurs,
  isStripped,
  type LogRecord,
  rowsOfCampaign,
} from "./records.ts";
import { differing, frameOf, namesIn, type Row, rowsOf } from "./rows.ts";

export interface ResumeOptions {
  /** Needed if the log holds several campaigns. */
  readonly campaignId?: string;
  readonly candidates?: TableLike;
  /** What tells candidates apart; `candidate_id` by default. */
  readonly keyColumns?: readonly string[];
}

export interface CampaignState {
  /** The highest in the log. A new campaign has none. */
  readonly currentIteration: number | undefined;
  /** The one after the last recommendation. */
  readonly nextIteration: number;
  /** Selections that have had no result since. */
  readonly pendingExperiments: Table;
  /** The last observation of each key. */
  readonly completedExperiments: Table;
  /** Every replicate, as last corrected: the rows to train on. */
  readonly observations: Table;
  readonly failedExperiments: Table;
  /** The candidates, if any were given, that are not pending, completed or failed. */
  readonly availableCandidates?: Table;
  /** For the `duplicates` option of `suggest`. */
  readonly duplicatePolicy: DuplicatePolicy;
  readonly warnings: readonly string[];
}

const optionsSchema = z.strictObject({
  campaignId: z.optional(campaignIdSchema),
  candidates: z.optional(z.unknown()),
  keyColumns: z.optional(z.array(z.string()).check(z.minLength(1))),
});

export async function resumeCampaign(
  log: TableLike,
  options: ResumeOptions = {},
): Promise<CampaignState> {
  const { campaignId } = validate(optionsSchema, options, "The options for resuming");
  const pool = options.candidates && Frame.from(options.candidates);
  const own = rowsOfCampaign(log, campaignId);
  const hasOnlyExperiments = !pool && own.frame.find(EXPERIMENT) && !own.frame.find(CANDIDATE);
  const keyColumns = (options.keyColumns ?? [hasOnlyExperiments ? EXPERIMENT : CANDIDATE]).map(
    (name) => (own.frame.rowCount > 0 ? own.frame.resolve(name) : name),
  );
  const { frame, warnings } = withPoolIds(own.frame, pool, keyColumns);
  const history = readHistory(frame, keyColumns);
  if (pool) checkAgainstPool(history, pool, keyColumns, !options.keyColumns);

  const tableOf = (records: readonly LogRecord[]): Table =>
    toTable(frame.subset(records.map(({ row }) => row)));
  const [observations, failures] = [ofType(history, "observation"), ofType(history, "failure")];
  const [keys] = rowKeys([frame], keyColumns);
  // An experiment that is not among the candidates may have no key.
  const lastOfEach = new Map(
    observations.map((one) => [
      keyColumns.some((name) => one.cells.has(name)) ? keys[one.row] : one.id,
      one,
    ]),
  );
  const completed = [...lastOfEach.values()].sort((a, b) => a.row - b.row);
  const runs = [...completed, ...failures, ...history.pending];
  const missed = pool ? missedIn(pool, runs, history) : [];
  const existing =
    missed.length > 0
      ? toTable(frameOf([...runs.map(({ cells }) => cells), ...missed], frame.names))
      : tableOf(runs);
  return {
    currentIteration: history.currentIteration,
    nextIteration: history.nextIteration,
    pendingExperiments: tableOf(history.pending),
    completedExperiments: tableOf(completed),
    observations: tableOf(observations),
    failedExperiments: tableOf(failures),
    availableCandidates: pool && excludeExisting(pool, existing, { keyColumns }),
    duplicatePolicy: { existing, keyColumns },
    warnings: [...own.warnings, ...warnings, ...history.warnings],
  };
}

/** Candidates that were run with slightly other settings, which are whatever the log says of a plan, or else of a result. */
function missedIn(pool: Frame, runs: History["pending"], history: History): Row[] {
  const plans = history.records.filter(({ type }) => type === "selection");
  const logged = namesIn((plans.length > 0 ? plans : runs).map(({ cells }) => cells));
  const settings = logged.filter(
    (name) => pool.names.includes(name) && !isOurs(name) && name !== CANDIDATE,
  );
  return rowsOf(pool.subset([...nearMisses(runs, history, pool, settings)]));
}

/** In a log without seals, 007 may have become 7. That is undone where only one candidate can be meant. */
function withPoolIds(
  frame: Frame,
  pool: Frame | undefined,
  [column, ...others]: readonly string[],
): { frame: Frame; warnings: string[] } {
  if (!pool || others.length > 0 || frame.rowCount === 0) return { frame, warnings: [] };
  const ids = new Set(Array.from(pool.column(column), toLabel));
  const padded = [...ids].filter((id) => id !== null && /^0\d+$/.test(id)) as string[];
  const logged = Array.from(frame.column(column), toLabel);
  const meant = new Map<string | null, string>();
  for (const id of new Set(logged)) {
    const fitting = id === null || ids.has(id) ? [] : padded.filter((own) => isStripped(id, own));
    if (fitting.length === 1) meant.set(id, fitting[0]);
  }
  if (meant.size === 0) return { frame, warnings: [] };
  const pairs = [...meant].map(([id, own]) => `${id} for ${own}`);
  return {
    frame: frame.withColumns({ [column]: logged.map((id) => meant.get(id) ?? id) }),
    warnings: [`The log's "${column}" has lost leading zeros. Took ${listSome(pairs, 5)}.`],
  };
}

/** A grid numbers its rows by position, so the same id in another grid is another experiment. */
export function checkAgainstPool(
  { frame, records }: Pick<History, "frame" | "records">,
  pool: Frame,
  keyColumns: readonly string[],
  comparesSettings: boolean,
): void {
  const shared = pool.names.filter(
    (name) => frame.names.includes(name) && !isOurs(name) && !keyColumns.includes(name),
  );
  const formulas = shared.filter(isNamedLikeAFormula);
  const [poolKeys, keys] = rowKeys([pool, frame], keyColumns);
  const places = new Map(range(pool.rowCount).map((row) => [poolKeys[row], row]));
  for (const { type, cells, row } of records) {
    const place = places.get(keys[row]);
    if (place === undefined) continue;
    // A result may hold the settings that were really used.
    const isPlan = comparesSettings && (type === "selection" || type === "recommendation");
    const [candidate] = rowsOf(pool.subset([place]));
    const [column] = differing(
      cells,
      candidate,
      isPlan && formulas.length === 0 ? shared : formulas,
    );
    if (column === undefined) continue;
    throw frame.cellError(
      column,
      row,
      "other-pool",
      `${quote(cells.get(keyColumns[0]))} was logged with ${quote(cells.get(column))}, but has ` +
        `${quote(candidate.get(column))} in the pool. Use the pool that the campaign began with, ` +
        "or compare by the settings, in keyColumns.",
    );
  }
}
