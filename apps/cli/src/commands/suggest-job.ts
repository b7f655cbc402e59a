// From the flags of `suggest` to its models, its pool and its options; and from its result to files.
import { existsSync } from "node:fs";
import { checkRankable, type Suggestion, type SuggestOptions, sampleSpace } from "@matgpr/bo";
import {
  columnsOf,
  Frame,
  readNumbers,
  rowsWhere,
  type Table,
  type TableStream,
  writeTable,
} from "@matgpr/data";
import type { FittedModel } from "@matgpr/gp-core";
import { range } from "@matgpr/linalg";
import type { CommonFlags, ShardFlags } from "../flags/shared.ts";
import type { SpaceFlags } from "../flags/space.ts";
import type { ChoiceFlags, GoalFlags, PolicyFlags } from "../flags/suggest.ts";
import { passingThrough, readData, readInput, readUnfinished } from "../input.ts";
import { prepare } from "../job.ts";
import { reportRows } from "../notes.ts";
import { choiceOf, goalOf, limitedColumns, policiesOf } from "../options/goal.ts";
import { openModel } from "../options/model.ts";
import { adviseFirstBatch, checkHeld, spaceOf } from "../options/space.ts";
import { fitSurrogates, predictedBy, type SurrogateFlags } from "../options/surrogates.ts";
import { splitAssignment } from "../options/values.ts";
import { conditionsOn } from "../options/where.ts";
import { emitTable, withMovedPaths } from "../output.ts";
import { openPool } from "../pool-input.ts";
import { note, plural } from "../terminal.ts";
import { usageError } from "../usage.ts";

export interface SuggestFlags
  extends CommonFlags,
    ShardFlags,
    SurrogateFlags,
    GoalFlags,
    ChoiceFlags,
    PolicyFlags,
    SpaceFlags {
  readonly candidates?: string;
  readonly model?: readonly string[];
  readonly ranked?: string;
  readonly round?: string;
  readonly pretty?: boolean;
}

export interface Job {
  readonly models: readonly FittedModel[];
  readonly options: SuggestOptions;
  /** The columns and the origin of the pool. */
  readonly header: Frame;
}

export async function jobOf(path: string | undefined, flags: SuggestFlags): Promise<Job> {
  const { model: saved = [], ranked, out, missing, skipInvalid } = flags;
  if ((path === undefined) === (saved.length === 0))
    throw usageError(
      "Give either a table of measurements or --model. Before anything is measured, use matgpr first-batch.",
    );
  await prepare(flags, [path]);
  const { pending, failed } = await readUnfinished(flags);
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
  const typed = [...inputs, ...limitedColumns(flags), ...(flags.cost ?? [])];
  const candidates = space
    ? undefined
    : await openPool(pool, flags, passingThrough(typed, flags.shard ? undefined : out));
  if (candidates && ranked !== undefined) checkRankable(candidates, models);
  const header = example ?? (candidates as TableStream).header;
  const options = {
    ...choiceOf(flags, header),
    ...aims,
    ...(await policiesOf(flags, header, known.measured)),
    missing,
    skipInvalid,
    ...(space ? { space } : { candidates }),
    pending,
    failed: failed ?? known.failed,
  };
  return { models, options, header };
}

export async function emitSuggestion(
  result: Suggestion,
  { models, header }: Job,
  flags: SuggestFlags,
): Promise<void> {
  const { ranked, out } = flags;
  reportRows(result.missing, result.warnings);
  const placed = (table: Table, file?: string): Frame =>
    withMovedPaths(Frame.from(table), header, models[0].data, file);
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

async function open(paths: readonly string[], flags: SuggestFlags): Promise<Start> {
  const models = await Promise.all(paths.map((path) => openModel(path, flags.cache)));
  return { models, aims: goalOf(flags, (name) => predictedBy(models, paths, name)) };
}

async function fit(path: string, flags: SuggestFlags): Promise<Start> {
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
