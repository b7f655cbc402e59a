// How a campaign is doing.
import { type Frame, readNumbers, rowKeys, type Table, toTable } from "@matgpr/data";
import { average, groupBy, pick, range } from "@matgpr/linalg";
import type { Goal } from "../problem/goals.ts";
import { paretoMask } from "../tables/objectives.ts";
import { type History, ofType } from "./history.ts";
import { atTargetLevel, isReadyForModel, type Plan, tableOf, withoutNearMisses } from "./plan.ts";
import { EXPERIMENT, ITERATION } from "./records.ts";

export interface CampaignStatus {
  readonly id: string;
  readonly goal: Readonly<Record<string, Goal>>;
  /** How many times experiments have been asked for. */
  readonly rounds: number;
  /** Every replicate, as last corrected: the rows that the model learns from. */
  readonly observations: Table;
  readonly pending: Table;
  /** Results that lack a target, which `matgpr_missing` names. */
  readonly incomplete: Table;
  readonly failed: Table;
  readonly withdrawn: Table;
  /** Each setting once, with its replicates averaged. Cheaper levels of fidelity are left out. */
  readonly results: Table;
  /** Of the results within the limits, those that no other beats in every objective. */
  readonly best: Table;
  /** How many rows of a pool are not measured, pending or failed. */
  readonly available?: number;
  /** Whether enough is measured for the model to choose the next experiments. */
  readonly usesModel: boolean;
  readonly warnings: readonly string[];
}

export function statusOf(plan: Plan, history: History): CampaignStatus {
  const { spec, layout } = plan;
  const pool = withoutNearMisses(plan, history);
  const [observations, failed, withdrawn] = (["observation", "failure", "withdrawal"] as const).map(
    (type) => tableOf(plan, history, ofType(history, type)),
  );
  const pending = tableOf(plan, history, history.pending);
  const results = averaged(plan, atTargetLevel(plan, observations));
  const columns = layout.inputs.filter((name) => pool?.names.includes(name));
  const [keys, ...spent] = pool ? rowKeys([pool, results, pending, failed], columns) : [];
  const isSpent = new Set(spent.flat());
  return {
    id: spec.id,
    goal: spec.goal,
    rounds: history.nextIteration,
    observations: toTable(observations),
    pending: toTable(pending),
    incomplete: toTable(incompleteOf(plan, results)),
    failed: toTable(failed),
    withdrawn: toTable(withdrawn),
    results: toTable(results),
    best: toTable(bestOf(plan, results)),
    available: keys && new Set(keys.filter((key) => !isSpent.has(key))).size,
    usesModel: isReadyForModel(plan, observations),
    warnings: history.warnings,
  };
}

function averaged({ spec, layout }: Plan, observations: Frame): Frame {
  const { inputs, targets, shown } = layout;
  const [keys] = rowKeys([observations], inputs);
  const groups = groupBy(range(keys.length), (row) => keys[row]);
  const means = new Map(
    targets.map((name) => {
      const values = readNumbers(observations, name);
      return [
        name,
        groups.map((rows) => average(rows.map((row) => values[row]).filter(Number.isFinite))),
      ];
    }),
  );
  const limits = Object.entries(spec.goal).filter(([, goal]) => typeof goal === "object");
  const isWithin = (row: number): boolean =>
    limits.every(([name, goal]) => merit(means.get(name)?.[row] as number, goal) === 0);
  const kept = [EXPERIMENT, ITERATION, ...shown];
  return observations
    .subset(groups.map(([first]) => first))
    .without(new Set(observations.names.filter((name) => !kept.includes(name))))
    .withColumns({
      ...Object.fromEntries(means),
      matgpr_replicates: groups.map(({ length }) => length),
      matgpr_feasible: range(groups.length).map(isWithin),
    });
}

function incompleteOf({ layout: { targets } }: Plan, results: Frame): Frame {
  const values = targets.map((name) => readNumbers(results, name));
  const missing = range(results.rowCount).map((row) =>
    targets.filter((_, place) => Number.isNaN(values[place][row])).join(", "),
  );
  return results
    .withColumns({ matgpr_missing: missing })
    .subset(range(results.rowCount).filter((row) => missing[row] !== ""));
}

function bestOf({ spec }: Plan, results: Frame): Frame {
  const merits = Object.entries(spec.goal)
    .filter(([, goal]) => goal !== "explore")
    .map(([name, goal]) => readNumbers(results, name).map((value) => merit(value, goal)));
  if (merits.length === 0) return results.subset([]);
  const rivals = range(results.rowCount).filter((row) =>
    merits.every((own) => !Number.isNaN(own[row])),
  );
  const isBest = paretoMask(merits.map((own) => pick(own, rivals)));
  return results.subset(
    rivals.filter((_, place) => isBest[place]).sort((a, b) => merits[0][b] - merits[0][a]),
  );
}

/** Higher is better. It is NaN outside a window, or without a value. */
function merit(value: number, goal: Goal): number {
  if (typeof goal === "number") return -Math.abs(value - goal);
  if (typeof goal === "string") return goal === "minimize" ? -value : value;
  return value >= (goal.lower ?? -Infinity) && value <= (goal.upper ?? Infinity) ? 0 : Number.NaN;
}
