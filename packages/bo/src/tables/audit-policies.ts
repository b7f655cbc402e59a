import type { Frame } from "@matgpr/data";
import { groupBy } from "@matgpr/linalg";
import { failing, MARKS, type Mark } from "../policies/marks.ts";

/** The audit treats the batch and the front as it does the policies. */
export const POLICIES: readonly Mark[] = [
  ...MARKS,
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

export function describePolicy(mark: Mark, ranked: Frame, chosen: Frame): object {
  const { policy, failure, reasons } = mark;
  const [inRanked, inChosen] = [ranked, chosen].map(
    (own) => failing(own, mark).filter(Boolean).length,
  );
  const cells = reasons && ranked.find(reasons) ? Array.from(ranked.column(reasons)) : [];
  const stated = cells.flatMap((cell) => (cell ? String(cell).split("; ") : []));
  const why = groupBy(stated, String)
    .map((alike) => `${alike[0]}: ${alike.length}`)
    .join("; ");
  const { rowCount } = ranked;
  return policyRow(
    policy,
    rowCount,
    rowCount - inRanked,
    inChosen,
    why ? `${failure} (${why})` : failure,
  );
}
