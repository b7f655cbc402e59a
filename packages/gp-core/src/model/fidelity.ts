// Which level of fidelity each row was measured at.
import { type Frame, quote, toLabel, toNumber } from "@matgpr/data";
import { type ParameterOptions, realOptions } from "@matgpr/kernels";
import { MatgprError } from "@matgpr/linalg";
import * as z from "zod/mini";

export interface Fidelity {
  /** Holds each row's level. */
  readonly column: string;
  /** Cheapest first. Not needed if there are only `target` and one other. */
  readonly levels?: readonly string[];
  /** The level to predict and to score; by default the last. */
  readonly target?: string;
  /** The factor from each level to the next. */
  readonly rho?: ParameterOptions;
}

const MOST_LEVELS = 16;
const label = z.pipe(
  z.union([z.string(), z.number(), z.boolean()]),
  z.transform((value) => toLabel(value) ?? ""),
);

export const fidelitySchema = z.strictObject({
  column: z.string(),
  levels: z.optional(z.array(label).check(z.minLength(2), z.maxLength(MOST_LEVELS))),
  target: z.optional(label),
  rho: z.optional(realOptions),
});

const listed = (labels: readonly string[]): string =>
  labels.slice(0, MOST_LEVELS).map(quote).join(", ");

function refusal(problem: string, { column }: Fidelity): MatgprError {
  return new MatgprError(problem, { code: "invalid-fidelity", column });
}

export function checkFidelity(fidelity: Fidelity): void {
  const { column, levels, target } = fidelity;
  if (!levels && target === undefined)
    throw refusal(
      `Say which fidelity in "${column}" is the target: list its levels with the levels option, cheapest first.`,
      fidelity,
    );
  if (levels && new Set(levels).size < levels.length)
    throw refusal(
      `The levels ${listed(levels)} name one twice. List each once, cheapest first.`,
      fidelity,
    );
  if (levels && target !== undefined && !levels.includes(target))
    throw refusal(
      `The target fidelity ${quote(target)} is not among the levels ${listed(levels)}. Correct it.`,
      fidelity,
    );
}

/** The fidelity with its levels and its target filled in, from rows that have measurements. */
export function completeFidelity(fidelity: Fidelity, frame: Frame): Fidelity {
  const { column, levels, target = levels?.at(-1) as string } = fidelity;
  if (levels) return { ...fidelity, target };
  const labels = Array.from(frame.column(column), (cell) => levelOf({ levels: [target] }, cell));
  const found = [...new Set(labels)].filter((own) => own !== null);
  if (found.length === 2 && found.includes(target))
    return { ...fidelity, levels: [...found.filter((own) => own !== target), target] };
  throw refusal(
    `Column "${column}" holds ${listed(found)}, rather than ${quote(target)} and one cheaper level. List the levels, cheapest first.`,
    fidelity,
  );
}

/** A cell's label, as the levels spell it. Numbers match by value: 1 is "1.0". */
export function levelOf({ levels = [] }: Pick<Fidelity, "levels">, cell: unknown): string | null {
  const own = toLabel(cell);
  if (own === null || levels.includes(own)) return own;
  const value = toNumber(cell);
  return levels.find((level) => value !== undefined && toNumber(level) === value) ?? own;
}

/** Each row's level. */
export function readLevels({ column, levels = [] }: Fidelity, frame: Frame): string[] {
  return Array.from(frame.column(column), (cell, row) => {
    const level = levelOf({ levels }, cell);
    if (level !== null && levels.includes(level)) return level;
    const found =
      level === null
        ? "the cell is empty, but must be"
        : `unknown level ${quote(level)}; it must be`;
    throw frame.cellError(
      column,
      row,
      "unknown-level",
      `${found} one of ${listed(levels)}. Correct the cell or the levels.`,
    );
  });
}
