// A replay's result, to read.
import type { Replay } from "@matgpr/bo";
import { align, round } from "../output.ts";
import { percent } from "../scores.ts";
import { plural, printable } from "../terminal.ts";

type Row = Record<string, number> &
  Record<`matgpr_${"strategy" | "other_strategy" | "measure"}`, string>;

export function describeReplay({ summary, byStrategy, differences }: Replay, goal: object): string {
  const run = summary.object(0) as Row;
  const isSingle = Object.keys(goal).length === 1;
  const aims = Object.entries(goal).map(([column, aim]) => `${aim} ${column}`);
  const top = isSingle ? `best ${run.matgpr_n_top}` : `${run.matgpr_n_top} on the front`;
  const value = isSingle ? round : percent;
  const strategies = byStrategy.objects() as Row[];
  const heading = [
    `Goal: ${aims.join(", ")}, among ${plural(run.matgpr_n_candidates, "design")}.${isSingle ? ` The best has ${round(run.matgpr_optimum_value)}.` : ""}`,
    `Means of ${plural(strategies[0].matgpr_n_runs, "campaign")} of ${plural(run.matgpr_budget, "experiment")}: ${run.matgpr_n_initial} at random, then ${run.matgpr_batch_size} at a time.`,
  ];
  const means = align([
    [
      "",
      isSingle ? "Best found" : "Hypervolume",
      "Regret",
      "No regret in",
      `Found of the ${top}`,
      "Experiments to half",
    ],
    ...strategies.map((row) => [
      row.matgpr_strategy,
      value(row.matgpr_final_best_mean),
      value(row.matgpr_final_regret_mean),
      percent(row.matgpr_hit_optimum_rate),
      percent(row.matgpr_top_found_mean),
      `${row.matgpr_half_top_rate < 1 ? "≥ " : ""}${row.matgpr_evaluations_to_half_top_mean.toFixed(1)}`,
    ]),
  ]);
  const gaps = differences.objects() as Row[];
  const gap = (other: string, measure: string, format: (value: number) => string): string => {
    const [{ matgpr_difference: mean, matgpr_standard_error: error }] = gaps.filter(
      (row) => row.matgpr_other_strategy === other && row.matgpr_measure === measure,
    );
    return `${mean > 0 ? "+" : ""}${format(mean)}${Number.isNaN(error) ? "" : ` ± ${format(error)}`}`;
  };
  const paired = [...new Set(gaps.map((row) => row.matgpr_other_strategy))].map((other) => [
    `  ${other}`,
    gap(other, "final_regret", value),
    gap(other, "top_found", percent),
  ]);
  return [
    `${heading.map(printable).join("\n")}\n`,
    means,
    paired.length > 0 &&
      align([[`${run.matgpr_strategy} minus (± standard error)`, "Regret", "Found"], ...paired]),
  ]
    .filter(Boolean)
    .join("\n");
}
