import { existsSync } from "node:fs";
import { suggest as choose, sampleSpace } from "@matgpr/bo";
import {
  checkTablePath,
  columnsOf,
  Frame,
  readNumbers,
  rowsWhere,
  type Table,
  writeTable,
} from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import { range } from "@matgpr/linalg";
import type { CommonFlags } from "../flags.ts";
import { choiceOf, goalOf, limitedColumns, policiesOf } from "../goal.ts";
import {
  conditionsOn,
  passingThrough,
  readData,
  readInput,
  splitAssignment,
  usageError,
  wherePossible,
} from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { openModel } from "../model.ts";
import { reportRows } from "../notes.ts";
import { checkTableOutput, emitTable, withMovedPaths } from "../output.ts";
import { adviseFirstBatch, checkHeld, spaceOf } from "../space.ts";
import type { SpaceFlags } from "../space-flags.ts";
import type { ChoiceFlags, GoalFlags, PolicyFlags } from "../suggest-flags.ts";
import { fitSurrogates, predictedBy, type SurrogateFlags } from "../surrogates.ts";
import { note, plural } from "../terminal.ts";

interface Flags
  extends CommonFlags,
    SurrogateFlags,
    GoalFlags,
    ChoiceFlags,
    PolicyFlags,
    SpaceFlags {
  readonly candidates?: string;
  readonly model?: readonly string[];
  readonly ranked?: string;
  readonly pretty?: boolean;
}

export async function suggest(path: string | undefined, flags: Flags): Promise<void> {
  const { model: saved = [], ranked, out, missing, skipInvalid } = flags;
  if ((path === undefined) === (saved.length === 0))
    throw usageError(
      "Give either a table of measurements or --model. Before anything is measured, use matgpr first-batch.",
    );
  checkTableOutput(flags);
  if (ranked !== undefined) checkTablePath(ranked);
  const tables = [
    flags.candidates,
    flags.space,
    flags.pending,
    flags.failed,
    flags.earlier,
    flags.trustCenters,
    flags.exclude,
  ];
  await prepare(flags, [path, ...saved, flags.spec, ...tables], [ranked]);
  const [pending, failed] = await Promise.all(
    [flags.pending, flags.failed].map(async (file) =>
      file === undefined ? undefined : readInput(file, flags),
    ),
  );
  const space = await spaceOf(flags);
  const example = space && Frame.from(sampleSpace(space, 1));
  if (space && example) checkHeld(space, conditionsOn(example, flags.where, { mayLack: true }));
  const pool = flags.candidates as string;
  // Fail before the fit if the pool is not there; how to read it depends on the models.
  if (!space && !existsSync(pool)) await readInput(pool, flags);
  const { models, aims, ...known } = await (path === undefined
    ? open(saved, flags)
    : fit(path, flags));

  const inputs = columnsOf(models.flatMap((own) => own.fit.preprocessor.encoders));
  const reading = passingThrough([...inputs, ...limitedColumns(flags), ...(flags.cost ?? [])], out);
  const candidates = example ?? wherePossible(await readInput(pool, flags, reading), flags.where);
  const options = {
    ...choiceOf(flags, candidates),
    ...aims,
    ...(await policiesOf(flags, candidates, known.measured)),
    missing,
    skipInvalid,
    ...(space ? { space } : { candidates }),
    pending,
    failed: failed ?? known.failed,
  };
  const result = await withProgress((control) => choose(models, { ...options, ...control }));
  reportRows(result.missing, result.warnings);
  const placed = (table: Table, file?: string): Frame =>
    withMovedPaths(Frame.from(table), candidates, models[0].data, file);
  if (ranked !== undefined)
    await writeTable(placed(await result.rankedCandidates(), ranked), ranked);
  await emitTable(placed(result.recommendations, out), flags);
}

interface Start {
  readonly models: readonly FittedModel[];
  readonly aims: ReturnType<typeof goalOf>;
  /** Rows of the data. */
  readonly measured?: Frame;
  readonly failed?: Frame;
}

async function open(paths: readonly string[], flags: Flags): Promise<Start> {
  const models = await Promise.all(paths.map((path) => openModel(path, flags.cache)));
  return { models, aims: goalOf(flags, (name) => predictedBy(models, paths, name)) };
}

async function fit(path: string, flags: Flags): Promise<Start> {
  const all = await readData(path, flags);
  const aims = goalOf(flags, (name) => all.resolve(name));
  const targets = Object.keys(aims.goal);
  const { rest, failed, marks } = withoutFailed(all, flags.failedWhere);
  const ignore = [...(flags.ignore ?? []), ...marks];
  const models = await fitSurrogates(rest, targets, { ...flags, ignore }).catch(adviseFirstBatch);
  const values = targets.map((target) => readNumbers(rest, target));
  const measured = range(rest.rowCount).filter((row) =>
    values.some((own) => !Number.isNaN(own[row])),
  );
  return { models, aims, failed, measured: rest.subset(measured) };
}

function withoutFailed(
  all: Frame,
  condition?: string,
): { rest: Frame; failed?: Frame; marks: string[] } {
  if (condition === undefined) return { rest: all, marks: [] };
  const [column, value] = splitAssignment("--failed-where", condition, all);
  const rows = new Set(rowsWhere(all, column, [value]));
  note(`Took ${plural(rows.size, "row")} for failed experiments.`);
  const rest = all.subset(range(all.rowCount).filter((row) => !rows.has(row)));
  return { rest, failed: all.subset([...rows]), marks: [column] };
}
