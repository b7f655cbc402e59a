// What would mislead a fit: copied rows, placeholders such as −999, and outcomes among the inputs.
import {
  type Featurizer,
  type Frame,
  type Identity,
  possibleOutcomes,
  quantitiesAmong,
  readNumbers,
} from "@matgpr/data";
import { average, groupBy, range, standardDeviation } from "@matgpr/linalg";
import type { Output } from "./by-output.ts";
import { describeOutput } from "./measurements.ts";

/**
 * For each row, the first row that it is a copy of, or itself. Copies are rows with the same inputs that
 * all have the same target. Replicates that merely agree now and then, as rounded ones do, are not.
 */
export function findOriginals(
  targets: Float64Array | readonly string[],
  identify: (row: number) => readonly Identity[],
): number[] {
  const originals = range(targets.length);
  if (new Set<unknown>(targets).size === targets.length) return originals;
  for (const rows of groupBy(range(targets.length), (row) => JSON.stringify(identify(row)))) {
    if (rows.every((row) => targets[row] === targets[rows[0]]))
      for (const row of rows) originals[row] = rows[0];
  }
  return originals;
}

/** One warning for all of a model's outputs. */
export function warnOfCopies(
  outputs: readonly (Output & { readonly originals: readonly number[] })[],
): string[] {
  const copied = outputs
    .map((output) => ({ output, copies: output.originals.length - new Set(output.originals).size }))
    .filter(({ copies }) => copies > 0);
  if (copied.length === 0) return [];
  const [first, ...others] = copied;
  const where = (output: Output): string =>
    outputs.length > 1 ? ` in ${describeOutput(output)}` : "";
  const further = others.map(({ output, copies }) => `, ${copies}${where(output)}`).join("");
  return [
    `${first.copies} ${first.copies === 1 ? "row repeats" : "rows repeat"} another exactly${where(first.output)}${further}. Copies are not taken as a sign of low noise, and share a fold.`,
  ];
}

/** `chosen` are those of the features that the user did not ask for. */
export function warnOfColumns(
  frame: Frame,
  target: string,
  features: readonly Featurizer[],
  chosen: readonly Featurizer[],
): string[] {
  return [
    ...possibleOutcomes(frame, quantitiesAmong(chosen), target).map(
      (column) =>
        `Input "${column}" may be another measured outcome. If it is unknown before an experiment, ignore it.`,
    ),
    ...[target, ...quantitiesAmong(features)].flatMap((column) => warnOfExtreme(frame, column)),
  ];
}

/** A warning if one value, in a few rows at most, makes a column's spread over 30 times that of the others. */
function warnOfExtreme(frame: Frame, column: string): string[] {
  const values = readNumbers(frame, column);
  const present = values.includes(Number.NaN)
    ? values.filter((value) => !Number.isNaN(value))
    : values;
  if (present.length < 10) return [];
  const spread = standardDeviation(present);
  const centre = average(present);
  let extreme = centre;
  for (const value of present)
    if (Math.abs(value - centre) > Math.abs(extreme - centre)) extreme = value;
  // A value that holds nearly all the variance in a tenth of the rows lies about three deviations out.
  if (Math.abs(extreme - centre) < 2.9 * spread) return [];
  const others = present.filter((value) => value !== extreme);
  const ratio = spread / standardDeviation(others);
  if (others.length < 0.9 * present.length || !(ratio > 30 && ratio < Infinity)) return [];
  return [
    `Column "${column}", ${frame.place(values.indexOf(extreme))}: ${extreme} lies so far from all other values that it swamps them. ` +
      "If it stands for no value, empty the cell.",
  ];
}
