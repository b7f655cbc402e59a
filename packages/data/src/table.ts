import { ColumnTable } from "arquero";
import { type Column, Frame, type Table, type TableLike } from "./frame.ts";

/** Any kind of table as an arquero table, with all its columns or those named. */
export function toTable(table: TableLike, names?: readonly string[]): Table {
  const frame = Frame.from(table);
  const wanted = names ?? frame.names;
  return tableOf(
    wanted,
    wanted.map((name) => frame.column(name)),
  );
}

export function tableOf(names: readonly string[], columns: readonly Column[]): Table {
  const data = Object.fromEntries(names.map((name, index) => [name, columns[index] as unknown[]]));
  return new ColumnTable(data, [...names]);
}
