// From the cells of a CSV file or a sheet to named, typed columns.
import type { NamedOptions } from "../formats/options.ts";
import { Frame } from "../frame.ts";
import { type GridColumn, typeColumns } from "./column-types.ts";
import { unguard } from "./formula-guard.ts";
import { findLayout, type Source } from "./layout.ts";
import type { GridRecord } from "./records.ts";

type GridOptions = NamedOptions & Source & { readonly notes: readonly string[] };

export function frameOfRecords(records: readonly GridRecord[], options: GridOptions): Frame {
  const layout = findLayout(records, options, options.headerLine);
  const { rows } = layout;
  const columns = layout.columns.map(
    ({ name, place }): GridColumn => ({
      name,
      length: rows.length,
      cell: (row) => {
        const cell = rows[row].cells[place] ?? "";
        return typeof cell === "string" ? unguard(cell) : cell;
      },
    }),
  );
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
