import { listSome, MatgprError, range, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { isTruthValue, quote, toLabel } from "../cells.ts";
import type { Frame } from "../frame.ts";
import { foldSpelling } from "../spelling.ts";
import type { Encoder, Featurizer } from "./featurizer.ts";

export interface CategoricalOptions {
  /** By default, those in the training rows. */
  readonly levels?: readonly string[];
}

const MOST_LEVELS = 2000;

/** A column of labels, as one indicator for each level. A level not seen in training has none set. */
export function categorical(column: string, options: CategoricalOptions = {}): Featurizer {
  validate(z.string(), column, "The name of a categorical column");
  const schema = z.strictObject({ levels: z.optional(z.array(z.string())) });
  const { levels } = validate(schema, options, `The categories of "${column}"`);
  if (levels) return withLevels(column, levels);
  return Object.freeze({
    kind: "categorical",
    column,
    reads: () => [column],
    fit: (frame: Frame) =>
      withLevels(
        column,
        [...new Set(labels(frame, column))].filter((label) => label !== null).sort(),
      ),
  });
}

/** TRUE from a workbook, True from Python and true from JSON are one label, spelled as it came first. */
function labels(frame: Frame, column: string, levels: readonly string[] = []): (string | null)[] {
  const truths = levels.filter(isTruthValue);
  function labelOf(cell: unknown): string | null {
    const label = toLabel(cell);
    if (label === null || !isTruthValue(label) || truths.includes(label)) return label;
    const twin = truths.find((own) => own.toLowerCase() === label.toLowerCase());
    if (twin === undefined) truths.push(label);
    return twin ?? label;
  }
  const cells = frame.column(column);
  const known = new Map<unknown, string | null>();
  return range(cells.length).map((row) => {
    let label = known.get(cells[row]);
    if (label !== undefined) return label;
    label = labelOf(cells[row]);
    if (known.size < MOST_LEVELS) known.set(cells[row], label);
    return label;
  });
}

function withLevels(column: string, levels: readonly string[]): Encoder {
  if (levels.length === 0 || levels.length > MOST_LEVELS) {
    throw new MatgprError(
      `Column "${column}" has ${levels.length} distinct labels, and a category needs 1 to ${MOST_LEVELS}. Leave it out.`,
      { code: "too-large", column },
    );
  }
  const places = new Map(levels.map((level, place) => [level, place]));
  const encoder: Encoder = Object.freeze({
    kind: "categorical",
    column,
    levels: Object.freeze(levels),
    reads: () => [column],
    fit: () => encoder,
    features: () =>
      levels.map((level) => ({
        name: `${column}=${level}`,
        source: column,
        kind: "category" as const,
      })),
    encode(frame: Frame) {
      const indicators = levels.map(() => new Float64Array(frame.rowCount));
      const cells = labels(frame, column, levels);
      cells.forEach((label, row) => {
        const place = label === null ? undefined : places.get(label);
        if (label === null) for (const indicator of indicators) indicator[row] = Number.NaN;
        else if (place !== undefined) indicators[place][row] = 1;
      });
      const unseen = [...new Set(cells)].filter(
        (label): label is string => label !== null && !places.has(label),
      );
      checkSpelling(frame, column, [...levels, ...unseen], cells);
      const examples = listSome(unseen.map(quote), 3);
      const warning = `Column "${column}" has labels that the model was not trained on (${examples}); they count as unlike all others.`;
      return {
        values: indicators,
        identities: cells,
        warnings: unseen.length > 0 ? [warning] : [],
      };
    },
  });
  return encoder;
}

/** What "water", "Water" and "water." share. Only words lose their case: in Co and CO, or in SMILES, it has meaning. */
function spellingOf(label: string): string {
  const folded = foldSpelling(label);
  const isWords = /^[\p{L} _-]{3,}\.?$|\p{L}{3},? /u.test(folded);
  return isWords ? folded.toLowerCase().replace(/\.$/, "") : folded;
}

function checkSpelling(
  frame: Frame,
  column: string,
  distinct: readonly string[],
  cells: readonly (string | null)[],
): void {
  const spellings = new Map<string, string>();
  for (const label of distinct) {
    const key = spellingOf(label);
    const other = spellings.get(key);
    spellings.set(key, label);
    const row = other === undefined ? -1 : cells.indexOf(label);
    if (row < 0) continue;
    const problem = `${quote(label)} and ${quote(other)} may be one label or two. Spell them alike, or more differently.`;
    throw frame.cellError(column, row, "ambiguous-label", problem);
  }
}
