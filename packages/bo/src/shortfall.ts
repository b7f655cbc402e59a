// What to say when a pool or a space has fewer open rows than were asked for.
import { MatgprError } from "@matgpr/linalg";

export const UNUSABLE = "with unusable inputs";

/** Why rows were left out, each reason with its count. */
export type LeftOut = readonly (readonly [reason: string, count: number])[];

const inWords = (leftOut: LeftOut): string =>
  leftOut.map(([reason, count]) => `${count} ${reason}`).join(", ");

export function emptyPool(name = "the pool", leftOut: LeftOut = []): MatgprError {
  const why = leftOut.length > 0 ? `of its rows, ${inWords(leftOut)}` : "it has no rows";
  return new MatgprError(
    `There is nothing to suggest from ${name}: ${why}. Add new candidates, or loosen the rules.`,
    { code: "empty-pool" },
  );
}

/** A warning, unless all that were asked for were found. */
export function shortfall(
  found: number,
  { count, space }: { readonly count: number; readonly space?: unknown },
  leftOut: LeftOut,
): string[] {
  if (found >= count) return [];
  const reasons = leftOut.length > 0 ? ` (left out: ${inWords(leftOut)})` : "";
  return [
    `The ${space ? "space" : "pool"} ran short: ${found} of the ${count} rows asked for could be suggested${reasons}.`,
  ];
}
