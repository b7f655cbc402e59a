// The campaign log as a file, for those who write their own loop.
import {
  appendLog,
  Frame,
  type LogOptions,
  type LogReport,
  readLog,
  readNumbers,
  type TableLike,
} from "@matgpr/data";
import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { byNameSchema } from "../by-name.ts";
import { campaignIdSchema, type RecordType, toRecord } from "./records.ts";
import { type CampaignState, type ResumeOptions, resumeCampaign as resumeTable } from "./resume.ts";
import { frameOf, rowsOf } from "./rows.ts";
import {
  type LogSummary,
  type LogSummaryOptions,
  summarizeCampaignLog as summarizeTable,
} from "./summary.ts";

export type LogReading = Pick<LogOptions, "encoding" | "lastRow">;

export interface RecordOptions extends LogReading {
  readonly path: string;
  readonly campaignId: string;
  readonly iteration: number;
  /** Each entry becomes a column `matgpr_metadata_<name>`. */
  readonly metadata?: object;
}

const recordSchema = z.strictObject({
  path: z.string(),
  campaignId: campaignIdSchema,
  iteration: z.int().check(z.nonnegative()),
  metadata: z.optional(byNameSchema(z.unknown())),
  encoding: z.optional(z.string()),
  lastRow: z.optional(z.enum(["keep", "drop"])),
});

async function logRecords(
  type: RecordType,
  table: TableLike,
  options: RecordOptions,
  named: object,
): Promise<LogReport> {
  const { path, encoding, lastRow, ...marks } = validate(recordSchema, options, "The record");
  const [metadata, time] = [{ ...named, ...marks.metadata }, new Date()];
  const records = rowsOf(Frame.from(table)).map((row) =>
    toRecord(row, { ...marks, type, time, metadata }),
  );
  return appendLog(path, frameOf(records), { encoding, lastRow, sealed: true });
}

export const logRecommendations = (
  rows: TableLike,
  {
    modelName,
    acquisition,
    ...options
  }: RecordOptions & { modelName?: string; acquisition?: string },
): Promise<LogReport> =>
  logRecords("recommendation", rows, options, {
    model_name: modelName,
    acquisition_function: acquisition,
  });

export const logSelections = (
  rows: TableLike,
  { policy, ...options }: RecordOptions & { policy?: string },
): Promise<LogReport> => logRecords("selection", rows, options, { selection_policy: policy });

export async function logObservations(
  rows: TableLike,
  { target, ...options }: RecordOptions & { target?: string },
): Promise<LogReport> {
  const frame = Frame.from(rows);
  const column = target === undefined || frame.rowCount === 0 ? undefined : frame.resolve(target);
  const checked = column ? frame.withColumns({ [column]: readNumbers(frame, column) }) : frame;
  return logRecords("observation", checked, options, { target_column: column });
}

/** Lets a function of a log's table take its path too. A file that does not exist is an empty log. */
const takingPaths =
  <Options extends object, Result extends LogReport>(
    ofTable: (log: TableLike, options: Options) => Promise<Result>,
  ) =>
  async (log: string | TableLike, given?: Options & LogReading): Promise<Result> => {
    const { encoding, lastRow, ...options } = given ?? ({} as LogReading);
    const { rows, warnings } =
      typeof log === "string"
        ? await readLog(log, { encoding, lastRow })
        : { rows: log, warnings: [] };
    const result = await ofTable(rows, options as Options);
    return { ...result, warnings: [...warnings, ...result.warnings] };
  };

export const resumeCampaign = takingPaths<ResumeOptions, CampaignState>(resumeTable);
export const summarizeCampaignLog = takingPaths<LogSummaryOptions, LogSummary>(summarizeTable);
