import { type CrossValidation, crossValidate } from "@matgpr/analysis";
import { checkTablePath, Frame, writeTable } from "@matgpr/data";
import { range, standardDeviation } from "@matgpr/linalg";
import type { CommonFlags, ModelFlags } from "../flags.ts";
import { isJsonPath, readData } from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { buildModel } from "../model.ts";
import { reportData } from "../notes.ts";
import { align, emit, formatJson, round } from "../output.ts";
import { plural, printable } from "../terminal.ts";

interface Flags extends CommonFlags, ModelFlags {
  readonly folds?: number;
  readonly groups?: string;
  readonly level?: number;
  readonly predictions?: string;
  readonly json?: boolean;
}

export async function evaluate(path: string, flags: Flags): Promise<void> {
  const { folds, groups, level } = flags;
  if (flags.predictions !== undefined) checkTablePath(flags.predictions);
  await prepare(flags, [path, flags.spec], [flags.predictions]);
  const frame = await readData(path, flags);
  const model = await buildModel(flags, frame);
  const [target] = model.targets;
  const result = await withProgress((control) =>
    crossValidate(model, frame, { folds, groups, level, ...control }),
  );
  const { rows, metrics, data, warnings } = result;
  reportData(data, target, warnings);

  if (flags.predictions !== undefined)
    await writeTable(besideInputs(result, frame), flags.predictions);
  const json = { target, rows, metrics, folds: result.folds.objects(), ...data, warnings };
  await emit(
    flags.json || isJsonPath(flags.out) ? formatJson(json) : describe(result, target, groups),
    flags.out,
  );
}

/** Each scored row's own columns, then its held-out prediction. */
function besideInputs({ predictions }: CrossValidation, frame: Frame): Frame {
  const scored = new Set(predictions.array("sample_position"));
  const rows = range(frame.rowCount).filter((row) => scored.has(frame.position(row)));
  return frame
    .subset(rows)
    .withColumns(
      Object.fromEntries(predictions.columnNames().map((name) => [name, predictions.array(name)])),
    );
}

function describe(
  { rows, metrics, folds, predictions }: CrossValidation,
  target: string,
  groups?: string,
): string {
  const percent = (share: number): string => `${Number((100 * share).toFixed(1))}%`;
  const spread = standardDeviation(Frame.from(predictions).column("y_true") as Float64Array);
  const level = percent(metrics.confidence_level);
  const title = `${target}: ${plural(rows, "row")}, held out in ${folds.numRows()} folds${groups === undefined ? "" : ` by ${groups}`}`;
  const scores = [
    ["RMSE", round(metrics.RMSE), `always guessing the average gives ${round(spread)}`],
    ["MAE", round(metrics.MAE), "mean absolute error"],
    ["R2", round(metrics.R2), "share of the variance explained"],
    ["r", round(metrics.r), "correlation of predicted with measured"],
    ["NLPD", round(metrics.NLPD), "negative log predictive density; lower is better"],
    [
      "Coverage",
      percent(metrics.observed_coverage),
      `of measurements lie in their ${level} interval`,
    ],
  ];
  return `${printable(title)}\n\n${align(scores, 1, 1)}`;
}
