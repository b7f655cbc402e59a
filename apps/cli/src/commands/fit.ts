import { type FittedModel, saveModel } from "@matgpr/gp-core";
import type { CommonFlags, ModelFlags } from "../flags.ts";
import { readData } from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { buildModel } from "../model.ts";
import { reportData } from "../notes.ts";
import { align, emit, formatJson, round } from "../output.ts";
import { note } from "../terminal.ts";

type FitFlags = CommonFlags & ModelFlags;

export async function fit(
  path: string,
  flags: FitFlags & { readonly out: string; readonly json?: boolean },
): Promise<void> {
  await prepare(flags, [path, flags.spec]);
  const fitted = await fitFile(path, flags);
  await saveModel(fitted, flags.out);
  note(`Saved the model in ${flags.out}.`);
  const { target, rows, parameters, logMarginalLikelihood, search, data } = fitted;
  await emit(
    flags.json
      ? formatJson({
          target,
          rows,
          parameters,
          logMarginalLikelihood,
          converged: search.converged,
          ...data,
        })
      : align([
          ["Parameter", "Value"],
          ...Object.entries(parameters).map(([name, value]) => [name, round(value)]),
        ]),
  );
}

export async function fitFile(path: string, flags: FitFlags): Promise<FittedModel> {
  const frame = await readData(path, flags);
  const model = await buildModel(flags, frame);
  const fitted = await withProgress((control) => model.fit(frame, control));
  reportData(fitted.data, fitted.target, fitted.warnings);
  return fitted;
}
