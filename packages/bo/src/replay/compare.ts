// Campaigns replayed on measurements that exist already, each outcome hidden until a strategy picks it.
import { Frame, type TableLike } from "@matgpr/data";
import type { DataReport } from "@matgpr/gp-core";
import {
  type Control,
  checkpoint,
  forStep,
  MatgprError,
  range,
  seededRandom,
} from "@matgpr/linalg";
import { chooserFor, type Turn, type Way } from "./choosers.ts";
import {
  hasModel,
  hasScore,
  MOST_REPEATS,
  type ReplayOptions,
  readGoals,
  readStrategies,
} from "./options.ts";
import { planFor } from "./plan.ts";
import { meansOf, openPool, revealAtRandom, revealMeans } from "./pool.ts";
import { type Experiment, type ReplayTables, type Run, tabulate } from "./tables.ts";

export interface Replay extends ReplayTables {
  /** What the first model made of the table. */
  readonly data?: DataReport;
  readonly warnings: readonly string[];
}

/** How fast each strategy would have found the best rows of a table. In a repeat, all have the same start. */
export async function compareStrategies(given: TableLike, options: ReplayOptions): Promise<Replay> {
  const strategies = readStrategies(options);
  const { batchSize = 1, repeats = 20, seed = 0, reveal, id, signal } = options;
  const table = Frame.from(given);
  const models = [...strategies.values()].filter(hasModel).flatMap(({ model }) => model);
  const scores = [...strategies.values()].filter(hasScore).map(({ score }) => score);
  const goals = readGoals(options.goal, models);
  const pool = await openPool(table, {
    objectives: goals.map(([column]) => table.resolve(column)),
    models,
    reserved: [...scores, id ?? []].flat().map((column) => table.resolve(column)),
    signal,
  });
  const objectives = goals.map(([column, goal]) => ({
    column,
    goal,
    values: meansOf(pool, column),
  }));
  const { budget, startOf, notes } = planFor(pool, options, repeats * strategies.size);
  const contenders = [...strategies].map(([name, strategy]) => {
    const own = chooserFor(strategy, pool, objectives);
    return { ...own, name, batchSize: own.batchSize ?? batchSize };
  });

  const means = revealMeans(pool);
  const runs: Run[] = [];
  const warnings = new Set([...pool.warnings, ...notes]);
  for (const repeat of range(repeats)) {
    // A stream for each repeat, so that a longer replay begins as a shorter one does.
    const stream = (Math.imul(seed, MOST_REPEATS) >>> 0) + repeat;
    const random = seededRandom(stream);
    const order = random.shuffle(range(pool.designs.length));
    const revealed = reveal === "random" ? revealAtRandom(pool, random) : means;
    const round = { order, start: startOf(order), budget, revealed, repeat, seed: stream };
    for (const contender of contenders) {
      const step = forStep(options, "replay", runs.length, repeats * contenders.length);
      const experiments = await runCampaign(contender, round, step);
      if (experiments.length < budget)
        warnings.add(`Strategy "${contender.name}" ran out of candidates within the budget.`);
      runs.push({ ...contender, ...round, experiments });
    }
  }
  return { ...tabulate(runs, pool, objectives, id), data: pool.data, warnings: [...warnings] };
}

interface Round extends Pick<Turn, "revealed" | "repeat" | "seed"> {
  readonly order: readonly number[];
  readonly start: readonly number[];
  readonly budget: number;
}

async function runCampaign(
  { name, choose, batchSize, isBlind }: Way & { name: string; batchSize: number },
  { order, start, budget, ...round }: Round,
  control: Control,
): Promise<Experiment[]> {
  const experiments = start.map((design, place): Experiment => ({ design, iteration: 0, place }));
  for (let iteration = 1; experiments.length < budget; iteration++) {
    const known = new Set(experiments.map(({ design }) => design));
    const turn = {
      ...round,
      known: [...known],
      left: order.filter((design) => !known.has(design)),
      count: Math.min(isBlind ? budget : batchSize, budget - known.size),
      signal: control.signal,
    };
    try {
      const batch = await choose(turn);
      if (batch.length === 0) break;
      for (const [place, choice] of batch.entries())
        experiments.push({
          ...choice,
          iteration: iteration + Math.floor(place / batchSize),
          place: place % batchSize,
        });
    } catch (cause) {
      if (!(cause instanceof MatgprError)) throw cause;
      if (cause.code === "empty-pool" && iteration > 1) break;
      throw new MatgprError(
        `Strategy "${name}", after ${known.size} experiments of repeat ${round.repeat}: ${cause.message}`,
        { ...cause, cause },
      );
    }
    await checkpoint(control, { stage: "replay", fraction: experiments.length / budget });
  }
  return experiments;
}
