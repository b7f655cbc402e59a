// From the cells of a CSV file or a sheet to named, typed columns.
import { MatgprError, range } from "@matgpr/linalg";
import type { NamedOptions } from "../formats/options.ts";
import { Frame } from "../frame.ts";
import { type GridColumn, typeColumns } from "./column-types.ts";
import { unguard } from "./formula-guard.ts";
import { FOOT_ROWS, findLayout, HEAD_ROWS, type Layout, type Source } from "./layout.ts";
import type { GridRecord } from "./records.ts";
import type { TidyGrid } from "./tidy.ts";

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
  return assemble(
    columns,
    rows.map(({ line }) => line),
    layout,
    options,
  );
}

/** The same frame as `frameOfRecords` gives, or undefined if the first and last rows leave any doubt. */
export function frameOfTidy(grid: TidyGrid, options: GridOptions): Frame | undefined {
  const { width, lines, numbers } = grid;
  const ends = range(lines.length).filter(
    (row) => row < HEAD_ROWS || row >= lines.length - FOOT_ROWS,
  );
  if ((options.headerLine ?? 0) > HEAD_ROWS) return undefined;
  let layout: Layout;
  try {
    layout = findLayout(ends.map(grid.record), options, options.headerLine);
  } catch (error) {
    if (error instanceof MatgprError) return undefined;
    throw error;
  }
  if (layout.columns.length < width) return undefined;

  const first = ends.length - layout.rows.length;
  const length = lines.length - first;
  const columns = layout.columns.map(({ name, place }): GridColumn => {
    const known = new Float64Array(length);
    for (let row = 0; row < length; row++) known[row] = numbers[(first + row) * width + place];
    return { name, length, known, cell: (row) => unguard(grid.cell(first + row, place)) };
  });
  return assemble(columns, lines.slice(first), layout, options);
}

function assemble(
  columns: readonly GridColumn[],
  lines: readonly number[],
  { notes }: Layout,
  options: GridOptions,
): Frame {
  const { name, unit } = options;
  return Frame.of(
    columns.map((column) => column.name),
    typeColumns(columns, options),
    { name, unit, lines, notes: [...options.notes, ...notes] },
  );
}
