// Which columns a model uses when it is not told, and how.
import { correlation, range } from "@matgpr/linalg";
import { isEmpty, isPlaceholder, looksNumeric, readNumbers } from "../cells.ts";
import type { Frame } from "../frame.ts";
import { categorical } from "./categorical.ts";
import type { Featurizer } from "./featurizer.ts";
import {
  isNamedLikeAnId,
  isNamedLikeAnOutcome,
  isNamedLikeAReference,
  mayBeNamedLikeAnId,
} from "./names.ts";
import { numeric } from "./numeric.ts";

export interface LeftOut {
  readonly column: string;
  readonly reason: string;
}

/** Fewer distinct labels than this make a category, even if each is seen only once. */
const FEW_LABELS = 12;

/** Whether most of a column's values are meant as numbers. Its other cells are then mistakes, not labels. */
function holdsNumbers(frame: Frame, name: string): boolean {
  const cells = frame.column(name);
  let balance = 0;
  let numbers = 0;
  for (let row = 0; row < cells.length; row++) {
    if (looksNumeric(cells[row])) numbers++;
    else if (!isPlaceholder(cells[row])) balance--;
  }
  return numbers > 0 && numbers + balance >= 0;
}

/** A column as numbers if it holds them, and as a category if not. */
export function featurizerFor(frame: Frame, name: string): Featurizer {
  const isBlank = Array.prototype.every.call(frame.column(name), isEmpty);
  return (isBlank || holdsNumbers(frame, name) ? numeric : categorical)(frame.resolve(name));
}

/** Featurizers for every column but the claimed ones, ids, references and free text. */
export function defaultFeatures(
  frame: Frame,
  claimed: readonly string[],
): { features: Featurizer[]; leftOut: LeftOut[] } {
  const taken = new Set(claimed.map((name) => frame.resolve(name)));
  const features: Featurizer[] = [];
  const leftOut: LeftOut[] = [];
  for (const column of frame.names.filter((name) => !taken.has(name))) {
    const reason = reasonToLeaveOut(frame, column);
    if (reason) leftOut.push({ column, reason });
    else features.push(featurizerFor(frame, column));
  }
  return { features, leftOut };
}

function reasonToLeaveOut(frame: Frame, name: string): string | undefined {
  if (isNamedLikeAnId(name)) return "an id or row number";
  if (name.startsWith("matgpr_")) return "an earlier result";
  if (isNamedLikeAReference(name)) return "a reference or note";
  const isNumeric = holdsNumbers(frame, name);
  if (isNumeric && !mayBeNamedLikeAnId(name)) return undefined;

  const values = Array.from(frame.column(name)).filter((cell) => !isEmpty(cell));
  if (values.length === 0) return "empty";
  const distinct = new Set(values).size;
  const mostlyDistinct = 2 * distinct > values.length;
  const couldCount = !isNumeric || values.every((cell) => Number.isInteger(Number(cell)));
  if (mayBeNamedLikeAnId(name) && mostlyDistinct && couldCount) return "an id or row number";
  return !isNumeric && mostlyDistinct && distinct >= FEW_LABELS ? "free text" : undefined;
}

/** Those of the input columns that look like results of the experiment, and so unknown for a new material. */
export function possibleOutcomes(
  frame: Frame,
  inputs: readonly string[],
  target: string,
): string[] {
  if (inputs.length < 2) return [];
  const targets = readNumbers(frame, target);
  const targetPlace = frame.names.indexOf(frame.resolve(target));
  // Tables that end with their results list the target in their second half.
  const followsTarget = (name: string): boolean =>
    2 * targetPlace >= frame.names.length && frame.names.indexOf(name) > targetPlace;
  const mirrorsTarget = (name: string): boolean => {
    const values = readNumbers(frame, name);
    const rows = range(frame.rowCount).filter((row) => !Number.isNaN(values[row] + targets[row]));
    return (
      rows.length >= 20 &&
      Math.abs(
        correlation(
          rows.map((row) => values[row]),
          rows.map((row) => targets[row]),
        ),
      ) > 0.97
    );
  };
  return inputs.filter(
    (name) => isNamedLikeAnOutcome(name) || followsTarget(name) || mirrorsTarget(name),
  );
}
