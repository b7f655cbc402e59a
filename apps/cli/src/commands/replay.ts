import {
  type AcquisitionName,
  compareStrategies,
  type Replay,
  type ReplayOptions,
  type ReplayStrategy,
} from "@matgpr/bo";
import { checkTablePath, type Frame, writeTable } from "@matgpr/data";
import type { Model } from "@matgpr/gp-core";
import type { CommonFlags, ModelFlags } from "../flags/shared.ts";
import type { RivalFlags } from "../flags/validation.ts";
import { isJsonPath, readData } from "../input.ts";
import { prepare, withProgress } from "../job.ts";
import { reportData, reportWarnings } from "../notes.ts";
import { goalOf } from "../options/goal.ts";
import { buildModels } from "../options/rivals.ts";
import { apart } from "../options/surrogates.ts";
import { emit, emitTable, formatJson } from "../output.ts";
import { describeReplay } from "./replay-text.ts";

interface Flags
  extends CommonFlags,
    ModelFlags,
    RivalFlags,
    Pick<ReplayOptions, "budget" | "initial" | "repeats" | "reveal" | "id"> {
  readonly maximize?: readonly string[];
  readonly minimize?: readonly string[];
  readonly batch?: number;
  readonly acquisition?: readonly AcquisitionName[];
  readonly score?: readonly string[];
  readonly scoreLowest?: readonly string[];
  readonly model: boolean;
  readonly history?: string;
  readonly plot?: string;
  readonly regretPlot?: string;
  readonly json?: boolean;
}

export async function replay(path: string, flags: Flags): Promise<void> {
  const { budget, initial, batch: batchSize, repeats, seed, reveal, id, history, out } = flags;
  if (out !== undefined) checkTablePath(out);
  await prepare(flags, [path]);
  const frame = await readData(path, flags);
  const goal = goalOf(flags, (name) => frame.resolve(name)).goal as Goal;
  const target = Object.keys(goal);
  const models = flags.model ? await buildModels({ ...flags, target }, frame) : {};
  const strategies = await strategiesOf(models, frame, flags);
  const options = { goal, strategies, budget, initial, batchSize, repeats, seed, reveal, id };
  const result = await withProgress((control) =>
    compareStrategies(frame, { ...options, ...control }),
  );
  if (result.data) reportData(result.data, models.GP, result.warnings);
  else reportWarnings(result.warnings);

  if (history !== undefined) await writeTable(result.history, history);
  if (flags.json || isJsonPath(out)) await emit(asJson(result), out);
  else if (/\.[ct]sv$/i.test(out ?? "")) await emitTable(result.byStrategy, { out });
  else await emit(describeReplay(result, goal), out);
  if (flags.plot ?? flags.regretPlot) await draw(result, target, flags);
}

type Goal = Record<string, "maximize" | "minimize">;

async function strategiesOf(
  models: Record<string, Model>,
  frame: Frame,
  flags: Flags,
): Promise<Record<string, ReplayStrategy>> {
  const { acquisition: acquisitions = [undefined], score = [], scoreLowest = [] } = flags;
  const strategies: Record<string, ReplayStrategy> = {};
  for (const [name, given] of Object.entries(models)) {
    // As for `suggest`, each objective has a model of its own, unless --task-rank asks for one of them all.
    const isWhole = given.targets.length === 1 || flags.taskRank;
    const model = isWhole ? given : (await apart(given, frame)).models;
    for (const acquisition of acquisitions)
      strategies[acquisition ? `${name}, ${acquisition}` : name] = { model, acquisition };
  }
  for (const column of score) strategies[`highest ${column}`] = { score: column };
  for (const column of scoreLowest)
    strategies[`lowest ${column}`] = { score: column, first: "lowest" };
  return { ...strategies, random: "random" };
}

function asJson({ byStrategy, differences, summary, data, warnings }: Replay): string {
  const tables = Object.entries({ byStrategy, differences, summary });
  const rows = Object.fromEntries(tables.map(([name, table]) => [name, table.objects()]));
  return formatJson({ ...rows, ...data, warnings });
}

async function draw(result: Replay, targets: readonly string[], flags: Flags): Promise<void> {
  const { bestSoFarPlot, regretPlot, savePlot } = await import("@matgpr/plots");
  const title = targets.join(", ");
  const yTitle = targets.length > 1 ? "Share of the hypervolume" : undefined;
  if (flags.plot !== undefined)
    await savePlot(bestSoFarPlot(result, { title, yTitle }), flags.plot);
  if (flags.regretPlot !== undefined)
    await savePlot(regretPlot(result, { title }), flags.regretPlot);
}
