import {
  type Comparison,
  type ComparisonOptions,
  compareModels,
  gridSearch,
} from "@matgpr/analysis";
import { DEFAULT_LEVEL } from "@matgpr/gp-core";
import type { CommonFlags, ModelFlags } from "../flags/shared.ts";
import { type FoldFlags, type RivalFlags, splitOptions } from "../flags/validation.ts";
import { isJsonPath, readData } from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { reportData } from "../notes.ts";
import { buildModels } from "../options/rivals.ts";
import { align, emit, formatJson, round } from "../output.ts";
import { describeSplits, percent } from "../scores.ts";
import { printable } from "../terminal.ts";

interface Flags extends CommonFlags, ModelFlags, FoldFlags, RivalFlags {
  readonly metric: NonNullable<ComparisonOptions["metric"]>;
  readonly json?: boolean;
}

/** Without rivals, the model meets the common kernels. */
export async function compare(path: string, flags: Flags): Promise<void> {
  await prepare(flags, [path]);
  const frame = await readData(path, flags);
  const models = await buildModels(flags, frame);
  const result = await withProgress((control) => {
    const options = { ...splitOptions(flags), metric: flags.metric, ...control };
    return Object.keys(models).length > 1
      ? compareModels(models, frame, options)
      : gridSearch(models.GP, frame, options);
  });
  const { ranking, differences, folds, data, warnings } = result;
  const targets = models.GP.targets.join(", ");
  reportData(data, models.GP, warnings);

  const json = {
    ranking: ranking.objects(),
    differences: differences.objects(),
    folds: folds.objects(),
    ...data,
    warnings,
  };
  await emit(
    flags.json || isJsonPath(flags.out)
      ? formatJson(json)
      : `${printable(`${targets}: rows held out ${describeSplits(folds, flags)}`)}\n\n${describe(result, flags)}`,
    flags.out,
  );
}

function describe(
  { ranking, differences, folds }: Comparison,
  { metric, level = DEFAULT_LEVEL }: Flags,
): string {
  type Row = Record<string, number> & {
    model: string;
    task?: string;
    metric?: string;
    better?: string | null;
  };
  const paired = (differences.objects() as Row[]).filter((row) => row.metric === metric);
  const labels = ranking.columnNames().filter((name) => name === "model" || name === "task");
  const lines = (ranking.objects() as Row[]).map((row) => {
    const own = paired.find(({ model, task }) => model === row.model && task === row.task);
    const verdict =
      own?.better === null ? "no clear difference" : own?.better === row.model ? "better" : "worse";
    return [
      ...labels.map((name) => String(row[name])),
      round(row[`test_${metric}_mean`]),
      percent(row.test_observed_coverage_mean),
      ...(own
        ? [round(own.difference), `${round(own.lower)} to ${round(own.upper)}`, verdict]
        : ["", "", ""]),
    ];
  });
  const header = [
    ...labels.map(() => ""),
    metric,
    "Coverage",
    `Less ${folds.get("model", 0)}`,
    `${percent(level)} interval`,
    "",
  ];
  return align([header, ...lines], labels.length, header.length - 2);
}
