import {
  crossValidate,
  type ExtraColumns,
  evaluateTrainTestSplit,
  heldOutRows,
  type Validation,
} from "@matgpr/analysis";
import { type Frame, logExperiment, rowsWhere, writeTable } from "@matgpr/data";
import { drawMolecule } from "@matgpr/fingerprints";
import type { Model } from "@matgpr/gp-core";
import type { Control } from "@matgpr/linalg";
import { fidelityComponents } from "@matgpr/multifidelity";
import type { CommonFlags, ModelFlags } from "../flags/shared.ts";
import { type FoldFlags, splitOptions } from "../flags/validation.ts";
import { isJsonPath, readData } from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { reportData, reportWarnings } from "../notes.ts";
import { buildModel } from "../options/model.ts";
import { splitAssignment } from "../options/values.ts";
import { emit, formatJson } from "../output.ts";
import { describeScores, describeSplits, scoresAsJson } from "../scores.ts";
import { note, plural, printable } from "../terminal.ts";

interface Flags extends CommonFlags, ModelFlags, FoldFlags {
  readonly best?: "highest" | "lowest";
  readonly testWhere?: string;
  readonly baseline: boolean;
  readonly unseen: boolean;
  readonly predictions?: string;
  readonly report?: string;
  readonly log?: string;
  readonly json?: boolean;
}

export async function evaluate(path: string, flags: Flags): Promise<void> {
  await prepare(flags, [path]);
  const frame = await readData(path, flags);
  const model = await buildModel(flags, frame);
  const { targets } = model;
  const result = await withProgress((control) => validate(model, frame, flags, control));
  const { data, warnings } = result;
  reportData(data, model, warnings);

  if (flags.predictions !== undefined)
    await writeTable(heldOutRows(result, frame, flags), flags.predictions);
  const title = printable(
    `${targets.join(", ")}: ${plural(result.rows, "row")}, held out ${describeSplits(result.folds, flags)}`,
  );
  await emit(
    flags.json || isJsonPath(flags.out)
      ? formatJson({ target: targets[0], ...scoresAsJson(result), ...data, warnings })
      : `${title}\n\n${describeScores(result, targets)}`,
    flags.out,
  );
  const { groups, id, testWhere, seed = 0 } = flags;
  const heldOut = testWhere ? `where ${testWhere}` : describeSplits(result.folds, flags);
  if (flags.log !== undefined) {
    const command = process.argv.slice(2).join(" ");
    const metadata = {
      data: path,
      target: targets[0],
      rows: result.rows,
      held_out: heldOut,
      seed,
      command,
    };
    reportWarnings((await logExperiment(result.metrics, { metadata, path: flags.log })).warnings);
  }
  if (flags.report === undefined) return;
  const { htmlReport } = await import("@matgpr/report");
  const options = { validation: result, groups, id, heldOut, drawMolecule };
  await emit(
    await withProgress((control) => htmlReport(model, frame, { ...options, ...control })),
    flags.report,
  );
  note(`Wrote the report to ${flags.report}.`);
}

function validate(model: Model, frame: Frame, flags: Flags, control: Control): Promise<Validation> {
  const { baseline, unseen, best, testWhere, testSize } = flags;
  const hasCheapValues =
    flags.fidelity !== undefined || (flags.lowFidelity !== undefined && model.targets.length === 1);
  const columns: ExtraColumns | undefined =
    hasCheapValues && flags.predictions !== undefined
      ? async (...args) => (await fidelityComponents(...args)).columns
      : undefined;
  const options = { ...splitOptions(flags), baseline, unseen, columns, ...control };
  if (testWhere !== undefined) {
    const [column, value] = splitAssignment("--test-where", testWhere, frame);
    const test = rowsWhere(frame, column, [value]).map((row) => frame.position(row));
    // A column that only marks the two sides is no input.
    const isMarker = new Set(Array.from(frame.column(column))).size <= 2;
    const ignore = [...(model.spec.ignore ?? []), ...(isMarker ? [column] : [])];
    return evaluateTrainTestSplit(model.with({ ignore }), frame, { ...options, test });
  }
  const hasFolds = flags.folds ?? flags.leaveOneOut ?? flags.clusters;
  return !hasFolds && (best ?? testSize)
    ? evaluateTrainTestSplit(model, frame, { ...options, best })
    : crossValidate(model, frame, options);
}
