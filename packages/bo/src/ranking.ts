// Candidates as a table of results: what is predicted of each, and what it is worth.
import { type Column, type Table, toTable } from "@matgpr/data";
import { Distribution } from "@matgpr/gp-core";
import { addScaled, range } from "@matgpr/linalg";
import { RULES } from "./acquisitions/named.ts";
import { logChanceWithinLimits } from "./acquisitions/weights.ts";
import type { Pick } from "./batch.ts";
import type { Candidates } from "./candidates.ts";
import type { Search } from "./problem/search.ts";
import { paretoMask } from "./tables/objectives.ts";

/** A score on the scale that its acquisition is reported in. */
export const reported = ({ name }: Search, score: number): number =>
  RULES[name].scale === "plain" ? Math.exp(score) : score;

/** The eligible candidates that would be no repeats. */
export const openIn = (search: Search, { eligible, experiment }: Candidates): number[] =>
  range(eligible.count).filter((row) => !search.objection(experiment(row), []));

/** Some candidates, ranked in the order given. `further` columns come last. */
export async function tabulate(
  search: Search,
  candidates: Candidates,
  rows: readonly number[],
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
  if (problem.objectives.length > 1 && !problem.explores) {
    const front = await predictedFront(search, candidates);
    columns.matgpr_predicted_pareto_front = rows.map((row) => front.has(row));
  }
  const table = frame.withColumns({
    ...columns,
    ...further,
    matgpr_rank: rows.map((_, place) => place + 1),
    matgpr_candidate_index: rows.map((_, place) => frame.position(place)),
  });
  const { names } = table;
  return toTable(table, [...names.slice(-2), ...names.slice(0, -2)]);
}

export function batchColumnsOf(
  rows: readonly number[],
  picks: readonly Pick[],
): Record<string, Column> {
  const places = new Map(picks.map(({ row }, place) => [row, place]));
  const column = (valueOf: (place: number) => number | undefined): (number | null)[] =>
    rows.map((row) => (places.has(row) ? (valueOf(places.get(row) as number) ?? null) : null));
  return {
    matgpr_batch_selected: rows.map((row) => places.has(row)),
    matgpr_batch_order: column((place) => place + 1),
    matgpr_batch_score: column((place) => picks[place].score),
    ...("distance" in picks[0] && {
      matgpr_diversity_distance: column((place) => picks[place].distance),
    }),
  };
}

/** The open candidates whose predicted means no other's beat in every objective. */
async function predictedFront(search: Search, candidates: Candidates): Promise<Set<number>> {
  const { objectives, signal } = search.problem;
  const open = openIn(search, candidates);
  const { points } = candidates.sites.select(open);
  const columns: Float64Array[] = [];
  for (const [place, { fitted, utility }] of objectives.entries()) {
    const { posterior } = fitted.fit;
    const means = utility.link
      ? new Distribution(await posterior.moments(points[place], { signal }), utility.link).mean
      : posterior.components.reduce<Float64Array>(
          (sum, { weight, latent }) => addScaled(sum, weight, latent.means(points[place])),
          new Float64Array(open.length),
        );
    columns.push(means.map((mean) => utility.of(mean)));
  }
  const isOnFront = paretoMask(columns);
  return new Set(open.filter((_, place) => isOnFront[place]));
}
