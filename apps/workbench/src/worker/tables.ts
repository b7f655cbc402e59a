// Reading the user's files, and tables on their way back to the page.

import { numbersOrGaps, possibleOutcomes, readFrame, rowKeys, toLabel } from "@matgpr/data";
import {
  type ColumnInspection,
  Frame,
  formatCsv,
  inspectTable,
  type ReadOptions,
  type TableLike,
} from "matgpr";
import { inputsOf, MATERIALS, namesOf, type Role, type Settings, targetOf } from "../settings.ts";

export type Reading = Pick<ReadOptions, "sheet" | "encoding" | "decimal" | "headerLine">;

export interface Source {
  readonly file: File;
  readonly reading?: Reading;
}

export interface ColumnSummary extends ColumnInspection {
  /** What a model would make of it by default. */
  readonly role: Role;
  /** Its distinct values, if they are few. */
  readonly levels: readonly string[];
  /** The columns that say the same in other words, as a name does beside its SMILES. */
  readonly twins?: readonly string[];
  readonly isWhole: boolean;
  /** How many of its numbers fall in each equal part of their range. */
  readonly histogram: readonly number[];
}

export interface OpenTable extends Source {
  readonly id: string;
  readonly rows: number;
  readonly columns: readonly ColumnSummary[];
  readonly notes: readonly string[];
}

/** A table that survives being posted and stored, with its columns in order whatever their names. */
export interface Sheet {
  readonly names: readonly string[];
  readonly rows: readonly (readonly unknown[])[];
}

const MOST_LEVELS = 30;
const BINS = 24;

/** With `typed`, the other columns stay as they were written: a lot 1.10 is not 1.1. */
export const read = ({ file, reading }: Source, typed?: readonly string[]): Promise<Frame> =>
  readFrame(file, { ...reading, typed });

export const readAsWritten = (source: Source, settings: Settings): Promise<Frame> =>
  read(source, namesOf(settings, "target", "further", "number", "cheap", "noise"));

export async function open(source: Source): Promise<OpenTable> {
  const frame = await read(source);
  const found = await inspectTable(frame);
  const levelsOf = ({ name, distinct }: ColumnInspection): string[] =>
    distinct > MOST_LEVELS
      ? []
      : [...new Set(Array.from(frame.column(name), toLabel))].filter((label) => label !== null);
  return {
    ...source,
    // A copy, since a file on disk can no longer be read once it is edited or moved.
    file: new File([await source.file.arrayBuffer()], source.file.name),
    id: `${Date.now()} ${Math.random()}`,
    rows: found.rows,
    columns: found.columns.map((one) => ({
      ...one,
      role: roleOf(one),
      levels: levelsOf(one),
      twins: found.columns.filter((other) => areTwins(frame, one, other)).map(({ name }) => name),
      isWhole: !numbersOrGaps(frame, one.name).some((value) => value % 1),
      histogram: histogramOf(frame, one),
    })),
    notes: found.notes,
  };
}

/** Each label goes with just one of the other's, in enough rows for that to be no accident. */
function areTwins(frame: Frame, one: ColumnInspection, other: ColumnInspection): boolean {
  const { distinct } = one;
  const mayBe = one !== other && distinct === other.distinct && distinct > 1;
  if (!mayBe || distinct > Math.min(MOST_LEVELS, frame.rowCount / 4)) return false;
  return new Set(rowKeys([frame], [one.name, other.name])[0]).size === distinct;
}

function histogramOf(frame: Frame, { name, range }: ColumnInspection): number[] {
  if (!range) return [];
  const counts = new Array<number>(BINS).fill(0);
  for (const value of numbersOrGaps(frame, name).filter(Number.isFinite))
    counts[
      Math.min(BINS - 1, Math.floor((BINS * (value - range.min)) / (range.max - range.min || 1)))
    ]++;
  return counts;
}

function roleOf({ usedAs }: ColumnInspection): Role {
  if (usedAs === "numeric") return "number";
  return [...MATERIALS, "categorical" as const].find((role) => role === usedAs) ?? "ignore";
}

/** The inputs that look like results of the experiment. */
export async function findOutcomes(data: Source, settings: Settings): Promise<string[]> {
  if (inputsOf(settings).length < 2) return [];
  // The target stands in for the inputs that are not numbers, since a lone input is never suspected.
  const columns = [...namesOf(settings, "number"), targetOf(settings)];
  const found = possibleOutcomes(await read(data), columns, targetOf(settings));
  return found.filter((name) => name !== targetOf(settings));
}

export function toSheet(table: TableLike): Sheet {
  const frame = Frame.from(table);
  const columns = frame.names.map((name) => frame.column(name));
  const rowAt = (_: unknown, row: number): unknown[] => columns.map((cells) => cells[row]);
  return { names: frame.names, rows: Array.from({ length: frame.rowCount }, rowAt) };
}

export const fromSheet = ({ names, rows }: Sheet): Frame =>
  Frame.of(
    names,
    names.map((_, column) => rows.map((row) => row[column])),
  );

export const csvFile = (table: TableLike, name: string): File => new File([formatCsv(table)], name);
