// The campaign log: one table for any number of campaigns, to which records are only ever added.
import { Frame, quote, readNumbers, slug, type TableLike, toLabel } from "@matgpr/data";
import { listSome, range } from "@matgpr/linalg";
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

export const RESULT_TYPES = ["observation", "failure", "withdrawal"] as const;
export type ResultType = (typeof RESULT_TYPES)[number];
export type RecordType = "recommendation" | "selection" | ResultType;

export interface LogRecord {
  readonly type: string;
  readonly iteration: number;
  readonly cells: Row;
  /** Among its campaign's rows. */
  readonly row: number;
}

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

export function readRecords(frame: Frame): LogRecord[] {
  const [iterations, types] = [readNumbers(frame, ITERATION), frame.column(TYPE)];
  return rowsOf(frame).map((cells, row) => {
    const [iteration, type] = [iterations[row], toLabel(types[row])];
    if (Number.isInteger(iteration) && type) return { type, iteration, cells, row };
    const [column, wanted] = type ? [ITERATION, "a whole number"] : [TYPE, "a type"];
    throw frame.cellError(
      column,
      row,
      "missing-value",
      `a record needs ${wanted} here. Fill it in.`,
    );
  });
}
