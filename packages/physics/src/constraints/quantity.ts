// A number for each row of a table, in whichever way the user states it.
import { type Frame, readNumbers } from "@matgpr/data";
import { MatgprError, range } from "@matgpr/linalg";
import * as z from "zod/mini";
import { columnExpression, quoteColumns } from "../equations/column-expression.ts";
import { namedFunction } from "../equations/function-law.ts";

export type RowFunction = (row: Readonly<Record<string, number>>) => number;

/** A number, a column's name, an expression over columns, or a function of a row's numbers. */
export type Quantity = number | string | RowFunction;

export const quantitySchema = z.union(
  [z.number(), z.string(), z.custom<RowFunction>((value) => typeof value === "function")],
  "expected a number, a column, an expression or a function",
);

/** The options as JSON, in which a function is its name. */
export const withoutCode = (options: object): object =>
  mapValues(options, (value, key) =>
    typeof value === "function" ? { function: value.name || key } : value,
  );

/** The reverse. A fitted model holds what its functions gave, so one that is not supplied is missed only by a new fit. */
export const withCode = (json: object, functions: Readonly<Record<string, unknown>>): never =>
  mapValues(json, (value) => {
    const name = (value as { function?: unknown } | null)?.function;
    if (typeof name !== "string") return value;
    const missing = (): never => namedFunction(functions, name, "constraint");
    return Object.hasOwn(functions, name)
      ? functions[name]
      : Object.defineProperty(missing, "name", { value: name });
  }) as never;

const mapValues = (from: object, map: (value: unknown, key: string) => unknown): object =>
  Object.fromEntries(Object.entries(from).map(([key, value]) => [key, map(value, key)]));

export interface Evaluated {
  readonly values: Float64Array;
  /** The columns that were read. */
  readonly columns: readonly string[];
  /** The rows in which none of them has a gap. */
  readonly complete: readonly number[];
}

/** With `along`, the derivative of an expression in that column. */
export function evaluate(quantity: Quantity, frame: Frame, along?: string): Evaluated {
  const rows = frame.rowCount;
  const used = new Map<string, Float64Array>();
  const read = (name: string): Float64Array => {
    if (!used.has(name)) used.set(name, readNumbers(frame, name));
    return used.get(name) as Float64Array;
  };
  let values: Float64Array;
  if (typeof quantity === "string") {
    const expression = columnExpression(quoteColumns(quantity, frame));
    values =
      along === undefined
        ? expression.evaluate(read, rows)
        : expression.derivative(frame.resolve(along), read, rows);
  } else {
    const rowAt = (row: number): Record<string, number> =>
      new Proxy({}, { get: (_, name) => read(String(name))[row] });
    values = new Float64Array(rows).map((_, row) =>
      typeof quantity === "number" ? quantity : quantity(rowAt(row)),
    );
  }
  const all = [...used.values()];
  const complete = range(rows).filter((row) => all.every((column) => !Number.isNaN(column[row])));
  return { values, columns: [...used.keys()], complete };
}

/** A finite value for every row, of at least `least`. `what` names the quantity in a message. */
export function valuesIn(
  quantity: Quantity,
  frame: Frame,
  what: string,
  { along, least = -Infinity }: { readonly along?: string; readonly least?: number } = {},
): Float64Array {
  const { values } = evaluate(quantity, frame, along);
  const row = values.findIndex((value) => !(Number.isFinite(value) && value >= least));
  if (row < 0) return values;
  const wanted = `a finite number${least > -Infinity ? ` of ${least} or more` : ""}`;
  throw new MatgprError(
    `${what} is ${values[row]} for ${frame.place(row)}. It must be ${wanted}.`,
    {
      code: "not-finite",
      row: frame.position(row),
    },
  );
}
