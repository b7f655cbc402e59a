import { type LearningCurveOptions, learningCurve } from "@matgpr/analysis";
import { type Table, writeTable } from "@matgpr/data";
import type { CommonFlags, ModelFlags } from "../flags/shared.ts";
import { type RivalFlags, type SplitFlags, splitOptions } from "../flags/validation.ts";
import { readData } from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { reportData } from "../notes.ts";
import { buildModels } from "../options/rivals.ts";
import { listIn } from "../options/values.ts";
import { align, checkTableOutput, emit, emitTable, round } from "../output.ts";
import { percent } from "../scores.ts";
import { usageError } from "../usage.ts";

interface Flags extends CommonFlags, ModelFlags, SplitFlags, RivalFlags {
  readonly sizes?: string;
  readonly scoreTraining?: boolean;
  readonly baseline: boolean;
  readonly runs?: string;
  readonly plot?: string;
  readonly metric: string;
  readonly pretty?: boolean;
}

export async function drawLearningCurve(path: string, flags: Flags): Promise<void> {
  const { baseline, scoreTraining, plot, metric } = flags;
  const sizes = parseSizes(flags.sizes);
  checkTableOutput(flags);
  await prepare(flags, [path]);
  const frame = await readData(path, flags);
  const models = await buildModels(flags, frame);
  const { runs, summary, data, warnings } = await withProgress((control) =>
    learningCurve(models, frame, {
      ...splitOptions(flags),
      ...sizes,
      baseline,
      scoreTraining,
      ...control,
    }),
  );
  const title = models.GP.targets.join(", ");
  reportData(data, models.GP, warnings);

  if (flags.runs !== undefined) await writeTable(runs, flags.runs);
  await (flags.pretty ? emit(describe(summary), flags.out) : emitTable(summary, flags));
  if (plot === undefined) return;
  const { learningCurvePlot, savePlot } = await import("@matgpr/plots");
  const split = scoreTraining ? (["train", "test"] as const) : "test";
  await savePlot(learningCurvePlot(runs, { metric, split, xAxis: "count", title }), plot);
}

function parseSizes(text?: string): Pick<LearningCurveOptions, "sizes" | "unit"> {
  if (text === undefined) return {};
  const words = listIn(text);
  const sizes = words.map(Number.parseFloat);
  if (words.every((word) => /^\d+$/.test(word))) return { sizes, unit: "count" };
  if (words.every((word) => /^\d+(\.\d+)? ?%$/.test(word))) return { sizes, unit: "percent" };
  throw usageError(
    `--sizes takes numbers of rows, as in 20,50,100, or percentages, as in 25%,50%,100%; got "${text}".`,
  );
}

function describe(summary: Table): string {
  const labels = summary.columnNames().filter((name) => name === "model" || name === "task");
  const lines = (summary.objects() as Record<string, number>[]).map((row) => [
    ...labels.map((name) => String(row[name])),
    row.n_train.toFixed(0),
    ...[row.test_RMSE_mean, row.test_RMSE_std, row.test_R2_mean, row.test_NLPD_mean].map(round),
    percent(row.test_observed_coverage_mean),
  ]);
  return align(
    [[...labels.map(() => ""), "Rows", "RMSE", "± std", "R2", "NLPD", "Coverage"], ...lines],
    labels.length,
  );
}
