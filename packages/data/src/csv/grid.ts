// From the cells of a CSV file or a sheet to named, typed columns.
import type { NamedOptions } from "../formats/options.ts";
import { Frame } from "../frame.ts";
import { type GridColumn, typeColumns } from "./column-types.ts";
import { findLayout, type Layout, type Source } from "./layout.ts";
import { cellOf, type GridRecord } from "./records.ts";

type GridOptions = NamedOptions & Source & { readonly notes: readonly string[] };

export const gridColumns = ({ columns, rows }: Layout): GridColumn[] =>
  columns.map(({ name, place }) => ({
    name,
    length: rows.length,
    cell: (row) => cellOf(rows[row], place),
  }));

export function frameOfRecords(records: readonly GridRecord[], options: GridOptions): Frame {
  const layout = findLayout(records, options, options.headerLine);
  const { rows } = layout;
  const columns = gridColumns(layout);
  return Frame.of(
    columns.map(({ name }) => name),
    typeColumns(columns, options),
    {
      name: options.name,
      unit: options.unit,
      lines: rows.map(({ line }) => line),
      notes: [...options.notes, ...layout.notes],
    },
  );
}
