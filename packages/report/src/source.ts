// The user's table, as the report points into it.
import { columnsOf, type Frame } from "@matgpr/data";
import type { DataReport, Dataset } from "@matgpr/gp-core";
import { range } from "@matgpr/linalg";

export interface Source {
  readonly frame: Frame;
  /** Columns that name a row; that the model reads, for its kernel or any other part; and that hold SMILES. */
  readonly labels: readonly string[];
  readonly inputs: readonly string[];
  readonly molecules: readonly string[];
  /** Results know a row by its position in the user's table, of which the frame may hold only some. */
  rowOf(position: number): number;
  /** "line 7" */
  placeOf(position: number): string;
  /** A report gets passed around, and the folders of its author's machine are no part of it. */
  withoutFolders(message: string): string;
}

export function sourceOf(
  { table: frame, encoders }: Dataset,
  { materials, leftOut }: DataReport,
  id?: string,
): Source {
  const rows = new Map(range(frame.rowCount).map((row) => [frame.position(row), row]));
  const { origin } = frame;
  const inputs = [...new Set(columnsOf(encoders).flatMap((column) => frame.find(column) ?? []))];
  const text = leftOut.filter(({ reason }) => reason === "free text").map(({ column }) => column);
  return {
    frame,
    labels: (id === undefined ? text.slice(0, 1) : [frame.resolve(id)]).filter(
      (column) => !inputs.includes(column),
    ),
    inputs,
    molecules: Object.keys(materials).filter((column) =>
      ["molecule", "polymer"].includes(materials[column]),
    ),
    withoutFolders: (message) =>
      origin ? message.split(origin.name).join(origin.name.replace(/^.*[/\\]/, "")) : message,
    rowOf: (position) => rows.get(position) ?? -1,
    placeOf: (position) =>
      origin ? `${origin.unit ?? "line"} ${origin.lines[position]}` : `row ${position}`,
  };
}
