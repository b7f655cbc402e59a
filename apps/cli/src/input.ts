// Reading the user's files.
import { checkFileSize, Frame, type ReadOptions, readBytes, readFrame } from "@matgpr/data";
import { readSdf } from "@matgpr/fingerprints";
import type { ReadFlags } from "./flags/shared.ts";
import { applyWhere, conditionsOn } from "./options/where.ts";
import { note } from "./terminal.ts";
import { usageError } from "./usage.ts";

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
        ? `${path} is not valid JSON: ${error.message.replace(/\s+/g, " ")}. Correct it; comments, single quotes and a comma before } or ] are not allowed.`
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
