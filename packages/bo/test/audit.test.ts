import { gp } from "@matgpr/gp-core";
import { expect, it } from "vitest";
import { auditRecommendations, suggest } from "../src/index.ts";

it("sets the recommendations beside the ranked rows", async () => {
  const ranked = [4, 3, 2, 1].map((score, row) => ({
    candidate_id: `c${row}`,
    matgpr_rank: row + 1,
    matgpr_predicted_std: [1, 4, 2, 3][row],
    matgpr_acquisition: score,
    matgpr_feasible: row === 1 ? "False" : "True",
    matgpr_constraint_violations: row === 1 ? "hot; toxic" : "",
  }));
  const subject = { recommendations: [ranked[0], ranked[2]], rankedCandidates: () => ranked };
  const audit = await auditRecommendations(
    { ...subject, goal: { y: "minimize" } },
    { candidateCount: 10 },
  );
  expect(audit.overview.object(0)).toMatchObject({
    matgpr_maximize: false,
    matgpr_filtered_out_candidates: 6,
    matgpr_best_ranked_acquisition: 4,
    matgpr_worst_recommended_acquisition: 2,
    matgpr_mean_recommended_acquisition: 3,
    matgpr_mean_recommended_uncertainty: 1.5,
    matgpr_feasible_recommended_fraction: 1,
    matgpr_in_trust_region_recommended_fraction: null,
  });
  expect(audit.scores.objects().map(Object.values)).toEqual([
    ["matgpr_predicted_std", 2, 1, 1.5, 2, 4, 1, 2.5, 4],
    ["matgpr_acquisition", 2, 2, 3, 4, 4, 1, 2.5, 4],
  ]);
  expect(audit.policies.objects().map(Object.values)).toEqual([
    ["pre_rank_filtering", 10, 4, 6, 0, 0.4, expect.any(String)],
    ["constraints", 4, 3, 1, 0, 0.75, "1 against a constraint (hot: 1; toxic: 1)"],
  ]);
  expect(audit.recommendations.objects()).toMatchObject([
    { candidate_id: "c0", matgpr_acquisition_percentile: 1, matgpr_uncertainty_percentile: 0.25 },
    { candidate_id: "c2", matgpr_acquisition_percentile: 0.5, matgpr_uncertainty_percentile: 0.5 },
  ]);
  await expect(auditRecommendations(subject, { candidateCount: 3 })).rejects.toThrow(
    /count of candidates/,
  );
});

it("audits a suggestion for two objectives under every policy", async () => {
  const x = [0, 0.25, 0.5, 0.75, 1];
  const table = { x, y: x.map((own) => Math.sin(3 * own)), z: x.map((own) => own ** 2) };
  const models = await Promise.all(
    ["y", "z"].map((target) => gp({ target, features: ["x"] }).fit(table)),
  );
  const suggestion = await suggest(models, {
    candidates: { x: [0.1, 0.2, 0.3, 0.4, 0.6, 0.9, 3] },
    goal: { y: "maximize", z: "minimize" },
    count: 2,
    constraints: [{ column: "x", lower: 0.15 }],
    constraintPolicy: "annotate",
    trustRegion: { centers: table, radius: 0.5, featureColumns: ["x"], policy: "annotate" },
    duplicates: { existing: { x: [0.4, 0.6] }, policy: "annotate" },
  });
  const { overview, policies } = await auditRecommendations(suggestion);
  expect(overview.object(0)).toMatchObject({
    matgpr_objective_mode: "multi_objective",
    matgpr_objective_directions: "maximize; minimize",
    matgpr_duplicate_recommended_count: 0,
  });
  expect(
    policies.objects().map((row) => [row.policy, row.fail_count, row.recommended_fail_count]),
  ).toEqual([
    ["pre_rank_filtering", 0, 0],
    ["constraints", 1, 0],
    ["trust_region", 1, 0],
    ["duplicate_policy", 2, 0],
    ["batch_selection", 5, 0],
    ["predicted_pareto_front", 5, 0],
  ]);
});
