import { Frame, readNumbers, type TableLike } from "@matgpr/data";
import { range, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { decompose } from "./acquisitions/region.ts";
import { belowAll, Utility } from "./acquisitions/utility.ts";
import { byNameSchema } from "./by-name.ts";
import { aimOf, type ReferencePoint, referenceSchema, referencesFor } from "./problem/goals.ts";

export interface HypervolumeOptions {
  /** By column: a direction, or a value to come close to. */
  readonly goal: Readonly<Record<string, "maximize" | "minimize" | number>>;
  /** By default the worst value of each column, made worse by a tenth of its range. */
  readonly referencePoint?: ReferencePoint;
}

const schema = z.strictObject({
  goal: byNameSchema(z.union([z.enum(["maximize", "minimize"]), z.number()])).check(
    z.refine((goals) => Object.keys(goals).length > 0, "name at least one column"),
  ),
  referencePoint: z.optional(referenceSchema),
});

/** The volume between a reference point and the Pareto front of a table, in its units. Rows with gaps add nothing. */
export function hypervolume(table: TableLike, options: HypervolumeOptions): number {
  const { goal, referencePoint = {} } = validate(schema, options, "The hypervolume");
  const frame = Frame.from(table);
  const stated = referencesFor(Object.keys(goal), referencePoint);
  const utilities = Object.values(goal).map((own) => new Utility(aimOf(own)));
  const columns = Object.keys(goal).map((name, m) =>
    readNumbers(frame, name).map((value) => utilities[m].of(value)),
  );
  const points = range(frame.rowCount)
    .map((row) => columns.map((column) => column[row]))
    .filter((point) => !point.some(Number.isNaN));
  if (points.length === 0) return 0;
  const reference = stated.map((value, m) =>
    value === undefined
      ? belowAll(Float64Array.from(points, (point) => point[m]))
      : utilities[m].of(value),
  );
  return decompose(points, reference).volume;
}
