// What --where means for the experiments on offer.
import type { Space } from "@matgpr/bo";
import type { Frame } from "@matgpr/data";
import { splitAssignment, splitAtName, usageError } from "./input.ts";

/** The values that --where allows in each column of the pool. With measurements, a condition may be on those alone. */
export function conditionsOn(
  pool: Frame,
  conditions: readonly string[] = [],
  hasData = true,
): Map<string, string[]> {
  const where = new Map<string, string[]>();
  for (const text of conditions) {
    if (hasData && !splitAtName(text, (name) => pool.find(name) !== undefined)) continue;
    const [column, value] = splitAssignment("--where", text, pool);
    where.set(column, [...(where.get(column) ?? []), value]);
  }
  return where;
}

/** Refuses a condition that the space's experiments would not meet. */
export function checkHeld({ inputs, hold }: Space, where: ReadonlyMap<string, string[]>): void {
  for (const [column, values] of where) {
    const levels = hold?.[column] ?? inputs?.[column];
    if ([levels].flat().every((level) => values.includes(String(level)))) continue;
    throw usageError(
      `--where does not narrow a space, in which "${column}" has other values too. Add --hold ${column}=${values[0]}, or list only the wanted values in the space.`,
    );
  }
}
