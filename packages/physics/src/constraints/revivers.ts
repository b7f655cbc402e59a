import type { TableLike } from "@matgpr/data";
import type { Constraint } from "@matgpr/gp-core";
import type { Revivers } from "@matgpr/linalg";
import { withCode } from "./quantity.ts";
import { observedSlopes } from "./slopes.ts";
import { decreasing, increasing } from "./trend.ts";
import { knownLimit, virtualObservations } from "./values.ts";

/** Rebuilds constraints from JSON, given the user's functions by name. */
export function constraintRevivers(
  functions: Readonly<Record<string, unknown>>,
): Revivers<Constraint> {
  const onColumn =
    (make: (column: string, options: never) => Constraint) =>
    ({ column, ...options }: { column: string }): Constraint =>
      make(column, withCode(options, functions));
  return {
    increasing: onColumn(increasing),
    decreasing: onColumn(decreasing),
    knownLimit: onColumn(knownLimit),
    observedSlopes: onColumn(observedSlopes),
    virtualObservations: ({ table, ...options }: { table: TableLike }) =>
      virtualObservations(table, withCode(options, functions)),
  };
}
