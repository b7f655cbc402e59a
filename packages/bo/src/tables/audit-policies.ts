import type { Frame } from "@matgpr/data";
import { flagsIn } from "./audit-scores.ts";

/** `failure` says what it means for a row that its flag is not `passes`. */
export const POLICIES = [
  {
    policy: "constraints",
    flag: "matgpr_feasible",
    passes: true,
    failure: "against a constraint",
    reasons: "matgpr_constraint_violations",
  },
  {
    policy: "trust_region",
    flag: "matgpr_in_trust_region",
    passes: true,
    failure: "outside the trust region",
  },
  {
    policy: "duplicate_policy",
    flag: "matgpr_is_duplicate",
    passes: false,
    failure: "matching an existing row",
    reasons: "matgpr_duplicate_reason",
  },
  {
    policy: "batch_selection",
    flag: "matgpr_batch_selected",
    passes: true,
    failure: "not in the batch",
  },
  {
    policy: "predicted_pareto_front",
    flag: "matgpr_predicted_pareto_front",
    passes: true,
    failure: "behind the predicted Pareto front",
  },
];
type Policy = (typeof POLICIES)[number];

export const policyRow = (
  policy: string,
  all: number,
  passed: number,
  recommended: number,
  failure: string,
): object => ({
  policy,
  candidate_count: all,
  pass_count: passed,
  fail_count: all - passed,
  recommended_fail_count: recommended,
  pass_fraction: all > 0 ? passed / all : null,
  details: passed < all ? `${all - passed} ${failure}` : "",
});

export function describePolicy(
  { policy, flag, passes, failure, reasons }: Policy,
  ranked: Frame,
  chosen: Frame,
): object {
  const failing = (frame: Frame): number =>
    flagsIn(frame, flag).filter((own) => own !== passes).length;
  const counts = new Map<string, number>();
  for (const cell of reasons && ranked.find(reasons) ? Array.from(ranked.column(reasons)) : [])
    for (const reason of cell ? String(cell).split("; ") : [])
      counts.set(reason, (counts.get(reason) ?? 0) + 1);
  const why = [...counts].map(([reason, count]) => `${reason}: ${count}`).join("; ");
  const passed = ranked.rowCount - failing(ranked);
  return policyRow(
    policy,
    ranked.rowCount,
    passed,
    failing(chosen),
    why ? `${failure} (${why})` : failure,
  );
}
