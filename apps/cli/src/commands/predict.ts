import { columnsOf, type Frame, type MissingPolicy } from "@matgpr/data";
import { type FittedModel, predictGradient } from "@matgpr/gp-core";
import { fidelityComponents } from "@matgpr/multifidelity";
import type { CommonFlags } from "../flags.ts";
import { passingThrough, readData } from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { openModel } from "../model.ts";
import { reportRows } from "../notes.ts";
import { checkTableOutput, emitTable, withMovedPaths } from "../output.ts";
import { note } from "../terminal.ts";

interface Flags extends CommonFlags {
  readonly level?: number;
  readonly missing?: MissingPolicy;
  readonly skipInvalid?: boolean;
  readonly cache?: string;
  readonly pretty?: boolean;
  readonly withNoiseStd?: boolean;
  readonly gradient?: readonly string[];
  readonly useMeasured?: boolean;
  readonly atFidelity?: string;
  readonly components?: boolean;
}

export async function predict(modelPath: string, path: string, flags: Flags): Promise<void> {
  const { level, missing, skipInvalid, useMeasured, atFidelity: fidelity } = flags;
  checkTableOutput(flags);
  await prepare(flags, [modelPath, path]);
  const fitted = await openModel(modelPath, flags.cache);
  const inputs = [
    ...columnsOf(fitted.fit.preprocessor.encoders),
    ...(useMeasured ? fitted.targets : []),
  ];
  const frame = await readData(path, flags, passingThrough(inputs, flags.out));
  const prediction = await withProgress((control) =>
    fitted.predictColumns(frame, {
      level,
      missing,
      skipInvalid,
      useMeasured,
      fidelity,
      ...control,
    }),
  );
  reportRows(prediction.missing, prediction.warnings);
  const { columns } = prediction;
  for (const target of fitted.targets) {
    const suffix = fitted.targets.length > 1 ? `_${target}` : "";
    const [std, latentStd] = ["predicted", "latent"].map(
      (kind) => columns[`matgpr_${kind}_std${suffix}`],
    );
    const extras = {
      ...(flags.withNoiseStd && {
        noise_std: std.map((all, row) => Math.sqrt(Math.max(0, all ** 2 - latentStd[row] ** 2))),
      }),
      ...(await slopesAndParts(fitted, frame, target, flags)),
    };
    for (const [name, values] of Object.entries(extras))
      columns[`matgpr_${name}${suffix}`] = values;
  }
  const replaced = frame.names.filter((name) => Object.hasOwn(columns, name));
  if (replaced.length > 0)
    note(`New predictions take the place of these columns: ${replaced.join(", ")}`);
  await emitTable(withMovedPaths(frame, frame, fitted.data, flags.out).withColumns(columns), flags);
}

async function slopesAndParts(
  fitted: FittedModel,
  frame: Frame,
  target: string,
  flags: Flags,
): Promise<Record<string, Float64Array>> {
  const { gradient: columns, components, missing, skipInvalid, atFidelity: fidelity } = flags;
  const slopes = columns
    ? await predictGradient(fitted, frame, { columns, target, fidelity, missing, skipInvalid })
    : {};
  return Object.assign(
    {},
    ...Object.entries(slopes).map(([column, { mean, std }]) => ({
      [`slope_${column}`]: mean,
      [`slope_std_${column}`]: std,
    })),
    components && (await fidelityComponents(fitted, frame, { target, fidelity })).columns,
  );
}
