// A model's trends, as they apply to one table.
import type { Preprocessor } from "@matgpr/data";
import { type Control, concatenate, MatgprError } from "@matgpr/linalg";
import type { Observations } from "../engine/process.ts";
import type { Demand } from "../trends/falls.ts";
import { intervalOf } from "../trends/lines.ts";
import type { Dataset } from "./dataset.ts";
import { follow, followersAlong } from "./followers.ts";
import type { Initialized } from "./initialize.ts";
import { numericInput } from "./numeric-input.ts";

/** The trends of all outputs. Each holds over its column's range among the observations, unless it states another. */
export async function demandsOf(
  { table }: Dataset,
  preprocessor: Preprocessor,
  outputs: readonly Initialized[],
  assumed: readonly Observations[],
  { signal }: Control,
): Promise<Demand[]> {
  const sets = [...outputs.map(({ observations }) => observations), ...assumed];
  const demands: Demand[] = [];
  for (const [output, own] of outputs.entries()) {
    const { constraints, values, target } = own.data;
    for (const trend of constraints.flatMap((constraint) => constraint.trend?.() ?? [])) {
      const column = numericInput(preprocessor, trend.column, table);
      const covered = intervalOf(
        sets.map(({ points }) => points.column(column.index)).reduce(concatenate),
      );
      // A column that never varied has no trend to go against.
      if (covered.from === covered.to) continue;
      const { from = covered.from, to = covered.to } = trend;
      if (to - from < trend.step || to <= from)
        throw new MatgprError(
          `The trend in "${column.name}" runs from ${from} to ${to}, which leaves no room${trend.step > 0 ? ` for a step of ${trend.step}` : ""}. Give it a wider range with from and to.`,
          { code: "invalid-option", column: column.name },
        );
      const followers = await followersAlong(column, own, preprocessor, { signal });
      demands.push({
        ...trend,
        column,
        from,
        to,
        output,
        target,
        link: own.learned.link,
        size: sizeOf(values),
        latentSize: sizeOf(own.observations.targets),
        follow: (points) => follow(followers, points),
      });
    }
  }
  return demands;
}

function sizeOf(values: Float64Array): number {
  const { from, to } = intervalOf(values);
  return to - from || Math.abs(to) || 1;
}
