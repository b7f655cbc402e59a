// Each policy as a check on any rows of a pool.
import { type Column, Frame, isSameSetting, type TableLike } from "@matgpr/data";
import { range } from "@matgpr/linalg";
import { keyColumnsOf, matchesExisting } from "../pools/exclude.ts";
import { type CandidateConstraint, meets, nameOf } from "./constraints.ts";
import type { DistanceOptions } from "./distances.ts";
import type { DuplicatePolicy, Policy, TrustRegion } from "./options.ts";

export interface Findings {
  readonly columns: Readonly<Record<string, Column>>;
  /** A rule's text follows the count of its failures in a message. */
  readonly verdicts: readonly { rule: string; passes: readonly boolean[]; policy?: Policy }[];
}

export type Check = (rows: Frame) => Promise<Findings>;

export interface PoolView {
  /** Rows that stand for the pool. */
  sample(): Promise<Frame>;
  /** For any of its rows, each one's distance to the nearest of `others`. */
  measure(others: TableLike, how: DistanceOptions): Promise<(rows: Frame) => Promise<Float64Array>>;
}

const isWithin = (value: number, limit: number): boolean =>
  value <= limit || (value < Infinity && isSameSetting(value, limit));

export function constraintCheck(
  constraints: readonly CandidateConstraint[],
  policy?: Policy,
): Check {
  const names = constraints.map(nameOf);
  return async (rows) => {
    const met = constraints.map((one) => meets(rows, one));
    const broken = range(rows.rowCount).map((row) => names.filter((_, place) => !met[place][row]));
    return {
      columns: {
        matgpr_feasible: broken.map(({ length }) => length === 0),
        matgpr_constraint_violations: broken.map((own) => own.join("; ")),
      },
      verdicts: met.map((passes, place) => ({
        rule: `against the constraint "${names[place]}"`,
        passes,
        policy,
      })),
    };
  };
}

export async function trustRegionCheck(region: TrustRegion, pool: PoolView): Promise<Check> {
  const toCenters = await pool.measure(region.centers, region);
  return async (rows) => {
    const distances = await toCenters(rows);
    const passes = Array.from(distances, (distance) => isWithin(distance, region.radius));
    return {
      columns: { matgpr_trust_region_distance: distances, matgpr_in_trust_region: passes },
      verdicts: [{ rule: "outside the trust region", passes, policy: region.policy }],
    };
  };
}

export async function duplicateCheck(duplicates: DuplicatePolicy, pool: PoolView): Promise<Check> {
  const { keyColumns, featureTolerance, policy } = duplicates;
  const existing = Frame.from(duplicates.existing);
  const byDistance = featureTolerance !== undefined;
  const keys = keyColumns ?? (byDistance ? undefined : keyColumnsOf(await pool.sample(), existing));
  const toExisting = byDistance ? await pool.measure(existing, duplicates) : undefined;
  return async (rows) => {
    const byKey = keys ? matchesExisting(rows, existing, keys) : [];
    const distances = await toExisting?.(rows);
    const reasons = range(rows.rowCount).map((row) =>
      [
        byKey[row] && "key",
        distances && isWithin(distances[row], featureTolerance ?? 0) && "feature",
      ]
        .filter(Boolean)
        .join("; "),
    );
    const passes = reasons.map((reason) => !reason);
    return {
      columns: {
        matgpr_is_duplicate: reasons.map(Boolean),
        matgpr_duplicate_reason: reasons,
        ...(distances && { matgpr_duplicate_distance: distances }),
      },
      verdicts: [{ rule: "duplicates of existing rows", passes, policy }],
    };
  };
}
