import { join } from "node:path";
import { auditRecommendations } from "@matgpr/bo";
import { writeTable } from "@matgpr/data";
import { prepare, withProgress } from "../job.ts";
import { reportWarnings } from "../notes.ts";
import { spaceOf } from "../options/space.ts";
import { emitTable } from "../output.ts";
import { note, plural } from "../terminal.ts";
import { usageError } from "../usage.ts";
import { type CampaignFlags, open } from "./campaign-open.ts";

interface Flags extends CampaignFlags {
  readonly count?: number;
  readonly out?: string;
  readonly hold?: readonly string[];
  readonly again?: boolean;
  readonly audit?: string;
}

export async function ask(path: string, flags: Flags): Promise<void> {
  const { count, out, again, audit } = flags;
  await prepare(flags, [path]);
  const hold = flags.hold && (await spaceOf({ vary: [], hold: flags.hold }))?.hold;
  const campaign = await open(path, flags);
  if (again && (await campaign.status()).pending.numRows() === 0)
    throw usageError("No experiment is pending. Leave out --again to get new ones.");
  const result = again
    ? await campaign.askAgain({ out })
    : await withProgress((control) => campaign.ask({ count, out, hold, ...control }));
  const { asked, pending, suggestion } = result;
  reportWarnings(result.warnings);
  if (out === undefined) await emitTable(result.sheet, {});

  const way = suggestion
    ? `chosen by ${suggestion.acquisition.replaceAll("_", " ")}`
    : "spread out, as too little is measured for a model";
  note(
    again
      ? `Wrote ${plural(pending.length, "pending experiment")} to ${result.path}.`
      : `Wrote ${plural(asked.length, "new experiment")} to ${result.path}, ${way}.`,
  );
  if (!again && pending.length > 0)
    note(
      `Still pending from earlier rounds: ${pending.length}. If their sheet is lost, ask --again writes it.`,
    );
  if (audit !== undefined && suggestion) {
    for (const [name, table] of Object.entries(await auditRecommendations(suggestion)))
      await writeTable(table, join(audit, `audit-${name}.csv`));
  } else if (audit !== undefined) note("No model chose these, so there is nothing to audit.");
  note(`Next: fill it in, then matgpr campaign tell ${path} ${result.path}`);
}
