import { range } from "@matgpr/linalg";
import { ColumnTable } from "arquero";
import { Frame, origins, type Table, type TableLike } from "./frame.ts";

/** Any kind of table as an arquero table, with all its columns or those named. Its rows keep their lines. */
export function toTable(table: TableLike, names?: readonly string[]): Table {
  const frame = Frame.from(table);
  const wanted = [...(names ?? frame.names)];
  const result = new ColumnTable(
    Object.fromEntries(wanted.map((name) => [name, frame.column(name) as unknown[]])),
    wanted,
  );
  const { origin } = frame;
  if (origin)
    origins.set(result, {
      ...origin,
      lines: range(frame.rowCount).map((row) => frame.line(row) as number),
      first: 0,
    });
  return result;
}
