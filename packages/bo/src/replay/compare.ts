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
import { type Chooser, chooserFor, type Turn } from "./choosers.ts";
import {
  hasModel,
  hasScore,
  MOST_REPEATS,
  type ReplayOptions,
  readGoals,
  readStrategies,
} from "./options.ts";
import { meansOf, openPool, type ReplayPool, revealAtRandom, revealMeans } from "./pool.ts";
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
  const { budget, startOf, notes } = planFor(pool, options);
  const contenders = [...strategies].map(([name, strategy]) => {
    const own = chooserFor(strategy, pool, objectives);
    return { name, choose: own.choose, batchSize: own.batchSize ?? batchSize };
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

interface Plan {
  readonly budget: number;
  startOf(order: readonly number[]): readonly number[];
  readonly notes: readonly string[];
}

function planFor({ designs, entrants }: ReplayPool, options: ReplayOptions): Plan {
  const size = designs.length;
  const { initial = entrants.size > 0 ? 5 : 0 } = options;
  const designOf = (row: number): number => {
    const design = designs.findIndex((rows) => rows.includes(row));
    if (design >= 0) return design;
    throw badPlan(`Initial row ${row} is not in the pool. Give measured rows, counted from 0.`);
  };
  const fixed = typeof initial === "number" ? undefined : [...new Set(initial.map(designOf))];
  const starts = fixed?.length ?? (initial as number);
  const { budget: wanted = Math.max(starts + 1, Math.min(50, Math.ceil(size / 2))) } = options;
  if (entrants.size > 0 && starts < 2)
    throw badPlan(`A model needs at least 2 initial experiments, not ${starts}. Give more.`);
  if (starts >= size)
    throw badPlan(
      `${starts} initial experiments leave none of the ${size} designs to choose. Give fewer.`,
    );
  if (starts >= wanted)
    throw badPlan(
      `The budget of ${wanted} includes the ${starts} initial experiments, which leaves none to choose. Raise it.`,
    );
  return {
    budget: Math.min(wanted, size),
    startOf: (order) => fixed ?? order.slice(0, starts),
    notes: wanted > size ? [`The budget of ${wanted} was cut to the pool's ${size} designs.`] : [],
  };
}

const badPlan = (message: string): MatgprError =>
  new MatgprError(message, { code: "invalid-option" });

interface Round extends Pick<Turn, "revealed" | "repeat" | "seed"> {
  readonly order: readonly number[];
  readonly start: readonly number[];
  readonly budget: number;
}

async function runCampaign(
  { name, choose, batchSize }: { name: string; choose: Chooser; batchSize: number },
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
      count: Math.min(batchSize, budget - known.size),
      signal: control.signal,
    };
    try {
      const batch = await choose(turn);
      if (batch.length === 0) break;
      experiments.push(...batch.map((choice, place) => ({ ...choice, iteration, place })));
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
