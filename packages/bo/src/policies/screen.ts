// Which candidates may be recommended, and why the others may not.
import {
  type Column,
  Frame,
  isSameSetting,
  type Table,
  type TableLike,
  toTable,
} from "@matgpr/data";
import { type Control, range, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { keyColumnsOf, matchesExisting } from "../pools/exclude.ts";
import { type CandidateConstraint, constraintSchema, meets, nameOf } from "./constraints.ts";
import { type DistanceOptions, distanceFields, distancesTo, type FeaturesOf } from "./distances.ts";

/** "filter", the default, leaves failing rows out. "annotate" lists and marks them, but never recommends them. */
export type Policy = "filter" | "annotate";

/** Keeps a campaign within a distance of known rows. */
export interface TrustRegion extends DistanceOptions {
  readonly centers: TableLike;
  readonly radius: number;
  readonly policy?: Policy;
}

/** Keeps out candidates that match existing rows by their keys, lie within a distance of one, or either. */
export interface DuplicatePolicy extends DistanceOptions {
  readonly existing: TableLike;
  /** By default, and if there is no tolerance, all the columns that both tables have. */
  readonly keyColumns?: readonly string[];
  readonly featureTolerance?: number;
  readonly policy?: Policy;
}

export interface PolicyOptions {
  readonly constraints?: readonly CandidateConstraint[];
  readonly constraintPolicy?: Policy;
  readonly trustRegion?: TrustRegion;
  readonly duplicates?: DuplicatePolicy;
}

const policy = z.optional(z.enum(["filter", "annotate"]));
const distance = z.number().check(z.nonnegative());
const table = z.custom<TableLike>(
  (given) => typeof given === "object" && given !== null,
  "expected a table",
);

export const policyFields = {
  constraints: z.optional(z.array(constraintSchema)),
  constraintPolicy: policy,
  trustRegion: z.optional(
    z.strictObject({ centers: table, radius: distance, policy, ...distanceFields }),
  ),
  duplicates: z.optional(
    z.strictObject({
      existing: table,
      keyColumns: z.optional(z.array(z.string())),
      featureTolerance: z.optional(distance),
      policy,
      ...distanceFields,
    }),
  ),
};

export interface Screening {
  /** For each candidate, whether it may be recommended, and whether it belongs in the ranked table. */
  readonly eligible: readonly boolean[];
  readonly listed: readonly boolean[];
  /** What the policies found, with a value for each candidate. */
  readonly columns: Readonly<Record<string, Column>>;
  /** For each rule that removed any, how many that no earlier rule had. Its text follows the count in a message. */
  readonly removed: ReadonlyMap<string, number>;
}

interface Verdict {
  readonly rule: string;
  readonly passes: readonly boolean[];
  readonly policy?: Policy;
}

const isWithin = (value: number, limit: number): boolean =>
  value <= limit || (value < Infinity && isSameSetting(value, limit));

/** Screens any rows of one pool, each in the same way whichever others it comes with. */
export type Screener = (rows: Frame) => Promise<Screening>;

export async function screenCandidates(
  pool: Frame,
  options: PolicyOptions,
  featuresOf?: FeaturesOf,
): Promise<Screening> {
  const screen = await prepareScreen(options, async () => pool, featuresOf);
  return screen ? screen(pool) : screenRows(pool, {});
}

/** Undefined if there are no policies. `sampleOf` gives rows that stand for the pool, if those are needed. */
export async function prepareScreen(
  options: PolicyOptions & Control,
  sampleOf: () => Promise<Frame>,
  featuresOf?: FeaturesOf,
): Promise<Screener | undefined> {
  const policies = validate(z.object(policyFields), options, "The policies");
  const { constraints = [], trustRegion, duplicates } = policies;
  if (constraints.length === 0 && !trustRegion && !duplicates) return undefined;
  let known: Promise<Frame> | undefined;
  const sample = (): Promise<Frame> => (known ??= sampleOf());
  const measure = (others: TableLike, how: DistanceOptions): Promise<Measure> =>
    distancesTo(Frame.from(others), sample, { ...how, signal: options.signal }, featuresOf);
  const toCenters = trustRegion && (await measure(trustRegion.centers, trustRegion));
  if (!duplicates) return (rows) => screenRows(rows, policies, { toCenters });

  const existing = Frame.from(duplicates.existing);
  const byDistance = duplicates.featureTolerance !== undefined;
  const keys =
    duplicates.keyColumns ?? (byDistance ? undefined : keyColumnsOf(await sample(), existing));
  const toExisting = byDistance ? await measure(existing, duplicates) : undefined;
  const matches = keys && ((rows: Frame) => matchesExisting(rows, existing, keys));
  return (rows) => screenRows(rows, policies, { toCenters, toExisting, matches });
}

type Measure = (rows: Frame) => Promise<Float64Array>;

interface Measures {
  readonly toCenters?: Measure;
  readonly toExisting?: Measure;
  readonly matches?: (rows: Frame) => boolean[];
}

async function screenRows(
  pool: Frame,
  { constraints = [], constraintPolicy, trustRegion, duplicates }: PolicyOptions,
  { toCenters, toExisting, matches }: Measures = {},
): Promise<Screening> {
  const rows = range(pool.rowCount);
  const columns: Record<string, Column> = {};
  const verdicts: Verdict[] = constraints.map((one) => ({
    rule: `against the constraint "${nameOf(one)}"`,
    passes: meets(pool, one),
    policy: constraintPolicy,
  }));
  if (constraints.length > 0) {
    const names = constraints.map(nameOf);
    const violations = rows.map((row) => names.filter((_, place) => !verdicts[place].passes[row]));
    columns.matgpr_feasible = violations.map(({ length }) => length === 0);
    columns.matgpr_constraint_violations = violations.map((own) => own.join("; "));
  }
  if (trustRegion && toCenters) {
    const distances = await toCenters(pool);
    const passes = rows.map((row) => isWithin(distances[row], trustRegion.radius));
    Object.assign(columns, {
      matgpr_trust_region_distance: distances,
      matgpr_in_trust_region: passes,
    });
    verdicts.push({ rule: "outside the trust region", passes, policy: trustRegion.policy });
  }
  if (duplicates) {
    const { featureTolerance } = duplicates;
    const byKey = matches?.(pool) ?? [];
    const distances = await toExisting?.(pool);
    const reasons = rows.map((row) =>
      [
        byKey[row] && "key",
        distances && isWithin(distances[row], featureTolerance ?? 0) && "feature",
      ]
        .filter(Boolean)
        .join("; "),
    );
    Object.assign(
      columns,
      { matgpr_is_duplicate: reasons.map(Boolean), matgpr_duplicate_reason: reasons },
      distances && { matgpr_duplicate_distance: distances },
    );
    verdicts.push({
      rule: "duplicates of existing rows",
      passes: reasons.map((reason) => !reason),
      policy: duplicates.policy,
    });
  }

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

/** For each row of a table that policies have annotated, whether it may be recommended. */
export function eligibleIn(ranked: Frame): boolean[] {
  const flags = Object.entries({
    matgpr_feasible: "false",
    matgpr_in_trust_region: "false",
    matgpr_is_duplicate: "true",
  }).filter(([name]) => ranked.names.includes(name));
  return range(ranked.rowCount).map((row) =>
    flags.every(([name, barred]) => String(ranked.column(name)[row]).toLowerCase() !== barred),
  );
}
