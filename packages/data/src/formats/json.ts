// The shapes in which programs, and pandas above all, write a table as JSON.
import { range } from "@matgpr/linalg";
import { quote } from "../cells.ts";
import { numbersFromText } from "../csv/column-types.ts";
import { Frame } from "../frame.ts";
import { checkDistinct, layoutError } from "./errors.ts";
import { parseJsonText } from "./json-text.ts";
import { checkCellCount, checkWidth } from "./limits.ts";
import type { NamedOptions } from "./options.ts";

type JsonObject = Readonly<Record<string, unknown>>;
type Columns = [name: string, cells: readonly unknown[]][];

/** What a nameless index is called when it is read from CSV. */
const INDEX = "Unnamed: 0";

const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isRowNumber = (label: unknown): boolean => /^\d+$/.test(String(label));
const areRows = (value: unknown): value is JsonObject[] =>
  Array.isArray(value) && value.length > 0 && value.every(isObject);

export function parseJsonFrame(text: string, options: NamedOptions): Frame {
  const { name } = options;
  const { value, lines } = parseJsonText(text, name);
  const notes: string[] = [];
  const columns = Array.isArray(value)
    ? fromList(value, name)
    : fromObject(isObject(value) ? value : {}, name, notes);
  if (columns.length === 0)
    throw layoutError(`${name} holds no table. Write a list of rows, such as [{"x": 1, "y": 2}].`);

  const names = columns.map(([own]) => own.trim().normalize());
  const [[first, { length }]] = columns;
  checkWidth(names.length, name);
  checkDistinct(names, name);
  for (const [own, cells] of columns) {
    if (cells.length === length) continue;
    throw layoutError(
      `In ${name}, column ${quote(own)} has ${cells.length} values and ${quote(first)} has ${length}. Write null for each gap.`,
    );
  }
  return Frame.of(
    names,
    // A string that JSON holds was written by a program, in which 1.234 means what it says.
    numbersFromText(columns, { ...options, delimiter: "," }),
    {
      name,
      decimal: options.decimal,
      unit: lines ? "line" : "record",
      lines: lines ?? range(length).map((row) => row + 1),
      notes,
    },
  );
}

/** Row objects, or lists of cells of which the first names the columns. */
function fromList(rows: readonly unknown[], name: string): Columns {
  const [header] = rows;
  if (Array.isArray(header) && header.every((cell) => typeof cell === "string"))
    return fromLists(header, rows.slice(1), name);
  const odd = rows.findIndex((row) => !isObject(row));
  if (odd < 0) return fromRows(rows as JsonObject[], name);
  throw layoutError(
    `Record ${odd + 1} of ${name} names no columns. Write each row as {"x": 1, "y": 2}.`,
  );
}

function fromRows(rows: readonly JsonObject[], name: string): Columns {
  const keys: string[] = [];
  const places = new Map<string, number>();
  // Keys mostly come in the same order, which spares looking them up.
  const placeOf = (key: string, likely: number): number =>
    keys[likely] === key
      ? likely
      : (places.get(key) ?? places.set(key, keys.push(key) - 1).size - 1);
  for (const row of rows) {
    let place = -1;
    for (const key in row) place = placeOf(key, place + 1);
  }
  checkCellCount(rows.length, keys.length, name);
  const columns = keys.map((): unknown[] => new Array(rows.length).fill(null));
  rows.forEach((row, index) => {
    let place = -1;
    for (const key in row) columns[(place = placeOf(key, place + 1))][index] = row[key];
  });
  return keys.map((key, place) => [key, columns[place]]);
}

function fromLists(names: readonly unknown[], rows: readonly unknown[], name: string): Columns {
  const odd = rows.findIndex((row) => !Array.isArray(row) || row.length !== names.length);
  if (odd >= 0)
    throw layoutError(
      `Record ${odd + 1} of ${name} must list ${names.length} values, one for each column.`,
    );
  return names.map((own, place) => [String(own), rows.map((row) => (row as unknown[])[place])]);
}

function fromObject(object: JsonObject, name: string, notes: string[]): Columns {
  const { columns, data, index } = object;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray))
    return withIndex(Array.isArray(index) ? index : [], fromLists(columns, data, name));

  const entries = Object.entries(object);
  const lists = entries.filter(([, value]) => Array.isArray(value));
  // Rows under one key, beside facts about them: pandas' "table" form, or an answer from a server.
  if (lists.length === 1 && areRows(lists[0][1])) {
    const rows = lists[0][1];
    if (entries.length > 1)
      notes.push(`${name}: read the rows under ${quote(lists[0][0])} and nothing else.`);
    return fromRows(rows, name);
  }
  if (lists.length === entries.length) return lists as Columns;
  const values = Object.values(object);
  if (areRows(values)) return fromLabelled(Object.keys(object), values, name, notes);
  if (lists.length < 2) return fromRows([object], name);
  const [odd] = entries.find(([, value]) => !Array.isArray(value)) ?? [];
  throw layoutError(`In ${name}, ${quote(odd)} is not a list like the other columns. Remove it.`);
}

/** Objects within an object: columns by row label, as pandas writes by default, or rows by label. */
function fromLabelled(
  outer: string[],
  objects: JsonObject[],
  name: string,
  notes: string[],
): Columns {
  const across = fromRows(objects, name);
  const inner = across.map(([label]) => label);
  const isOfOneType = (cells: readonly unknown[]): boolean =>
    new Set(cells.filter((cell) => cell !== null).map((cell) => typeof cell)).size <= 1;
  const isNumbered = inner.every(isRowNumber) || outer.every(isRowNumber);
  const outerAreRows = isNumbered
    ? !inner.every(isRowNumber)
    : !objects.every((one) => isOfOneType(Object.values(one))) &&
      across.every(([, cells]) => isOfOneType(cells));
  if (!isNumbered) {
    const [row, column] = outerAreRows ? [outer, inner] : [inner, outer];
    notes.push(
      `${name}: took ${quote(column[0])} for a column and ${quote(row[0])} for a row's label.`,
    );
  }
  if (outerAreRows) return withIndex(outer, across);
  return withIndex(
    inner,
    outer.map((own, place) => [own, across.map(([, cells]) => cells[place])]),
  );
}

/** Row labels are kept unless they only count the rows. */
const withIndex = (labels: readonly unknown[], columns: Columns): Columns =>
  labels.every((label, row) => String(label) === String(row))
    ? columns
    : [[columns.some(([own]) => own === INDEX) ? `${INDEX}_0` : INDEX, labels], ...columns];
