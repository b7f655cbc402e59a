// What every command does around its work.
import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { type Control, type Progress, setThreads } from "@matgpr/linalg";
import { SingleBar } from "cli-progress";
import type { CommonFlags } from "./flags.ts";
import { usageError } from "./input.ts";

type Paths = readonly (string | undefined)[];

/** Applies --threads, and refuses before any work is done an output that would destroy another file of the job. */
export async function prepare(
  { threads, out }: CommonFlags,
  inputs: Paths,
  otherOutputs: Paths = [],
): Promise<void> {
  if (threads !== undefined) setThreads(threads);
  const identify = async (path: string): Promise<string | undefined> => {
    const file = await stat(path).catch(() => undefined);
    return file ? (file.isFile() ? `${file.dev}:${file.ino}` : undefined) : resolve(path);
  };
  const taken = new Set(
    await Promise.all(inputs.filter((path) => path !== undefined).map(identify)),
  );
  for (const path of [out, ...otherOutputs].filter((one) => one !== undefined)) {
    const identity = await identify(path);
    if (identity && taken.has(identity))
      throw usageError(
        `Writing ${path} would replace another file of this job. Choose another name.`,
      );
    taken.add(identity);
  }
}

const LABELS: Readonly<Record<Progress["stage"], string>> = {
  read: "Reading",
  featurize: "Featurizing",
  fit: "Fitting",
  predict: "Predicting",
  validate: "Cross-validating",
  suggest: "Choosing",
  replay: "Replaying",
};

/** Runs a job with a progress bar, which shows only on a terminal and leaves nothing behind. */
export async function withProgress<Result>(
  job: (control: Control) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return job({});
  // With `linewrap` the bar leaves the terminal's settings alone, so Ctrl-C has nothing to restore.
  const bar = new SingleBar({
    format: "{label} {bar} {percentage}%",
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 30,
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(1, 0, { label: "Preparing" });
  try {
    return await job({
      onProgress: ({ stage, fraction }) => bar.update(fraction, { label: LABELS[stage] }),
    });
  } finally {
    bar.stop();
  }
}
