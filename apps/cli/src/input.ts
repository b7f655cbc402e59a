import {
  checkFileSize,
  Frame,
  type ReadOptions,
  readBytes,
  readFrame,
  rowsWhere,
} from "@matgpr/data";
import { readSdf } from "@matgpr/fingerprints";
import { MatgprError } from "@matgpr/linalg";
import type { ReadFlags } from "./flags/shared.ts";
import { note, plural } from "./terminal.ts";

export const usageError = (message: string): MatgprError =>
  new MatgprError(message, { code: "invalid-option" });

export const isSdfPath = (path: string): boolean => /\.(sdf?|mol)$/i.test(path);

/** A file that holds a grid's recipe rather than its rows. */
export const isGridPath = (path = ""): boolean => /\.grid$/i.test(path);

export const readOptions = ({ encoding, delimiter, decimal }: ReadFlags): ReadOptions => ({
  encoding,
  delimiter,
  decimal,
});

/** Reads a table beside the data, such as the pending rows. `options` say more about this one file. */
export async function readInput(
  path: string,
  flags: ReadFlags,
  options: ReadOptions = {},
): Promise<Frame> {
  if (isGridPath(path))
    throw usageError(
      `${path} holds no rows, and only predict, suggest and featurize can make them. Write the grid as CSV.`,
    );
  const frame = isSdfPath(path)
    ? Frame.from(
        await readSdf(await readBytes(path, checkFileSize), { encoding: flags.encoding }),
      ).withOrigin({ name: path })
    : await readFrame(path, { ...readOptions(flags), ...options });
  for (const message of frame.origin?.notes ?? []) note(message);
  return frame;
}

/** The experiments that a batch allows for. */
export async function readUnfinished(
  flags: ReadFlags & { readonly pending?: string; readonly failed?: string },
): Promise<{ pending?: Frame; failed?: Frame }> {
  const read = async (path?: string): Promise<Frame | undefined> =>
    path === undefined ? undefined : readInput(path, flags);
  return { pending: await read(flags.pending), failed: await read(flags.failed) };
}

/** A file of options, such as that of --spec. */
export async function readJson(path: string): Promise<unknown> {
  const bytes = await readBytes(path, checkFileSize);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw usageError(
      error instanceof SyntaxError
        ? `${path} is not valid JSON: ${error.message}. Correct it; comments, single quotes and a comma before } or ] are not allowed.`
        : `${path} is not valid UTF-8. Save it again in that encoding.`,
    );
  }
}

/** Reads the rows that --where asks for. */
export async function readData(
  path: string,
  flags: ReadFlags,
  options: ReadOptions = {},
): Promise<Frame> {
  const all = await readInput(path, flags, {
    headerLine: flags.headerLine,
    sheet: flags.sheet,
    ...options,
  });
  return applyWhere(all, conditionsOn(all, flags.where));
}

/** A table that is written out again keeps the columns that are not `inputs` as they were: a lot 1.10 is not 1.1. */
export function passingThrough(inputs: readonly string[], out = ""): ReadOptions {
  return isJsonPath(out) ? {} : { typed: inputs };
}

export const isJsonPath = (path = ""): boolean => /\.(nd)?jsonl?$/i.test(path);

/** The values that --where allows in each column. With `mayLack`, conditions on columns that are not there are passed over. */
export function conditionsOn(
  frame: Frame,
  conditions: readonly string[] = [],
  { mayLack = false } = {},
): Map<string, string[]> {
  const wanted = new Map<string, string[]>();
  for (const text of conditions) {
    if (mayLack && !splitAtName(text, (name) => frame.find(name) !== undefined)) continue;
    const [column, value] = splitAssignment("--where", text, frame);
    wanted.set(column, [...(wanted.get(column) ?? []), value]);
  }
  return wanted;
}

function applyWhere(all: Frame, wanted: ReadonlyMap<string, string[]>): Frame {
  const frame = [...wanted].reduce(
    (rows, [column, values]) => rows.subset(rowsWhere(rows, column, values)),
    all,
  );
  if (wanted.size > 0) noteKept(frame.rowCount, all.rowCount, all.origin?.name);
  return frame;
}

export const noteKept = (kept: number, all: number, name = "the grid"): void =>
  note(`--where keeps ${kept.toLocaleString("en")} of ${plural(all, "row")} of ${name}.`);

/** The rows of a pool that meet those conditions of --where whose columns it has. */
export function wherePossible(pool: Frame, conditions: readonly string[] = []): Frame {
  return applyWhere(pool, conditionsOn(pool, conditions, { mayLack: true }));
}

/** Splits at the first = that follows a column's name, since names and values may hold one too. */
export function splitAssignment(
  flag: string,
  text: string,
  frame: Frame,
): [column: string, value: string] {
  const pair =
    splitAtName(text, (name) => frame.find(name) !== undefined) ?? splitAtName(text, () => true);
  if (!pair) throw usageError(`${flag} needs COLUMN=VALUE, and got "${text}".`);
  return [frame.resolve(pair[0]), pair[1]];
}

/** Names and values may both hold "=", so the name is the first start of the text that `isName` accepts. */
export function splitAtName(
  text: string,
  isName: (name: string) => boolean,
): [name: string, value: string] | undefined {
  const cut = [...text.matchAll(/=/g)].find(({ index }) => isName(text.slice(0, index)))?.index;
  return cut === undefined ? undefined : [text.slice(0, cut), text.slice(cut + 1)];
}
