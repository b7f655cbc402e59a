import { rankTemplates } from "@matgpr/physics";
import type { CommonFlags, ModelFlags } from "../flags/shared.ts";
import { isJsonPath, readData } from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { reportData } from "../notes.ts";
import { buildModel } from "../options/model.ts";
import { equationInputs } from "../options/physics.ts";
import { align, emit, formatJson, round } from "../output.ts";
import { percent } from "../scores.ts";
import { note } from "../terminal.ts";

interface Flags extends CommonFlags, ModelFlags {
  readonly folds?: number;
  readonly groups?: string;
  readonly json?: boolean;
}

type Row = Record<"template" | "inputs", string> &
  Record<"RMSE" | "R2" | "observed_coverage", number> & { readonly skipped: string | null };

export async function rank(path: string, flags: Flags): Promise<void> {
  await prepare(flags, [path]);
  const frame = await readData(path, flags);
  const model = await buildModel({ ...flags, input: undefined }, frame);
  const { folds, groups } = flags;
  const { report } = await model.dataset(frame, { reserved: groups === undefined ? [] : [groups] });
  reportData(report, model, report.warnings);
  const ranking = await withProgress((control) =>
    rankTemplates(model, frame, { inputs: equationInputs(flags), folds, groups, ...control }),
  );
  const rows = ranking.objects() as Row[];
  if (flags.json || isJsonPath(flags.out)) return emit(formatJson(rows), flags.out);

  for (const { template, skipped } of rows) if (skipped) note(`Skipped ${template}: ${skipped}`);
  const lines = rows
    .filter(({ skipped }) => !skipped)
    .map((row) => [
      row.template,
      row.inputs,
      round(row.RMSE),
      round(row.R2),
      percent(row.observed_coverage),
    ]);
  await emit(align([["Template", "Inputs", "RMSE", "R2", "Coverage"], ...lines], 2), flags.out);
}
