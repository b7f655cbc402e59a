import { Frame, type Table, type TableLike, toTable } from "@matgpr/data";
import { range } from "@matgpr/linalg";
import type { Validation } from "./validate.ts";

/** Each held-out row of the table that was validated: its own columns, then its prediction. `id` is the validation's. */
export function heldOutRows(
  { predictions, test }: Validation,
  table: TableLike,
  { id }: { readonly id?: string } = {},
): Table {
  const frame = Frame.from(table);
  const rowAt = new Map(range(frame.rowCount).map((row) => [frame.position(row), row]));
  const heldOut = (some?: Table): Record<string, unknown>[] =>
    ((some?.objects() ?? []) as Record<string, unknown>[]).filter(({ split }) => split === "test");
  const own = Frame.from([
    ...heldOut(predictions),
    ...heldOut(test?.predictions).map((row) => ({ ...row, fold: null })),
  ]);
  const names = own.names.filter(
    (name) => !["model", "split", id === undefined && "sample_label"].includes(name),
  );
  // A column of the user's is never replaced.
  const columns = names.map((name) => [
    frame.names.includes(name) ? `matgpr_${name}` : name,
    own.column(name),
  ]);
  const rows = frame
    .subset(
      Array.from(
        own.column("sample_position"),
        (position) => rowAt.get(position as number) as number,
      ),
    )
    .withColumns(Object.fromEntries(columns));
  return toTable(rows);
}
