// Which candidates may be recommended, and why the others may not.
import { type Column, Frame, type Table, type TableLike, toTable } from "@matgpr/data";
import { type Control, range, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import {
  constraintCheck,
  duplicateCheck,
  type Findings,
  type PoolView,
  trustRegionCheck,
} from "./checks.ts";
import { distancesTo, type FeaturesOf } from "./distances.ts";
import { type PolicyOptions, policyFields } from "./options.ts";

export interface Screening {
  /** For each candidate, whether it may be recommended, and whether it belongs in the ranked table. */
  readonly eligible: readonly boolean[];
  readonly listed: readonly boolean[];
  /** What the policies found, with a value for each candidate. */
  readonly columns: Readonly<Record<string, Column>>;
  /** For each rule that removed any, how many that no earlier rule had. Its text follows the count in a message. */
  readonly removed: ReadonlyMap<string, number>;
}

/** Screens any rows of one pool, each in the same way whichever others it comes with. */
export type Screener = (rows: Frame) => Promise<Screening>;

export async function screenCandidates(
  pool: Frame,
  options: PolicyOptions,
  featuresOf?: FeaturesOf,
): Promise<Screening> {
  const screen = await prepareScreen(options, async () => pool, featuresOf);
  return screen ? screen(pool) : summed(pool, []);
}

/** Undefined if there are no policies. `sampleOf` gives rows that stand for the pool, if those are needed. */
export async function prepareScreen(
  options: PolicyOptions & Control,
  sampleOf: () => Promise<Frame>,
  featuresOf?: FeaturesOf,
): Promise<Screener | undefined> {
  const policies = validate(z.object(policyFields), options, "The policies");
  const { constraints = [], constraintPolicy, trustRegion, duplicates } = policies;
  let known: Promise<Frame> | undefined;
  const pool: PoolView = {
    sample: () => (known ??= sampleOf()),
    measure: (others, how) =>
      distancesTo(Frame.from(others), pool.sample, { ...how, signal: options.signal }, featuresOf),
  };
  const checks = [
    constraints.length > 0 ? constraintCheck(constraints, constraintPolicy) : undefined,
    trustRegion && (await trustRegionCheck(trustRegion, pool)),
    duplicates && (await duplicateCheck(duplicates, pool)),
  ].filter((check) => check !== undefined);
  if (checks.length === 0) return undefined;
  return async (rows) => {
    const findings: Findings[] = [];
    for (const check of checks) findings.push(await check(rows));
    return summed(rows, findings);
  };
}

function summed({ rowCount }: Frame, findings: readonly Findings[]): Screening {
  const rows = range(rowCount);
  const verdicts = findings.flatMap((own) => own.verdicts);
  const columns = Object.assign({}, ...findings.map((own) => own.columns));
  const removed = new Map<string, number>();
  const eligible = rows.map((row) => {
    const rule = verdicts.find(({ passes }) => !passes[row])?.rule;
    if (rule !== undefined) removed.set(rule, (removed.get(rule) ?? 0) + 1);
    return rule === undefined;
  });
  const listed = rows.map((row) =>
    verdicts.every((verdict) => verdict.passes[row] || verdict.policy === "annotate"),
  );
  return { eligible, listed, columns, removed };
}

/** A pool with its policies' columns, less the rows that they filter out. */
export async function applyPolicies(candidates: TableLike, options: PolicyOptions): Promise<Table> {
  const pool = Frame.from(candidates);
  const { listed, columns } = await screenCandidates(
    pool,
    validate(z.strictObject(policyFields), options, "The policies"),
  );
  return toTable(
    pool.withColumns(columns).subset(range(pool.rowCount).filter((row) => listed[row])),
  );
}
