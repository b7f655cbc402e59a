// What a table holds, and what a model would make of each column.
import { MatgprError, range } from "@matgpr/linalg";
import { isWord, quote, toLabel, toNumber, toText } from "./cells.ts";
import { finiteNumbers } from "./cleaning/summaries.ts";
import { firstEqualRows, gapRows, holdsNumbers } from "./columns.ts";
import { chooseFeatures } from "./features/defaults.ts";
import type { Recognizer } from "./features/featurizer.ts";
import { parseFormula } from "./formula/index.ts";
import { Frame, type TableLike } from "./frame.ts";

/** An "element" column holds the amounts of one element. */
export type MaterialType = "element" | "composition" | "molecule" | "polymer" | "crystal";

export interface InspectOptions {
  /** As for a model's default features: `recognizeMaterial`. */
  readonly recognize?: Recognizer;
  /** Tells a column of materials that its header does not announce: `guessMaterial`. */
  readonly guess?: (frame: Frame, column: string) => Promise<MaterialType | undefined>;
}

export interface ColumnInspection {
  readonly name: string;
  readonly type: "number" | "text" | "object" | "empty" | MaterialType;
  readonly gaps: number;
  readonly distinct: number;
  /** Of a numeric column's readable cells. */
  readonly range?: { readonly min: number; readonly max: number };
  /** The five most frequent values. */
  readonly commonest: readonly { readonly value: string; readonly count: number }[];
  /** The cells that keep a numeric column from being used, and the first of them. */
  readonly invalid?: { readonly count: number; readonly value: string; readonly place: string };
  /** The kind of featurizer that a model's default features give it… */
  readonly usedAs?: string;
  /** …or why they leave it out. */
  readonly leftOut?: string;
  /** Why a column of materials would be refused as it stands, and the fix. */
  readonly advice?: string;
}

export interface TableInspection {
  readonly rows: number;
  readonly columns: readonly ColumnInspection[];
  /** Each row that repeats an earlier one in every column. */
  readonly duplicates: readonly {
    readonly row: number;
    readonly place: string;
    readonly repeats: string;
  }[];
  /** What the reader decided on the user's behalf. */
  readonly notes: readonly string[];
}

const MOST_VALUES = 5;

/** Describes each column and finds repeated rows. No cell makes it fail. */
export async function inspectTable(
  table: TableLike,
  { recognize, guess }: InspectOptions = {},
): Promise<TableInspection> {
  const frame = Frame.from(table);
  const refusals = new Map<string, string>();
  const { others, leftOut } = await chooseFeatures(frame, {
    recognize: async (_, name) =>
      recognize?.(frame, name).catch((error) => void refusals.set(name, reasonOf(error))),
  });
  const uses = new Map<string, Pick<ColumnInspection, "usedAs" | "leftOut">>();
  for (const { column, reason } of leftOut) uses.set(column, { leftOut: reason });
  for (const one of others)
    for (const column of one.reads()) uses.set(column, { usedAs: one.kind });

  const columns: ColumnInspection[] = [];
  for (const name of frame.names) {
    const column = describeColumn(frame, name);
    const type = (await guess?.(frame, name)) ?? column.type;
    const advice =
      refusals.get(name) ?? (type === "composition" ? adviceOnFormulas(column) : undefined);
    const use = refusals.has(name) ? undefined : uses.get(name);
    columns.push({ ...column, type, ...use, ...(advice && { advice }) });
  }
  const duplicates = firstEqualRows(frame, frame.names).flatMap((first, row) =>
    first === row
      ? []
      : { row: frame.position(row), place: frame.place(row), repeats: frame.place(first) },
  );
  return { rows: frame.rowCount, columns, duplicates, notes: frame.origin?.notes ?? [] };
}

function reasonOf(error: unknown): string {
  if (error instanceof MatgprError) return error.message;
  throw error;
}

function adviceOnFormulas({ commonest }: ColumnInspection): string | undefined {
  for (const { value } of commonest) {
    try {
      parseFormula(value);
    } catch (error) {
      return `${quote(value)}: ${reasonOf(error)}`;
    }
  }
  return undefined;
}

function describeColumn(frame: Frame, name: string): ColumnInspection {
  const cells = frame.column(name);
  const gaps = new Set(gapRows(frame, name));
  const filled = range(frame.rowCount).filter((row) => !gaps.has(row));
  const counts = new Map<string, number>();
  for (const row of filled) {
    const label = toLabel(cells[row]) as string;
    counts.set(label, (counts.get(label) ?? 0) + 1);
  }
  const commonest = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_VALUES)
    .map(([value, count]) => ({ value, count }));
  const facts = { gaps: gaps.size, distinct: counts.size, commonest };
  if (filled.length === 0) return { name, type: "empty", ...facts };
  if (!holdsNumbers(frame, name)) {
    const isNested = filled.some(
      (row) => typeof cells[row] === "object" && !(cells[row] instanceof Date),
    );
    return { name, type: isNested ? "object" : "text", ...facts };
  }

  const numbers = finiteNumbers(frame, name);
  const unread = filled.filter((row) => !Number.isFinite(toNumber(cells[row])));
  // One word keeps a column of decimal commas from being read: blame the word.
  const words = unread.filter((row) => isWord(cells[row]));
  const [first] = words.length > 0 ? words : unread;
  return {
    name,
    type: "number",
    ...facts,
    ...(numbers.length > 0 && { range: { min: numbers[0], max: numbers[numbers.length - 1] } }),
    ...(first !== undefined && {
      invalid: {
        count: words.length || unread.length,
        value: toText(cells[first]),
        place: frame.place(first),
      },
    }),
  };
}
