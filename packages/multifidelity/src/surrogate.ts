// The inner model of a delta model, which predicts cheap values from the inputs.
import { type Frame, readNumbers } from "@matgpr/data";
import type { FittedModel, Model, TableContext } from "@matgpr/gp-core";
import { pick, range } from "@matgpr/linalg";

/** The default surrogate learns from this many cheap values at most, which takes about a second. */
const MOST_ROWS = 2000;

export function rowsWithValues(frame: Frame, column: string): number[] {
  const values = readNumbers(frame, column);
  return range(frame.rowCount).filter((row) => !Number.isNaN(values[row]));
}

export function fitSurrogate(
  column: string,
  context: TableContext,
  given?: Model,
): Promise<FittedModel> {
  const { table, transform, control } = context;
  if (given) return given.with({ target: column }).fit(table, { signal: control.signal });
  const values = readNumbers(table, column);
  const ranked = rowsWithValues(table, column).sort((a, b) => values[a] - values[b]);
  const count = Math.min(MOST_ROWS, ranked.length);
  const rows = range(count).map((place) => ranked[Math.floor((place * ranked.length) / count)]);
  // The target's transform suits the cheap values too, if they lie in its domain.
  const cheap = pick(values, ranked);
  const link = transform?.learn(cheap);
  const suits = cheap.every((value) => link?.objection(value) === undefined);
  return context
    .modelOf(column)
    .with({ transform: suits ? transform : undefined })
    .fit(table.subset(rows), { signal: control.signal });
}
