import type { TellReport } from "@matgpr/bo";
import { quote } from "@matgpr/data";
import { listSome } from "@matgpr/linalg";
import type { ReadFlags } from "../flags/shared.ts";
import { prepare } from "../job.ts";
import { reportWarnings } from "../notes.ts";
import { emit, formatJson } from "../output.ts";
import { plural, printable } from "../terminal.ts";
import { usageError } from "../usage.ts";
import { type CampaignFlags, open } from "./campaign-open.ts";

interface Flags extends CampaignFlags, ReadFlags {
  readonly correct?: boolean;
  readonly replicate?: boolean;
  readonly failed?: readonly string[];
  readonly withdraw?: readonly string[];
  readonly json?: boolean;
}

export async function tell(path: string, file: string | undefined, flags: Flags): Promise<void> {
  const { failed = [], withdraw = [], sheet, delimiter, decimal, headerLine } = flags;
  const marked = [
    ...failed.map((id) => ({ matgpr_experiment_id: id, matgpr_status: "failed" })),
    ...withdraw.map((id) => ({ matgpr_experiment_id: id, matgpr_status: "withdrawn" })),
  ];
  if ((file === undefined) === (marked.length === 0))
    throw usageError("Give either a filled sheet, or ids in --failed or --withdraw.");
  await prepare(flags);
  const campaign = await open(path, flags);
  const differing = flags.correct ? "correct" : flags.replicate ? "replicate" : undefined;
  const report = await campaign.tell(file ?? marked, {
    differing,
    sheet,
    delimiter,
    decimal,
    headerLine,
  });
  reportWarnings(report.warnings);
  await emit(flags.json ? formatJson(report) : describe(report));
}

function describe({ changes, known, blank, ...report }: TellReport): string {
  const lists = Object.entries({
    Measured: report.measured,
    Failed: report.failed,
    Withdrawn: report.withdrawn,
    Corrected: report.corrected,
    "Added to": report.extended,
    "Pending with other settings": report.replanned,
    "Not asked for": report.unasked,
  }).filter(([, ids]) => ids.length > 0);
  const lines = [
    ...lists.map(([label, ids]) => `${label}: ${ids.length} (${listSome([...new Set(ids)], 8)})`),
    ...new Set(
      changes.map(
        ({ id, column, from, to }) => `${id}: ${column} is ${quote(to)}, not ${quote(from)}`,
      ),
    ),
    lists.length === 0 && "Nothing new.",
    known > 0 && `In the log already: ${plural(known, "row")}`,
    blank > 0 && `Without a result yet: ${plural(blank, "row")}`,
  ];
  return lines.flatMap((line) => (line ? `${printable(line)}\n` : [])).join("");
}
