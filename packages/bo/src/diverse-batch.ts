// A batch that trades score against distance from the earlier picks.
import { type Control, range } from "@matgpr/linalg";
import { RULES } from "./acquisitions/named.ts";
import { type BatchRequest, type Pick, scoreAll } from "./batch.ts";
import { type Candidates, featuresOf } from "./candidates.ts";
import { pointsFromColumns } from "./policies/distances.ts";
import type { Search } from "./problem/search.ts";
import { openIn } from "./ranking.ts";
import { pickDiverse } from "./tables/diverse.ts";

export interface DiversityOptions {
  /** Of a diverse batch: 0.25 by default, and the model's features. */
  readonly diversityWeight?: number;
  readonly diversityColumns?: readonly string[];
}

export async function pickApart(
  search: Search,
  candidates: Candidates,
  { scorer, count, accept }: BatchRequest,
  options: DiversityOptions & Control,
): Promise<Pick[]> {
  const open = openIn(search, candidates);
  const isOpen = new Set(open);
  // Refusing the others has them counted.
  for (const row of range(candidates.eligible.count)) if (!isOpen.has(row)) accept(row);
  if (open.length === 0) return [];
  const frame = candidates.frameOf(open);
  const [features] = options.diversityColumns
    ? pointsFromColumns([frame], { featureColumns: options.diversityColumns })
    : [await featuresOf(search, frame)];
  const scores = await scoreAll(scorer.score, candidates.sites.select(open), options);
  // Rescaled logarithms would put all but the most hopeless candidates level with the best.
  const best = scores.reduce((most, own) => Math.max(most, own), -Number.MAX_VALUE);
  const isLog = RULES[search.name].scale !== "utility";
  const merits = isLog ? scores.map((score) => Math.exp(score - best)) : scores;
  return pickDiverse(merits, features, count, options.diversityWeight, (place) =>
    accept(open[place]),
  ).map((pick) => ({ ...pick, row: open[pick.row] }));
}
