import {
  type Column,
  type Frame,
  isNamedLikeAFormula,
  isNamedLikeAnId,
  type Table,
  toTable,
} from "@matgpr/data";
import { range } from "@matgpr/linalg";
import { failing } from "../policies/marks.ts";
import { POLICIES } from "./audit-policies.ts";
import { ACQUISITION, SCORE, scoresIn, uncertaintyIn } from "./audit-scores.ts";

const FLAG = /^matgpr_(rank|candidate_index|batch_order|constraint_violations|duplicate_reason)$/;

/** For each value, the share of the ranked rows that are at or below it. */
function percentiles(values: readonly number[], all: readonly number[]): number[] {
  // The same row scored in another batch of rows can differ by rounding.
  const isBelow = (other: number, own: number): boolean => other <= own + 1e-9 * Math.abs(own);
  return values.map((own) =>
    Number.isNaN(own)
      ? own
      : all.filter((other) => Number.isNaN(other) || isBelow(other, own)).length / all.length,
  );
}

export function explainRows(chosen: Frame, ranked: Frame, identifiers?: readonly string[]): Table {
  const rows = range(chosen.rowCount);
  const names =
    identifiers?.map((name) => chosen.resolve(name)) ??
    chosen.names.filter(
      (name) => !name.startsWith("matgpr_") && (isNamedLikeAnId(name) || isNamedLikeAFormula(name)),
    );
  const flags = chosen.names.filter(
    (name) => FLAG.test(name) || POLICIES.some(({ flag }) => flag === name),
  );
  const kept = [...names, ...flags, ...chosen.names.filter((name) => SCORE.test(name))];
  const uncertainty = uncertaintyIn(chosen);
  const byScore = percentiles(scoresIn(chosen, ACQUISITION), scoresIn(ranked, ACQUISITION));
  const byDoubt = percentiles(uncertainty, uncertaintyIn(ranked));
  const percent = (share: number): string => `${Math.floor(100 * share)}% of the ranked candidates`;
  const failures = POLICIES.map((mark) => failing(chosen, mark));
  const notes = rows.map((row) =>
    [
      byScore[row] === 1
        ? "the highest score"
        : byScore[row] >= 0 && `scores at least as high as ${percent(byScore[row])}`,
      byDoubt[row] >= 0 && `at least as uncertain as ${percent(byDoubt[row])}`,
      ...POLICIES.map(({ failure }, place) => failures[place][row] && failure),
    ]
      .filter(Boolean)
      .join("; "),
  );
  const columns = new Map<string, Column>([
    ["matgpr_recommendation_order", rows.map((row) => row + 1)],
    ...kept.map((name) => [name, chosen.column(name)] as const),
    ["matgpr_acquisition_percentile", byScore],
    ["matgpr_mean_predicted_std", uncertainty],
    ["matgpr_uncertainty_percentile", byDoubt],
    ["matgpr_audit_note", notes],
  ]);
  return toTable(chosen.holding(columns));
}
