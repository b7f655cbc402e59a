// Why these candidates were recommended: their scores beside those of the whole ranked pool, and what the policies did.
import { Frame, type Table, type TableLike, toTable } from "@matgpr/data";
import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { failing, MARKS, type Mark } from "../policies/marks.ts";
import { describeGoal, type Goal } from "../problem/goals.ts";
import { describePolicy, POLICIES, policyRow } from "./audit-policies.ts";
import { explainRows } from "./audit-rows.ts";
import { ACQUISITION, SCORE, scoresIn, spread, uncertaintyIn } from "./audit-scores.ts";
import { prefixed } from "./prefixed.ts";

/** What `suggest` gives, or the same from tables that were saved. */
export interface AuditSubject {
  readonly recommendations: TableLike;
  rankedCandidates(): TableLike | Promise<TableLike>;
  readonly acquisition?: string;
  readonly goal?: Readonly<Record<string, Goal>>;
  readonly candidateCount?: number;
}

export interface AuditOptions {
  /** The columns that name a candidate; by default ids and formulas. */
  readonly identifierColumns?: readonly string[];
  /** The size of the pool, if rows were removed before `suggest` saw it. */
  readonly candidateCount?: number;
}

export interface RecommendationAudit {
  readonly overview: Table;
  readonly scores: Table;
  readonly policies: Table;
  readonly recommendations: Table;
}

const optionsSchema = z.strictObject({
  identifierColumns: z.optional(z.array(z.string())),
  candidateCount: z.optional(z.int().check(z.nonnegative())),
});

export async function auditRecommendations(
  subject: AuditSubject,
  options: AuditOptions = {},
): Promise<RecommendationAudit> {
  const checked = validate(optionsSchema, options, "The audit's options");
  const chosen = Frame.from(subject.recommendations);
  const ranked = Frame.from(await subject.rankedCandidates());
  // With several levels of fidelity, a row of the pool is ranked once for each.
  const listed = ranked.find("matgpr_candidate_index")
    ? new Set(Array.from(ranked.column("matgpr_candidate_index"))).size
    : ranked.rowCount;
  const input = checked.candidateCount ?? subject.candidateCount ?? listed;
  validate(z.int().check(z.gte(listed)), input, "The count of candidates");

  const scoreColumns = chosen.names.filter(
    (name) => SCORE.test(name) && ranked.names.includes(name),
  );
  const policies = [
    policyRow(
      "pre_rank_filtering",
      input,
      listed,
      0,
      "measured, pending, unusable or filtered out",
    ),
    ...POLICIES.filter(({ flag }) => ranked.names.includes(flag)).map((one) =>
      describePolicy(one, ranked, chosen),
    ),
  ];
  const goals = Object.entries(subject.goal ?? {});
  const objectives = goals.filter(([, goal]) => typeof goal !== "object");
  const [, aim] = objectives[0] ?? [];
  const acquisition = spread(scoresIn(chosen, ACQUISITION));
  const [feasible, trusted, novel] = MARKS;
  const failures = (mark: Mark): number => failing(chosen, mark).filter(Boolean).length;
  const share = (mark: Mark): number | null =>
    chosen.find(mark.flag) ? (chosen.rowCount - failures(mark)) / chosen.rowCount : null;
  const overview = {
    acquisition_function: subject.acquisition ?? null,
    top_k: chosen.rowCount,
    objective_mode: objectives.length > 1 ? "multi_objective" : "single_objective",
    ...(goals.length === 1 && (aim === "maximize" || aim === "minimize")
      ? { maximize: aim === "maximize" }
      : {
          objective_names: goals.map(([name]) => name).join("; "),
          objective_directions: goals.map(([, goal]) => describeGoal(goal)).join("; "),
        }),
    input_candidates: input,
    ranked_candidates: ranked.rowCount,
    recommended_candidates: chosen.rowCount,
    filtered_out_candidates: input - listed,
    best_ranked_acquisition: spread(scoresIn(ranked, ACQUISITION)).max,
    best_recommended_acquisition: acquisition.max,
    worst_recommended_acquisition: acquisition.min,
    mean_recommended_acquisition: acquisition.mean,
    mean_recommended_uncertainty: spread(uncertaintyIn(chosen)).mean,
    feasible_recommended_fraction: share(feasible),
    in_trust_region_recommended_fraction: share(trusted),
    duplicate_recommended_count: failures(novel),
    policy_count: policies.length,
    score_column_count: scoreColumns.length,
  };
  const scores = scoreColumns.map((column) => ({
    column,
    ...prefixed(spread(scoresIn(chosen, column)), "recommended_"),
    ...prefixed(spread(scoresIn(ranked, column)), "ranked_"),
  }));
  return {
    overview: toTable([prefixed(overview, "matgpr_")]),
    scores: toTable(scores),
    policies: toTable(policies),
    recommendations: explainRows(chosen, ranked, checked.identifierColumns),
  };
}
