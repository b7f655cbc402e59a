// What every command does around its work.
import { type Control, type Progress, setThreads } from "@matgpr/linalg";
import { checkFiles, type FileFlags } from "./files.ts";

type Paths = readonly (string | undefined)[];

/** Applies --threads, and checks the job's files: those that flags name, and these. */
export async function prepare(
  flags: FileFlags & { readonly threads?: number },
  inputs: Paths = [],
  outputs: Paths = [],
): Promise<void> {
  if (flags.threads !== undefined) setThreads(flags.threads);
  await checkFiles(flags, inputs, outputs);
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
  const { SingleBar } = (await import("cli-progress")).default;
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
