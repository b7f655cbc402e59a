import { existsSync } from "node:fs";
import { suggest as choose } from "@matgpr/bo";
import { columnsOf, Frame } from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import type { CommonFlags, ModelFlags } from "../flags.ts";
import { passingThrough, readInput, usageError, wherePossible } from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { openModel } from "../model.ts";
import { reportRows } from "../notes.ts";
import { checkTableOutput, emitTable, withMovedPaths } from "../output.ts";
import { fitFile } from "./fit.ts";

interface Flags extends CommonFlags, ModelFlags {
  readonly candidates: string;
  readonly maximize?: string;
  readonly minimize?: string;
  readonly count?: number;
  readonly pending?: string;
  readonly allowRepeats?: boolean;
  readonly model?: string;
  readonly pretty?: boolean;
}

export async function suggest(path: string | undefined, flags: Flags): Promise<void> {
  const { count, allowRepeats, missing, skipInvalid } = flags;
  const goal = flags.maximize === undefined ? "minimize" : "maximize";
  const target = flags[goal];
  if (target === undefined)
    throw usageError("Say what to aim for with --maximize COLUMN or --minimize COLUMN.");
  checkTableOutput(flags);
  await prepare(flags, [path, flags.model, flags.spec, flags.candidates, flags.pending]);
  const pending = flags.pending === undefined ? undefined : await readInput(flags.pending, flags);
  // Fail before the fit if the pool is not there; how to read it depends on the model.
  if (!existsSync(flags.candidates)) await readInput(flags.candidates, flags);
  const fitted = await modelFor(target, path, flags);
  const reading = passingThrough(columnsOf(fitted.fit.preprocessor.encoders), flags.out);
  const candidates = wherePossible(await readInput(flags.candidates, flags, reading), flags.where);
  const result = await withProgress((control) =>
    choose(fitted, {
      candidates,
      pending,
      goal: { [path === undefined ? target : fitted.target]: goal },
      count,
      allowRepeats,
      missing,
      skipInvalid,
      ...control,
    }),
  );
  reportRows(result.missing, result.warnings);
  await emitTable(
    withMovedPaths(Frame.from(result.recommendations), candidates, fitted.data, flags.out),
    flags,
  );
}

async function modelFor(
  target: string,
  path: string | undefined,
  flags: Flags,
): Promise<FittedModel> {
  if (path !== undefined && flags.model === undefined)
    return fitFile(path, {
      ...flags,
      target: [target, ...(flags.target ?? []).filter((other) => other !== target)],
    });
  if (path !== undefined || flags.model === undefined)
    throw usageError("Give either a table of measurements or --model.");
  const fitted = await openModel(flags.model, flags.cache);
  if (fitted.targets.includes(target)) return fitted;
  throw usageError(
    `${flags.model} predicts "${fitted.targets.join('", "')}", not "${target}". Aim for that column, or use another model.`,
  );
}
