// An expression in which every name is a column or a constant, such as "T_C + 273.15".
import type { Frame } from "@matgpr/data";
import { compileExpression, type Value } from "./expression.ts";
import { CONSTANTS } from "./operations.ts";
import { quoteName } from "./syntax.ts";

/** Gives a column's numbers, from a table or from points. */
export type ColumnReader = (column: string) => Float64Array;

export interface ColumnExpression {
  /** The columns that it reads. */
  readonly columns: readonly string[];
  /** The result may be one of the reader's own arrays. */
  evaluate(read: ColumnReader, rows: number): Float64Array;
  /** Zero for a column that it does not read. */
  derivative(column: string, read: ColumnReader, rows: number): Float64Array;
}

/**
 * The text with every column quoted, as the table spells it: the form to save, which needs no table again.
 * Text that is exactly a column's name is that column. `resolve` says what any other name stands for, or throws.
 */
export function quoteColumns(
  text: string,
  frame: Frame,
  resolve = (name: string): string => frame.resolve(name),
): string {
  const whole = frame.find(text);
  if (whole !== undefined) return quoteName(whole);
  return compileExpression(text).mentions.reduceRight(
    (result, { name, start, end, isColumn }) =>
      !isColumn && CONSTANTS.has(name) && frame.find(name) === undefined
        ? result
        : result.slice(0, start) + quoteName(resolve(name)) + result.slice(end),
    text,
  );
}

/** Compiles what `quoteColumns` gave. */
export function columnExpression(quoted: string): ColumnExpression {
  const { names, mentions, evaluate, derivatives } = compileExpression(quoted);
  const columns = names.filter(
    (name) => !CONSTANTS.has(name) || mentions.some((one) => one.name === name && one.isColumn),
  );
  const valuesOf = (read: ColumnReader): Value[] =>
    names.map((name) => (columns.includes(name) ? read(name) : (CONSTANTS.get(name) as number)));
  return {
    columns,
    evaluate: (read, rows) => evaluate(valuesOf(read), rows),
    derivative: (column, read, rows) =>
      derivatives(valuesOf(read), rows, [names.indexOf(column)])[0],
  };
}
