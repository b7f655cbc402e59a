import { listSome, MatgprError, range } from "@matgpr/linalg";
import { quote, toLabel, toNumber } from "./cells.ts";
import type { Frame } from "./frame.ts";
import { parsePlainNumber } from "./numbers.ts";

/** The rows whose cell is one of these values as a person types them: "300.0" finds 300, and "" finds gaps. */
export function matchingRows(frame: Frame, column: string, values: readonly string[]): number[] {
  const cells = frame.column(column);
  const labels = values.map(toLabel);
  const numbers = values
    .map((value) => parsePlainNumber(value.trim()))
    .filter((number) => number !== undefined);
  return range(frame.rowCount).filter((row) => {
    const cell = cells[row];
    return labels.includes(toLabel(cell)) || numbers.includes(toNumber(cell) ?? Number.NaN);
  });
}

/** The same, where finding none is an error. */
export function rowsWhere(frame: Frame, column: string, values: readonly string[]): number[] {
  const rows = matchingRows(frame, column, values);
  if (rows.length > 0) return rows;
  const present = [...new Set(Array.from(frame.column(column), (cell) => quote(cell ?? "")))];
  throw new MatgprError(
    `No row has ${values.map(quote).join(" or ")} in column "${column}". Its values are ${listSome(present, 10)}.`,
    { code: "too-few-rows", column },
  );
}
