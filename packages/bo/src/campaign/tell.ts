// Results, from a sheet to the log.
import { type Frame, quote } from "@matgpr/data";
import { checkNews, checkWithdrawals } from "./checks.ts";
import { type History, ownSpelling } from "./history.ts";
import type { News, TellOptions } from "./match.ts";
import { findNews } from "./news.ts";
import type { Plan } from "./plan.ts";
import { EXPERIMENT, REPLICATE, REVISION, toRecord } from "./records.ts";
import { restoreSheet } from "./restore.ts";
import { differing, merged, type Row } from "./rows.ts";
import { readSheet } from "./sheet.ts";

/** Experiments are listed by id, once for each row. */
export interface TellReport {
  readonly measured: readonly string[];
  readonly failed: readonly string[];
  readonly withdrawn: readonly string[];
  /** Earlier results that were replaced, and those that only gained cells. */
  readonly corrected: readonly string[];
  readonly extended: readonly string[];
  /** Pending experiments that were given other settings. */
  readonly replanned: readonly string[];
  /** Of the new results, those that no sheet had asked for. */
  readonly unasked: readonly string[];
  /** Settings that are not as they were asked for, and values that were corrected. */
  readonly changes: readonly { id: string; column: string; from: unknown; to: unknown }[];
  /** How many rows the log had already, and how many have no result yet. */
  readonly known: number;
  readonly blank: number;
  readonly warnings: readonly string[];
}

/** The records that a sheet adds to a history. Nothing is written. */
export async function recordsOfSheet(
  plan: Plan,
  history: History,
  given: Frame,
  options: TellOptions = {},
): Promise<{ records: Row[]; blanks: number[]; report: TellReport }> {
  const { spec, layout, pool, examples } = plan;
  const sheet = restoreSheet(given, layout, examples);
  const told = readSheet(sheet, layout, examples).map((one) => ({
    ...one,
    id: one.id && ownSpelling(spec.id, history, one.id),
  }));
  checkWithdrawals(plan, history, sheet, told);
  const { news, warnings } = findNews(told, spec.id, { ...options, sheet, history, layout, pool });
  await checkNews(plan, history, sheet, news);

  const time = new Date();
  const records = news.map(({ id, type, iteration, replicate, revision, cells }) => {
    const numbering = new Map<string, unknown>([
      [EXPERIMENT, id],
      [REPLICATE, replicate],
      [REVISION, revision],
    ]);
    const metadata = { target_column: layout.targets.find((name) => cells.has(name)) };
    return toRecord(merged(numbering, cells), {
      campaignId: spec.id,
      iteration,
      type,
      time,
      metadata,
    });
  });
  const idsOf = (isMeant: (one: News) => boolean): string[] =>
    news.filter(isMeant).map(({ id }) => id);
  const newOf = (type: News["type"]): string[] =>
    idsOf((one) => one.type === type && one.kind !== "correction" && one.kind !== "addition");
  const blanks = told.filter(({ type }) => type === undefined).map(({ row }) => row);
  const compared = [...layout.inputs, ...layout.targets, ...layout.details];
  const report = {
    measured: newOf("observation"),
    failed: newOf("failure"),
    withdrawn: newOf("withdrawal"),
    corrected: idsOf(({ kind }) => kind === "correction"),
    extended: idsOf(({ kind }) => kind === "addition"),
    replanned: idsOf(({ kind }) => kind === "plan"),
    unasked: idsOf(({ kind }) => kind === "unasked"),
    changes: news.flatMap(({ id, before = new Map(), cells }) =>
      differing(before, cells, compared).map((column) => ({
        id,
        column,
        from: before.get(column),
        to: cells.get(column),
      })),
    ),
    known: told.length - new Set([...blanks, ...news.map(({ row }) => row)]).size,
    blank: blanks.length,
    warnings: warnings.concat(
      layout.targets
        .filter((name) => sheet.find(name) === undefined && newOf("observation").length > 0)
        .map(
          (name) => `There is no column ${quote(name)}, so these results have no value of it yet.`,
        ),
    ),
  };
  return { records, blanks, report };
}
