// Candidates as a table of results: what is predicted of each, and what it is worth.
import { type Column, type Table, toTable } from "@matgpr/data";
import { RULES } from "./acquisitions/named.ts";
import { logChanceWithinLimits } from "./acquisitions/weights.ts";
import type { Candidates } from "./candidates.ts";
import type { Search } from "./problem/search.ts";

/** A score on the scale that its acquisition is reported in. */
export const reported = ({ name }: Search, score: number): number =>
  RULES[name].scale === "plain" ? Math.exp(score) : score;

/** Some candidates, ranked in the order given. `further` columns come last. */
export async function tabulate(
  search: Search,
  candidates: Candidates,
  rows: readonly number[],
  front: ReadonlySet<number> | undefined,
  further: Readonly<Record<string, Column>>,
): Promise<Table> {
  const { problem, reader, logSuccess } = search;
  const frame = candidates.frameOf(rows);
  const sites = candidates.sites.select(rows);
  const models = [...new Set(problem.outcomes.map(({ fitted }) => fitted))];
  const columns: Record<string, Column> = {};
  for (const fitted of models) {
    for (const target of fitted.targets) {
      const suffix = models.length > 1 || fitted.targets.length > 1 ? `_${target}` : "";
      const prediction = await fitted.predict(frame, { ...reader.policy, target });
      Object.assign(columns, prediction.toColumns(suffix));
    }
  }
  if (problem.limits.length > 0)
    columns.matgpr_window_probability = (await logChanceWithinLimits(problem, sites)).map(Math.exp);
  if (logSuccess) columns.matgpr_success_probability = (await logSuccess(sites)).map(Math.exp);
  if (front)
    columns.matgpr_predicted_pareto_front = rows.map((row) => front.has(candidates.idOf(row)));
  const table = frame.withColumns({
    ...columns,
    ...further,
    matgpr_rank: rows.map((_, place) => place + 1),
    matgpr_candidate_index: rows.map((_, place) => frame.position(place)),
  });
  const { names } = table;
  return toTable(table, [...names.slice(-2), ...names.slice(0, -2)]);
}
