// A fingerprint that comes as columns of its own, such as bit_0 to bit_2047.
import { groupBy } from "@matgpr/linalg";
import { toNumber } from "../cells.ts";
import type { Column, Frame } from "../frame.ts";
import type { Feature, Featurizer } from "./featurizer.ts";
import { numeric } from "./numeric.ts";

/** So many flags can each be weighed. More are compared as a whole. */
const MOST_FLAGS = 64;

/** The columns of each fingerprint: those that hold only 0 and 1 and are named alike but for a last number. */
export function bitsAmong(frame: Frame, columns: readonly string[]): Map<string, Featurizer> {
  const stemOf = (column: string): string => column.replace(/\d+$/, "#");
  const bits = new Map<string, Featurizer>();
  for (const alike of groupBy(columns, stemOf).filter(({ length }) => length > MOST_FLAGS)) {
    const levels = alike.map((column) => levelsOfBit(frame.column(column)));
    if (levels.filter((count) => count === 2).length <= MOST_FLAGS) continue;
    for (const [place, column] of alike.entries())
      if (levels[place] > 0) bits.set(column, numeric(column, { bitOf: stemOf(column) }));
  }
  return bits;
}

/** How many of 0 and 1 occur; none if anything else but a gap does. */
function levelsOfBit(cells: Column): number {
  let [zeros, ones] = [0, 0];
  for (let row = 0; row < cells.length; row++) {
    const value = toNumber(cells[row]);
    if (value === 0) zeros = 1;
    else if (value === 1) ones = 1;
    else if (!Number.isNaN(value)) return 0;
  }
  return zeros + ones;
}

/** The input that a feature belongs to: its table column, or the fingerprint of which that column is one bit. */
export const inputOf = ({ name, source, block = source }: Feature): string =>
  name === source ? block : source;

/** The columns of those featurizers that take a quantity as it is. */
export const quantitiesAmong = (featurizers: readonly Featurizer[]): string[] =>
  featurizers.flatMap((one) => (one.kind === "numeric" && !("bitOf" in one) ? one.reads() : []));
