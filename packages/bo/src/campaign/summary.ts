import { Frame, readNumbers, type Table, type TableLike, toLabel, toTable } from "@matgpr/data";
import { average, groupBy, quantile, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { revisionOf } from "./history.ts";
import {
  CAMPAIGN,
  campaignIdSchema,
  EXPERIMENT,
  ITERATION,
  type LogRecord,
  NO_RECORDS,
  REPLICATE,
  readRecords,
  rowsOfCampaign,
  TYPE,
} from "./records.ts";

export interface LogSummaryOptions {
  /** All the campaigns by default. */
  readonly campaignId?: string;
  /** A column whose values are described too. A value that was corrected later is left out. */
  readonly target?: string;
}

export interface LogSummary {
  readonly rows: Table;
  readonly warnings: readonly string[];
}

const optionsSchema = z.strictObject({
  campaignId: z.optional(campaignIdSchema),
  target: z.optional(z.string()),
});

/** How many records of each type every iteration has. */
export async function summarizeCampaignLog(
  log: TableLike,
  options: LogSummaryOptions = {},
): Promise<LogSummary> {
  const { campaignId, target } = validate(optionsSchema, options, "The summary's options");
  const all = Frame.from(log).rowCount > 0 ? Frame.from(log) : NO_RECORDS;
  const { frame, warnings } =
    campaignId === undefined ? { frame: all, warnings: [] } : rowsOfCampaign(all, campaignId);
  const records = readRecords(frame);
  const campaignOf = ({ cells }: LogRecord): string => toLabel(cells.get(CAMPAIGN)) ?? "";
  const groups = groupBy(records, (one) =>
    JSON.stringify([campaignOf(one), one.iteration, one.type]),
  ).sort(
    ([a], [b]) =>
      campaignOf(a).localeCompare(campaignOf(b), "en") ||
      a.iteration - b.iteration ||
      a.type.localeCompare(b.type, "en"),
  );
  const rows = toTable({
    [CAMPAIGN]: groups.map(([first]) => campaignOf(first)),
    [ITERATION]: groups.map(([first]) => first.iteration),
    [TYPE]: groups.map(([first]) => first.type),
    matgpr_record_count: groups.map(({ length }) => length),
    ...(target !== undefined && describe(frame, target, groups)),
  });
  return { rows, warnings };
}

function describe(
  frame: Frame,
  target: string,
  groups: readonly LogRecord[][],
): Record<string, (number | null)[]> {
  const column = frame.rowCount > 0 ? readNumbers(frame, target) : [];
  const version = (record: LogRecord, later = 0): string =>
    JSON.stringify([
      ...[CAMPAIGN, EXPERIMENT].map((name) => toLabel(record.cells.get(name))),
      Number(record.cells.get(REPLICATE)),
      revisionOf(record) + later,
    ]);
  const versions = new Set(groups.flat().map((record) => version(record)));
  const values = groups.map((group) =>
    group
      .filter((record) => !versions.has(version(record, 1)))
      .map(({ row }) => column[row])
      .filter((value) => !Number.isNaN(value)),
  );
  const each = (statistic: (own: number[]) => number): (number | null)[] =>
    values.map((own) => (own.length > 0 ? statistic(own) : null));
  return {
    matgpr_target_count: values.map(({ length }) => length),
    matgpr_target_mean: each(average),
    matgpr_target_min: each((own) => quantile(own, 0)),
    matgpr_target_max: each((own) => quantile(own, 1)),
  };
}
