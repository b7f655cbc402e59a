import {
  columnsOf,
  type Encoder,
  type Encoding,
  type Failure,
  type Featurizer,
  type Frame,
  readNumbers,
} from "@matgpr/data";
import { type Control, forStep, partWith, range, toDigits, total, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { optionError } from "./choice.ts";

export interface MixtureOptions {
  /** One featurizer for each component, all with the same features: `[polymer("A"), polymer("B")]`. */
  readonly components: readonly Featurizer[];
  /** A column of amounts for each, in any common unit. Without the last, they are fractions and it is the rest. */
  readonly weights: readonly string[];
}

const optionsSchema = z.strictObject({
  components: z.array(partWith<Featurizer>("fit", "a featurizer")).check(z.minLength(2)),
  weights: z.array(z.string()),
});

/** A copolymer, blend or solution: the weighted mean of its components' features, whichever column each is in. */
export function mixture(options: MixtureOptions): Featurizer {
  const { components, weights } = validate(optionsSchema, options, "The mixture");
  if (weights.length !== components.length && weights.length !== components.length - 1) {
    throw mixtureError(
      `needs a column of weights for each of its ${components.length} components, or for all but the last`,
    );
  }
  const spec = {
    kind: "mixture",
    components,
    weights,
    reads: () => [...columnsOf(components), ...weights],
    recommended(): Featurizer | undefined {
      const better = components.flatMap((one) => one.recommended?.() ?? []);
      return better.length < components.length
        ? undefined
        : mixture({ components: better, weights });
    },
  };

  function fit(training: Frame): Encoder {
    const encoders = components.map((component) => component.fit(training));
    const namesOf = (one: Encoder): string => String(one.features().map(({ name }) => name));
    if (new Set(encoders.map(namesOf)).size > 1)
      throw mixtureError("needs components with the same features. Give them the same options");
    const encoder: Encoder = Object.freeze({
      ...spec,
      components: encoders,
      fit: () => encoder,
      features: () => encoders[0].features(),
      async encode(frame: Frame, control: Control) {
        const parts: Encoding[] = [];
        for (const [index, one] of encoders.entries())
          parts.push(
            await one.encode(frame, forStep(control, "featurize", index, encoders.length)),
          );
        const cache = parts.flatMap((part) => part.cache ?? []);
        return { ...blend(parts, readShares(frame, weights, parts)), cache };
      },
    });
    return encoder;
  }
  return Object.freeze({ ...spec, fit });
}

interface Shares {
  /** For each row, each component's share; all NaN where the weights fail. */
  readonly shares: readonly number[][];
  readonly failures: readonly Failure[];
}

/** An empty component with an empty weight has no share. */
function readShares(frame: Frame, columns: readonly string[], parts: readonly Encoding[]): Shares {
  const weights = columns.map((column) => readNumbers(frame, column));
  const absent = parts.map(
    ({ failures = [] }) =>
      new Set(failures.filter(({ input }) => input === null).map(({ row }) => row)),
  );
  const failures: Failure[] = [];
  const shares = range(frame.rowCount).map((row) => {
    const amounts = weights.map((column, index) =>
      Number.isNaN(column[row]) && absent[index].has(row) ? 0 : column[row],
    );
    const fail = (index: number, reason: string): number[] => {
      const weight = weights[index][row];
      failures.push({
        row,
        column: columns[index],
        input: Number.isNaN(weight) ? null : String(weight),
        reason,
      });
      return parts.map(() => Number.NaN);
    };
    const negative = amounts.findIndex((amount) => amount < 0);
    if (negative >= 0) return fail(negative, "A weight cannot be negative. Correct the cell.");
    const empty = amounts.findIndex(Number.isNaN);
    if (empty >= 0) return fail(empty, "The weight is missing. Fill in the cell.");
    if (amounts.length < parts.length) {
      const rest = 1 - total(amounts);
      if (rest < -1e-9)
        return fail(
          0,
          "The fractions add up to more than 1. Write them as fractions, or give every component a weight.",
        );
      amounts.push(rest < 1e-9 ? 0 : rest);
    }
    const sum = total(amounts);
    if (sum === 0) return fail(0, "Every weight is 0 or empty. Correct the row.");
    return amounts.map((amount) => amount / sum);
  });
  return { shares, failures };
}

function blend(parts: readonly Encoding[], { shares, failures: ofWeights }: Shares): Encoding {
  const values = parts[0].values.map((_, feature) => {
    const blended = new Float64Array(shares.length);
    parts.forEach((part, index) => {
      const own = part.values[feature];
      for (let row = 0; row < blended.length; row++)
        if (shares[row][index] !== 0) blended[row] += shares[row][index] * own[row];
    });
    return blended;
  });
  const identities = shares.map((rowShares, row) => {
    if (Number.isNaN(rowShares[0])) return null;
    const merged = new Map<unknown, number>();
    rowShares.forEach((share, index) => {
      const material = parts[index].identities[row];
      if (share !== 0) merged.set(material, (merged.get(material) ?? 0) + share);
    });
    return [...merged]
      .map(([material, share]) => `${material} × ${toDigits(share, 9)}`)
      .sort()
      .join(" + ");
  });
  const ofParts = parts.flatMap(
    (part, index) => part.failures?.filter(({ row }) => shares[row][index] > 0) ?? [],
  );
  return {
    values,
    identities,
    failures: [...ofWeights, ...ofParts],
    warnings: parts.flatMap(({ warnings = [] }) => warnings),
  };
}

const mixtureError = (problem: string): Error => optionError(`A mixture ${problem}.`);
