import { type Column, toText } from "@matgpr/data";
import { MatgprError, validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { byNameSchema } from "../by-name.ts";
import { Grid } from "./grid.ts";

export type Level = number | string | boolean;

export interface GridOptions {
  /** Further columns, with one value for all rows. */
  readonly fixed?: Readonly<Record<string, Level>>;
  /** What each `candidate_id` starts with. */
  readonly idPrefix?: string;
}

const levelSchema = z.union(
  [z.number(), z.string(), z.boolean()],
  "expected a number, a text, true or false",
);
export const gridFields = {
  fixed: z.optional(byNameSchema(levelSchema)),
  idPrefix: z.optional(z.string()),
};
const factorsSchema = byNameSchema(z.array(levelSchema).check(z.minLength(1)));

/** Every combination of the factors' levels. The last factor changes fastest. */
export function cartesianGrid(
  factors: Readonly<Record<string, readonly Level[]>>,
  options: GridOptions = {},
): Grid {
  const entries = Object.entries(validate(factorsSchema, factors, "The grid's factors"));
  const { fixed = {}, idPrefix = "candidate" } = validate(
    z.strictObject(gridFields),
    options,
    "The grid",
  );
  if (entries.length === 0)
    throw new MatgprError("A grid needs at least one factor.", { code: "invalid-option" });
  for (const [column, levels] of entries) {
    if (new Set(levels.map(toText)).size < levels.length)
      throw new MatgprError(`Factor "${column}" lists a level twice. List each once.`, {
        code: "invalid-option",
        column,
      });
  }

  const lists = [
    ...entries.map(([, levels]) => levels),
    ...Object.values(fixed).map((one) => [one]),
  ];
  const strides = lists.map((_, place) =>
    lists.slice(place + 1).reduce((product, { length }) => product * length, 1),
  );
  return new Grid(
    strides[0] * lists[0].length,
    idPrefix,
    [...entries.map(([name]) => name), ...Object.keys(fixed)],
    lists,
    (rows) => (place) => columnOf(lists[place], strides[place], rows),
    lists.map(({ length }) => length),
  );
}

function columnOf(levels: readonly Level[], stride: number, rows: ArrayLike<number>): Column {
  if (levels.every((one) => typeof one === "number"))
    return numbersAt(Float64Array.from(levels), stride, rows);
  const places = numbersAt(Float64Array.from(levels.keys()), stride, rows);
  return Array.from(places, (place) => levels[place]);
}

/** Rows mostly follow each other, so a level is found by division only after a jump. */
function numbersAt(levels: Float64Array, stride: number, rows: ArrayLike<number>): Float64Array {
  const cells = new Float64Array(rows.length);
  for (let at = 0, place = 0, end = 0, next = -1; at < rows.length; at++, next++) {
    if (rows[at] !== next) {
      next = rows[at];
      const run = Math.floor(next / stride);
      place = run % levels.length;
      end = (run + 1) * stride;
    } else if (next === end) {
      place = place + 1 === levels.length ? 0 : place + 1;
      end += stride;
    }
    cells[at] = levels[place];
  }
  return cells;
}
