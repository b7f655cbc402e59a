// What a table holds, and what a model would make of each column.
import { MatgprError } from "@matgpr/linalg";
import { isEmpty, isPlaceholder, isWord, quote, toNumber, toText } from "./cells.ts";
import { cellKey, firstEqualRows, holdsNumbers } from "./columns.ts";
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
  const isNumeric = holdsNumbers(frame, name);
  const isGap = isNumeric ? isPlaceholder : isEmpty;
  const counts = new Map<unknown, number>();
  const unread: number[] = [];
  let [gaps, min, max, isNested] = [0, Infinity, -Infinity, false];
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    if (isGap(cell)) {
      gaps++;
      continue;
    }
    const key = cellKey(cell);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    isNested ||= typeof cell === "object" && !(cell instanceof Date);
    if (!isNumeric) continue;
    const number = toNumber(cell) ?? Number.NaN;
    if (Number.isFinite(number)) {
      min = Math.min(min, number);
      max = Math.max(max, number);
    } else unread.push(row);
  }
  const facts = { gaps, distinct: counts.size, commonest: commonestOf(counts) };
  if (counts.size === 0) return { name, type: "empty", ...facts };
  if (!isNumeric) return { name, type: isNested ? "object" : "text", ...facts };

  // One word keeps a column of decimal commas from being read: blame the word.
  const words = unread.filter((row) => isWord(cells[row]));
  const [first] = words.length > 0 ? words : unread;
  return {
    name,
    type: "number",
    ...facts,
    ...(min <= max && { range: { min, max } }),
    ...(first !== undefined && {
      invalid: {
        count: words.length || unread.length,
        value: toText(cells[first]),
        place: frame.place(first),
      },
    }),
  };
}

/** Of values that are equally frequent, those that came first. */
function commonestOf(counts: ReadonlyMap<unknown, number>): ColumnInspection["commonest"] {
  const best: { value: string; count: number }[] = [];
  counts.forEach((count, value) => {
    if (count <= (best[MOST_VALUES - 1]?.count ?? 0)) return;
    best.push({ value: String(value), count });
    best.sort((a, b) => b.count - a.count).splice(MOST_VALUES);
  });
  return best;
}
