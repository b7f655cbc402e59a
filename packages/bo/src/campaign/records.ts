// The campaign log: one table for any number of campaigns, to which records are only ever added.
import { Frame, quote, readNumbers, slug, type TableLike, toLabel } from "@matgpr/data";
import { listSome, MatgprError, range } from "@matgpr/linalg";
import * as z from "zod/mini";
import { frameOf, merged, type Row, rowsOf } from "./rows.ts";

export const CAMPAIGN = "matgpr_campaign_id";
export const ITERATION = "matgpr_iteration";
export const TYPE = "matgpr_record_type";
export const TIME = "matgpr_timestamp_utc";
export const TARGET = "matgpr_metadata_target_column";
export const CANDIDATE = "candidate_id";
/** The candidate that a row named, where its settings are not quite that candidate's. */
export const NAMED_CANDIDATE = "matgpr_named_candidate";
export const EXPERIMENT = "matgpr_experiment_id";
/** Which of an experiment's results a record is, and which version of that result. Both count from 1. */
export const REPLICATE = "matgpr_replicate";
export const REVISION = "matgpr_revision";

/** In a sheet, whether an experiment failed or is withdrawn. */
export const STATUS = "matgpr_status";

export const RESULT_TYPES = ["observation", "failure", "withdrawal"] as const;
export type ResultType = (typeof RESULT_TYPES)[number];
export const RECORD_TYPES = ["recommendation", "selection", ...RESULT_TYPES] as const;
export type RecordType = (typeof RECORD_TYPES)[number];

export interface LogRecord {
  readonly type: string;
  readonly iteration: number;
  readonly cells: Row;
  /** Among its campaign's rows. */
  readonly row: number;
}

export const campaignIdSchema = z.pipe(
  z.string().check(z.regex(/\S/, "expected a name")),
  z.transform((id) => toLabel(id) as string),
);

export const isOurs = (column: string): boolean => column.startsWith("matgpr_");

/** A row as a record. Whatever marks it had as an earlier record are replaced. */
export function toRecord(
  row: Row,
  marks: { campaignId: string; iteration: number; type: RecordType; time: Date; metadata?: object },
): Row {
  const stated = Object.entries(marks.metadata ?? {}).filter(([, value]) => value !== undefined);
  const head = new Map<string, unknown>([
    [CAMPAIGN, marks.campaignId],
    [ITERATION, marks.iteration],
    [TYPE, marks.type],
    // Times and truth values are spelled as Python spells them.
    [TIME, marks.time.toISOString().replace("Z", "000+00:00")],
    ...stated.map(([name, value]) => [`matgpr_metadata_${slug(name)}`, value] as const),
  ]);
  const cells = [...merged(head, row, head)];
  return new Map(
    cells.map(([name, cell]) => [name, cell === true ? "True" : cell === false ? "False" : cell]),
  );
}

export const NO_RECORDS = frameOf([], [CAMPAIGN, ITERATION, TYPE]);

/** The rows of one campaign, which need not be named if the log has no other. */
export function rowsOfCampaign(
  table: TableLike,
  campaignId: string | undefined,
): { frame: Frame; warnings: string[] } {
  const log = Frame.from(table);
  if (log.rowCount === 0) return { frame: NO_RECORDS, warnings: [] };
  const ids = Array.from(log.column(CAMPAIGN), toLabel);
  const blank = ids.indexOf(null);
  if (blank >= 0)
    throw log.cellError(
      CAMPAIGN,
      blank,
      "missing-value",
      "it is empty. Fill it in, or remove the row.",
    );
  const present = [...new Set(ids as string[])];
  const listed = listSome(present.map(quote), 10);
  if (campaignId === undefined) {
    if (present.length === 1) return { frame: log, warnings: [] };
    const problem = `a second campaign starts here. Name one of ${listed} in the campaignId option.`;
    throw log.cellError(CAMPAIGN, ids.indexOf(present[1]), "invalid-option", problem);
  }
  const own = present.includes(campaignId)
    ? campaignId
    : present.find((id) => isStripped(id, campaignId));
  const frame = log.subset(range(log.rowCount).filter((row) => ids[row] === own));
  const warning =
    own === undefined
      ? `The log has records of ${listed} only, so ${quote(campaignId)} is a new campaign.`
      : `Took the log's campaign ${quote(own)} for ${quote(campaignId)}.`;
  return { frame, warnings: own === campaignId ? [] : [warning] };
}

/** Whether an id such as 007 has become this one by being read as a number. */
export const isStripped = (logged: string, id: string): boolean =>
  /^\d/.test(id) && Number.isSafeInteger(Number(id)) && Number(id) === Number(logged);

/** Records hold their cells by exact name, and new ones would start a second column. */
export function checkSpelling(log: Frame, names: readonly string[]): void {
  for (const name of names) {
    const found = log.find(name) ?? name;
    if (found === name || Array.from(log.column(found)).every((cell) => toLabel(cell) === null))
      continue;
    throw new MatgprError(
      `${log.origin?.name ?? "The log"} has a column ${quote(found)}, which the campaign spells ${quote(name)}. Rename it.`,
      { code: "unknown-column", column: name },
    );
  }
}

export function readRecords(frame: Frame): LogRecord[] {
  checkSpelling(frame, [
    CAMPAIGN,
    ITERATION,
    TYPE,
    TARGET,
    CANDIDATE,
    EXPERIMENT,
    REPLICATE,
    REVISION,
  ]);
  const refuse = (column: string, row: number, wanted: string): MatgprError =>
    frame.cellError(column, row, "missing-value", `a record needs ${wanted} here. Fill it in.`);
  for (const column of [REPLICATE, REVISION].filter((name) => frame.names.includes(name))) {
    const row = readNumbers(frame, column).findIndex((own) => own < 1 || own % 1 > 0);
    if (row >= 0) throw refuse(column, row, "a whole number from 1, or nothing,");
  }
  const [iterations, types] = [readNumbers(frame, ITERATION), frame.column(TYPE)];
  return rowsOf(frame).map((cells, row) => {
    const [iteration, stated] = [iterations[row], toLabel(types[row])];
    if (!stated) throw refuse(TYPE, row, "a type");
    if (!Number.isInteger(iteration)) throw refuse(ITERATION, row, "a whole number");
    const type = RECORD_TYPES.find((own) => own === stated.toLowerCase()) ?? stated;
    return { type, iteration, cells, row };
  });
}
