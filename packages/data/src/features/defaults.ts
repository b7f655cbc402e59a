// Which columns a model uses when it is not told, and how.
import { correlation, range } from "@matgpr/linalg";
import { isEmpty, readNumbers } from "../cells.ts";
import { holdsNumbers } from "../columns.ts";
import type { Frame } from "../frame.ts";
import {
  isNamedLikeADate,
  isNamedLikeAnId,
  isNamedLikeAnOutcome,
  isNamedLikeAReference,
  mayBeNamedLikeAnId,
} from "../headings.ts";
import { isDate } from "../quantities.ts";
import { bitsAmong } from "./bits.ts";
import { categorical } from "./categorical.ts";
import type { Featurizer, Recognizer } from "./featurizer.ts";
import { numeric } from "./numeric.ts";

export interface LeftOut {
  readonly column: string;
  readonly reason: string;
}

/** Fewer distinct labels than this make a category, even if each is seen only once. */
const FEW_LABELS = 12;

export interface FeatureChoice {
  /** Column names and featurizers. By default every other column, except ids, references and free text. */
  readonly features?: readonly (string | Featurizer)[];
  /** Use the default features besides those given, for the columns that they leave. */
  readonly useOtherColumns?: boolean;
  /** Columns to keep out of the default features. */
  readonly ignore?: readonly string[];
  /** Asked about each column of text before it is taken as a category or as free text. */
  readonly recognize?: Recognizer;
}

/** The featurizers that were asked for, those chosen for the other columns, and the columns left out. */
export async function chooseFeatures(
  frame: Frame,
  { features, useOtherColumns = !features, ignore = [], recognize }: FeatureChoice,
): Promise<{ given: Featurizer[]; others: Featurizer[]; leftOut: LeftOut[] }> {
  const recognized = (name: string): Promise<Featurizer | undefined> | undefined =>
    holdsNumbers(frame, name) ? undefined : recognize?.(frame, name);
  const given: Featurizer[] = [];
  for (const one of features ?? []) {
    given.push(
      typeof one === "string"
        ? ((await recognized(frame.resolve(one))) ?? plainFeaturizer(frame, one))
        : one,
    );
  }
  const others: Featurizer[] = [];
  const leftOut: LeftOut[] = [];
  const taken = new Set(
    useOtherColumns
      ? [...ignore, ...columnsOf(given)].map((name) => frame.resolve(name))
      : frame.names,
  );
  for (const column of frame.names.filter((name) => !taken.has(name))) {
    const material = await recognized(column);
    const reason = material ? undefined : reasonToLeaveOut(frame, column);
    if (reason) leftOut.push({ column, reason });
    else others.push(material ?? plainFeaturizer(frame, column));
  }
  const plain = [...given.filter((_, place) => typeof features?.[place] === "string"), ...others];
  const bits = bitsAmong(frame, columnsOf(plain.filter(({ kind }) => kind === "numeric")));
  const withBits = (all: readonly Featurizer[]): Featurizer[] =>
    all.map((one) => (one.kind === "numeric" && bits.get(one.reads()[0])) || one);
  return { given: withBits(given), others: withBits(others), leftOut };
}

export const columnsOf = (featurizers: readonly Featurizer[]): string[] => [
  ...new Set(featurizers.flatMap((one) => one.reads())),
];

/** A column as numbers if it holds them, and as a category if not. */
function plainFeaturizer(frame: Frame, name: string): Featurizer {
  const isBlank = Array.prototype.every.call(frame.column(name), isEmpty);
  return (isBlank || holdsNumbers(frame, name) ? numeric : categorical)(frame.resolve(name));
}

function reasonToLeaveOut(frame: Frame, name: string): string | undefined {
  if (isNamedLikeAnId(name)) return "an id or row number";
  if (name.startsWith("matgpr_")) return "an earlier result";
  if (isNamedLikeADate(name)) return "dates";
  const isNumeric = holdsNumbers(frame, name);
  const isReference = isNamedLikeAReference(name);
  if (isNumeric && !isReference && !mayBeNamedLikeAnId(name)) return undefined;

  const values = Array.from(frame.column(name)).filter((cell) => !isEmpty(cell));
  if (values.length === 0) return "empty";
  // Whatever it is called, a column with decimals is a quantity: ref_index, NO.
  if (isNumeric && values.some((cell) => Number(cell) % 1)) return undefined;
  if (isReference) return "a reference or note";
  if (values.every(isDate)) return "dates";
  const distinct = new Set(values).size;
  if (mayBeNamedLikeAnId(name) && distinct > 0.5 * values.length) return "an id or row number";
  return !isNumeric && distinct > 0.8 * values.length && distinct >= FEW_LABELS
    ? "free text"
    : undefined;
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
