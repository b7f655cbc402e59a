import { MatgprError, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { quote, toLabel } from "../cells.ts";
import type { Frame } from "../frame.ts";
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

const labels = (frame: Frame, column: string): (string | null)[] =>
  Array.from(frame.column(column), toLabel);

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
      const cells = labels(frame, column);
      cells.forEach((label, row) => {
        const place = label === null ? undefined : places.get(label);
        if (label === null) for (const indicator of indicators) indicator[row] = Number.NaN;
        else if (place !== undefined) indicators[place][row] = 1;
      });
      const unseen = [...new Set(cells)].filter(
        (label): label is string => label !== null && !places.has(label),
      );
      checkSpelling(frame, column, [...levels, ...unseen]);
      const examples = unseen.slice(0, 3).map(quote).join(", ") + (unseen.length > 3 ? ", …" : "");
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

/** Refuses "water" beside "Water" or "water.". Only words: in Co and CO, or in SMILES, case has meaning. */
function checkSpelling(frame: Frame, column: string, distinct: readonly string[]): void {
  const spellings = new Map<string, string>();
  for (const label of distinct) {
    const key = label.normalize("NFKC").toLowerCase().replace(/\.$/, "").replace(/\s+/g, " ");
    const other = spellings.get(key);
    spellings.set(key, label);
    if (other === undefined || !/^[\p{L} _-]{3,}$/u.test(key)) continue;
    const row = labels(frame, column).indexOf(label);
    if (row < 0) continue;
    const problem = `${quote(label)} and ${quote(other)} may be one label or two. Spell them alike, or more differently.`;
    throw frame.cellError(column, row, "ambiguous-label", problem);
  }
}
