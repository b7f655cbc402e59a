// Rules on a candidate's own columns, such as a furnace's range or the solvents that are allowed.
import { Frame, isSameSetting, readNumbers, rowKeys } from "@matgpr/data";
import * as z from "zod/mini";

/** Bounds are inclusive. A candidate whose cell is empty is infeasible. */
export interface CandidateConstraint {
  readonly column: string;
  readonly lower?: number;
  readonly upper?: number;
  readonly allowed?: readonly (number | string | boolean)[];
  /** What results and messages call it; by default its rule. */
  readonly name?: string;
}

export const constraintSchema = z
  .strictObject({
    column: z.string(),
    lower: z.optional(z.number()),
    upper: z.optional(z.number()),
    allowed: z.optional(
      z.array(z.union([z.number(), z.string(), z.boolean()])).check(z.minLength(1)),
    ),
    name: z.optional(z.string()),
  })
  .check(
    z.refine(
      ({ lower, upper, allowed }) => (lower ?? upper ?? allowed) !== undefined,
      "give lower, upper or allowed",
    ),
    z.refine(
      ({ lower = -Infinity, upper = Infinity }) => lower <= upper,
      "lower must not exceed upper",
    ),
  );

export function nameOf({ name, column, lower, upper, allowed }: CandidateConstraint): string {
  const rules = [
    lower !== undefined && `≥ ${lower}`,
    upper !== undefined && `≤ ${upper}`,
    allowed && `in ${allowed.join(", ")}`,
  ];
  return name ?? `${column} ${rules.filter(Boolean).join(" and ")}`;
}

/** For each candidate, whether it meets the constraint. */
export function meets(
  pool: Frame,
  { column, lower, upper, allowed }: CandidateConstraint,
): boolean[] {
  const values = (lower ?? upper) === undefined ? undefined : readNumbers(pool, column);
  const [keys, listed] = rowKeys(
    [pool, Frame.from({ [column]: allowed ?? [] })],
    allowed ? [column] : [],
  );
  const permitted = new Set(listed);
  // A computed 0.1 + 0.2 is on the bound 0.3.
  const isAtLeast = (a: number, b: number): boolean => a >= b || isSameSetting(a, b);
  return keys.map(
    (key, row) =>
      (!allowed || permitted.has(key)) &&
      (!values ||
        ((lower === undefined || isAtLeast(values[row], lower)) &&
          (upper === undefined || isAtLeast(upper, values[row])))),
  );
}
