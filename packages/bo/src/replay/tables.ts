// Replayed campaigns as tables.
import { type Table, toLabel, toTable } from "@matgpr/data";
import { average, groupBy, standardDeviation } from "@matgpr/linalg";
import { prefixed } from "../tables/prefixed.ts";
import type { Choice } from "./choosers.ts";
import type { ReplayPool, Revealed } from "./pool.ts";
import { type Objective, yardstickFor } from "./yardstick.ts";

export interface Experiment extends Choice {
  /** 0 for the initial ones. */
  readonly iteration: number;
  /** In its batch. */
  readonly place: number;
}

export interface Run {
  readonly name: string;
  readonly repeat: number;
  readonly start: readonly number[];
  readonly budget: number;
  readonly batchSize: number;
  readonly revealed: Revealed;
  readonly experiments: readonly Experiment[];
}

export interface ReplayTables {
  /** A row for each experiment. */
  readonly history: Table;
  /** A row for each strategy and repeat. */
  readonly summary: Table;
  /** A row for each strategy, lowest regret first. */
  readonly byStrategy: Table;
  /** For each other strategy and each measure, the first strategy's mean less its own, paired by repeat. */
  readonly differences: Table;
}

type Row = Readonly<Record<string, unknown>>;

const MEASURES = ["top_found", "evaluations_to_half_top", "final_regret"] as const;
type Summary = Row & Readonly<Record<(typeof MEASURES)[number], number>>;

export function tabulate(
  runs: readonly Run[],
  { table, designs }: ReplayPool,
  objectives: readonly Objective[],
  id?: string,
): ReplayTables {
  const { trace, optimum, optima, top } = yardstickFor(objectives);
  const isSingle = objectives.length === 1;
  const labelOf = (row: number): unknown =>
    id === undefined ? table.position(row) : toLabel(table.column(id)[row]);

  function describe(run: Run): { history: Row[]; summary: Summary } {
    const { name: strategy, repeat, budget, revealed, experiments } = run;
    const bests = trace(experiments.map(({ design }) => design));
    let found = 0;
    const steps = experiments.map(({ design, score = Number.NaN, iteration, place }, index) => ({
      strategy,
      repeat,
      iteration,
      batch_order: place + 1,
      evaluation: index + 1,
      candidate_index: table.position(revealed.rows[design]),
      candidate_id: labelOf(revealed.rows[design]),
      strategy_score: score,
      target_value: isSingle ? objectives[0].values[design] : Number.NaN,
      best_before_batch: bests[index - place - 1] ?? Number.NaN,
      best_so_far: bests[index],
      simple_regret: Math.abs(optimum - bests[index]),
      is_optimum: optima.has(design),
      top_found: (found += Number(top.has(design))) / top.size,
    }));
    const hit = steps.find(({ simple_regret }) => simple_regret === 0);
    const last = steps.at(-1);
    const shown = (design: number): [string, unknown][] =>
      objectives.map(({ column }) => [
        column,
        revealed.table.column(column)[revealed.rows[design]],
      ]);
    return {
      history: steps.map((step, index) => ({
        ...asOurs(step),
        ...Object.fromEntries(shown(experiments[index].design)),
      })),
      summary: {
        strategy,
        repeat,
        target_column: objectives.map(({ column }) => column).join("; "),
        goal: objectives.map(({ goal }) => goal).join("; "),
        n_candidates: designs.length,
        n_initial: run.start.length,
        budget,
        batch_size: run.batchSize,
        n_selected: steps.length - run.start.length,
        n_iterations: last?.iteration ?? 0,
        optimum_value: optimum,
        optimum_candidate_id: isSingle ? labelOf(designs[[...optima][0]][0]) : null,
        final_best: last?.best_so_far ?? Number.NaN,
        final_regret: last?.simple_regret ?? Number.NaN,
        hit_optimum: hit !== undefined,
        evaluations_to_optimum: hit?.evaluation ?? Number.NaN,
        n_top: top.size,
        top_found: found / top.size,
        // Leaving out the campaigns that never got there would flatter the worst strategies.
        evaluations_to_half_top:
          steps.find(({ top_found }) => top_found >= 0.5)?.evaluation ?? budget + 1,
      },
    };
  }

  const described = groupBy(runs, ({ name }) => name).map((own) => own.map(describe));
  const summaries = described.map((own) => own.map(({ summary }) => summary));
  const ranked = summaries
    .map(overRepeats)
    .sort((a, b) => a.final_regret_mean - b.final_regret_mean);
  const [first, ...others] = summaries;
  return {
    history: toTable(described.flat().flatMap(({ history }) => history)),
    summary: toTable(summaries.flat().map(asOurs)),
    byStrategy: toTable(ranked.map(asOurs)),
    differences: toTable(others.flatMap((other) => differences(first, other)).map(asOurs)),
  };
}

const asOurs = (row: Row): Row => prefixed(row, "matgpr_");

const spreadOf = (values: readonly number[]): number =>
  values.length > 1 ? standardDeviation(values, 1) : Number.NaN;

function overRepeats(runs: readonly Summary[]): Row & { final_regret_mean: number } {
  const valuesOf = (name: string, some = runs): number[] => some.map((run) => Number(run[name]));
  const hits = runs.filter(({ hit_optimum }) => hit_optimum);
  return {
    strategy: runs[0].strategy,
    n_runs: runs.length,
    final_best_mean: average(valuesOf("final_best")),
    final_best_std: spreadOf(valuesOf("final_best")),
    final_regret_mean: average(valuesOf("final_regret")),
    final_regret_std: spreadOf(valuesOf("final_regret")),
    hit_optimum_rate: hits.length / runs.length,
    evaluations_to_optimum_mean: average(valuesOf("evaluations_to_optimum", hits)),
    top_found_mean: average(valuesOf("top_found")),
    top_found_std: spreadOf(valuesOf("top_found")),
    half_top_rate: average(runs.map(({ top_found }) => Number(top_found >= 0.5))),
    evaluations_to_half_top_mean: average(valuesOf("evaluations_to_half_top")),
  };
}

const differences = (runs: readonly Summary[], others: readonly Summary[]): Row[] =>
  MEASURES.map((measure) => {
    const gaps = runs.map((run, repeat) => run[measure] - others[repeat][measure]);
    return {
      strategy: runs[0].strategy,
      other_strategy: others[0].strategy,
      measure,
      difference: average(gaps),
      standard_error: spreadOf(gaps) / Math.sqrt(gaps.length),
    };
  });
