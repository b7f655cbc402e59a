// The files that a job names, checked before any work is done.
import type { Stats } from "node:fs";
import { access, constants, realpath, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { checkTablePath } from "@matgpr/data";
import { usageError } from "./usage.ts";

const INPUTS = [
  "spec",
  "versusSpec",
  "model",
  "candidates",
  "space",
  "pending",
  "failed",
  "earlier",
  "trustCenters",
  "exclude",
] as const;

const endingIn =
  (...endings: string[]) =>
  (path: string): void => {
    if (endings.some((ending) => path.toLowerCase().endsWith(ending))) return;
    const listed = `${endings.slice(0, -1).join(", ")} or ${endings.at(-1)}`;
    throw usageError(`Cannot write ${path}: its name must end in ${listed}.`);
  };
const checkPlotPath = endingIn(".svg", ".png", ".json");

/** The flags that name outputs, each with any check of its name. */
const OUTPUTS = {
  out: undefined,
  log: undefined,
  round: undefined,
  predictions: checkTablePath,
  ranked: checkTablePath,
  runs: checkTablePath,
  history: checkTablePath,
  plot: checkPlotPath,
  regretPlot: checkPlotPath,
  report: endingIn(".html", ".htm"),
} as const;

export type FileFlags = {
  readonly [Flag in (typeof INPUTS)[number] | keyof typeof OUTPUTS]?: unknown;
};

const pathsIn = (...values: unknown[]): string[] =>
  values.flat().filter((value) => typeof value === "string");

/** Refuses an output that cannot be written, or that would destroy another file of the job. */
export async function checkFiles(
  flags: FileFlags,
  otherInputs: readonly (string | undefined)[],
  otherOutputs: readonly (string | undefined)[],
): Promise<void> {
  const inputs = pathsIn(...otherInputs, ...INPUTS.map((flag) => flags[flag]));
  const taken = new Set(await Promise.all(inputs.map(identify)));
  const outputs = Object.entries(OUTPUTS).flatMap(([flag, checkName]) => {
    const paths = pathsIn(flags[flag as keyof FileFlags]);
    for (const path of paths) checkName?.(path);
    return paths;
  });
  for (const path of pathsIn(outputs, otherOutputs)) {
    const identity = await identify(path);
    if (identity === undefined) continue;
    if (taken.has(identity))
      throw usageError(
        `Writing ${path} would replace another file of this job. Choose another name.`,
      );
    taken.add(identity);
    await checkWritable(path);
  }
}

const statOf = (path: string): Promise<Stats | undefined> => stat(path).catch(() => undefined);

/** The same for every path to one file, and nothing for a pipe or a device. */
async function identify(path: string): Promise<string | undefined> {
  const file = await statOf(path);
  if (!file) return resolve(path);
  return file.isFile() || file.isDirectory() ? `${file.dev}:${file.ino}` : undefined;
}

/** A file is replaced by way of a new one in its folder, which is made if need be. */
async function checkWritable(path: string): Promise<void> {
  const refuse = (reason: string): never => {
    throw usageError(`Cannot write ${path}: ${reason}.`);
  };
  if (path === "" || path.endsWith("/") || (await statOf(path))?.isDirectory())
    refuse("it is a folder. Name a file");
  let folder = dirname(await realpath(path).catch(() => path));
  while (!(await statOf(folder)) && folder !== dirname(folder)) folder = dirname(folder);
  if (!(await statOf(folder))?.isDirectory())
    refuse("part of the path is not a folder. Check the path");
  await access(folder, constants.W_OK).catch(() =>
    refuse(`the folder ${resolve(folder)} is read-only. Choose another`),
  );
}
