// Trade-offs among a table's own columns, such as a predicted property against a known cost.
import { Frame, readNumbers, slug, type Table, type TableLike, toTable } from "@matgpr/data";
import { range, total, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { eligibleIn } from "../policies/marks.ts";
import { utilities } from "./utilities.ts";

export interface TableObjective {
  readonly column: string;
  readonly goal: "maximize" | "minimize";
  /** 1 by default. Weights are rescaled to add up to 1. */
  readonly weight?: number;
  /** What its utility's column is named after; by default its column. */
  readonly name?: string;
}

const objectivesSchema = z
  .array(
    z.strictObject({
      column: z.string(),
      goal: z.enum(["maximize", "minimize"]),
      weight: z.optional(z.number().check(z.nonnegative())),
      name: z.optional(z.string()),
    }),
  )
  .check(
    z.minLength(1),
    z.refine((all) => all.some(({ weight = 1 }) => weight > 0), "some weight must be above 0"),
    z.refine(
      (all) => new Set(all.map(({ name, column }) => slug(name ?? column))).size === all.length,
      "two objectives have the same name",
    ),
  );

/** For each row, whether no other is at least as high in every column and higher in one. */
export function paretoMask(columns: readonly ArrayLike<number>[]): boolean[] {
  const rows = range(columns[0].length);
  // The noisy acquisitions ask this of every draw, mostly of one column, which needs no sorting.
  if (columns.length === 1) {
    const [values] = columns;
    const best = rows.reduce((most, row) => Math.max(most, values[row]), -Infinity);
    return rows.map((row) => values[row] === best);
  }
  const compare = (a: number, b: number): number => {
    const column = columns.find((values) => values[a] !== values[b]);
    return column ? column[b] - column[a] : 0;
  };
  // In this order no row can be beaten by a later one, and one that is beaten is beaten by a row of the front.
  const front: number[] = [];
  for (const row of rows.toSorted(compare)) {
    const beats = (other: number): boolean =>
      columns.every((values) => values[other] >= values[row]) && compare(other, row) !== 0;
    // With two columns, the latest row of the front is the highest in the second.
    if (!(columns.length === 2 ? front.slice(-1) : front).some(beats)) front.push(row);
  }
  const isOnFront = new Set(front);
  return rows.map((row) => isOnFront.has(row));
}

/** The rows that may be recommended, and their objectives, signed so that higher is better. */
function readObjectives(
  table: TableLike,
  objectives: readonly TableObjective[],
): { frame: Frame; columns: Float64Array[] } {
  validate(objectivesSchema, objectives, "The objectives");
  const frame = eligibleIn(Frame.from(table));
  const columns = objectives.map(({ column, goal }) =>
    readNumbers(frame, column).map((value, row) => {
      if (Number.isNaN(value))
        throw frame.cellError(
          column,
          row,
          "missing-value",
          "an objective needs a value. Fill it in, or leave the row out.",
        );
      return goal === "maximize" ? value : -value;
    }),
  );
  return { frame, columns };
}

/** The rows that no other beats in every objective, in the table's order. Rows that a policy has marked do not compete. */
export function paretoFront(table: TableLike, objectives: readonly TableObjective[]): Table {
  const { frame, columns } = readObjectives(table, objectives);
  const isOnFront = paretoMask(columns);
  return toTable(frame.subset(range(frame.rowCount).filter((row) => isOnFront[row])));
}

/** Those rows by the weighted mean of their objectives, each rescaled to run from 0 to 1. Ties go to the Pareto front, then to the earlier row. */
export function rankByObjectives(
  table: TableLike,
  objectives: readonly TableObjective[],
  options: { readonly count?: number } = {},
): Table {
  const { count } = validate(
    z.strictObject({ count: z.optional(z.int().check(z.positive())) }),
    options,
    "The ranking",
  );
  const { frame, columns } = readObjectives(table, objectives);
  const [merits, isOnFront] = [columns.map(utilities), paretoMask(columns)];
  const weights = objectives.map(({ weight = 1 }) => weight);
  const scores = range(frame.rowCount).map(
    (row) => total(merits.map((own, place) => weights[place] * own[row])) / total(weights),
  );
  const order = range(frame.rowCount)
    .sort((a, b) => scores[b] - scores[a] || Number(isOnFront[b]) - Number(isOnFront[a]))
    .slice(0, count);
  const ranked = frame
    .withColumns({
      matgpr_multi_objective_score: scores,
      matgpr_pareto_front: isOnFront,
      ...Object.fromEntries(
        objectives.map(({ column, name = column }, place) => [
          `matgpr_objective_${slug(name)}_utility`,
          merits[place],
        ]),
      ),
    })
    .subset(order)
    .withColumns({ matgpr_multi_objective_rank: order.map((_, place) => place + 1) });
  return toTable(ranked, [...ranked.names.slice(-1), ...ranked.names.slice(0, -1)]);
}
