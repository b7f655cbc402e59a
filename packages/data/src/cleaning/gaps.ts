// Finding gaps, and dropping the columns that have too many.
import { validate } from "@matgpr/linalg";
import * as z from "zod/mini";
import { isEmpty, isPlaceholder, toLabel } from "../cells.ts";
import { gapRows, resolveAll } from "../columns.ts";
import { numbersFromText } from "../csv/column-types.ts";
import { Frame, type TableLike } from "../frame.ts";
import { type Cleaned, cleaned } from "./cleaned.ts";

const isText = (cell: unknown): boolean => typeof cell === "string";

const placeholderSchema = z.strictObject({
  columns: z.optional(z.array(z.string())),
  placeholders: z.optional(z.array(z.union([z.string(), z.number()]))),
});

/**
 * Turns texts such as "n/a" and "-" into gaps, though never sodium's "Na". A column that then holds
 * only numbers becomes numeric. `placeholders` names further ones, such as "?" or -999.
 */
export function replaceMissingPlaceholders(
  table: TableLike,
  options: {
    readonly columns?: readonly string[];
    readonly placeholders?: readonly (string | number)[];
  } = {},
): Cleaned<{ replaced: Record<string, number>; madeNumeric: string[] }> {
  const frame = Frame.from(table);
  const { columns = frame.names, placeholders = [] } = validate(
    placeholderSchema,
    options,
    "replaceMissingPlaceholders",
  );
  const further = new Set(placeholders.map(toLabel));
  const isGap = (cell: unknown): boolean =>
    isPlaceholder(cell) || (further.size > 0 && further.has(toLabel(cell)));
  const result = new Map(frame.names.map((name) => [name, frame.column(name)]));
  const replaced: [string, number][] = [];
  const madeNumeric: string[] = [];
  for (const name of resolveAll(frame, columns)) {
    const before = Array.from(frame.column(name));
    const count = before.filter((cell) => isGap(cell) && (isText(cell) || !isEmpty(cell))).length;
    if (count > 0) replaced.push([name, count]);
    const cells = before.map((cell) => (isGap(cell) ? null : cell));
    const [after] = numbersFromText([[name, cells]], {
      name: "the table",
      decimal: frame.origin?.decimal,
    });
    if (
      before.some(isText) &&
      !after.some(isText) &&
      after.some((cell) => typeof cell === "number")
    )
      madeNumeric.push(name);
    result.set(name, after);
  }
  return cleaned(frame.holding(result), { replaced: Object.fromEntries(replaced), madeNumeric });
}

const fractionSchema = z.strictObject({
  maxMissingFraction: z._default(z.number().check(z.gte(0), z.lte(1)), 0.5),
});

/** Drops the columns in which more than a share of the cells, by default half, are gaps. */
export function dropColumnsByMissingFraction(
  table: TableLike,
  options: { readonly maxMissingFraction?: number } = {},
): Cleaned<{ dropped: string[] }> {
  const { maxMissingFraction } = validate(fractionSchema, options, "dropColumnsByMissingFraction");
  const frame = Frame.from(table);
  const dropped = new Set(
    frame.names.filter((name) => gapRows(frame, name).length / frame.rowCount > maxMissingFraction),
  );
  return cleaned(frame.without(dropped), { dropped: [...dropped] });
}
