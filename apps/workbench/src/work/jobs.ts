// Runs one job at a time in a worker, with progress, cancelling and errors.
import { signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import type { Control } from "matgpr";
import "../control.ts";
import type { Jobs } from "../worker/main.ts";
import type { Source } from "../worker/tables.ts";

export interface Problem {
  readonly message: string;
  /** A file that was refused, and how to try it again with other options. */
  readonly refused?: { readonly source: Source; retry(source: Source): void };
}

export const running = signal<{ readonly label: string; cancel(): void } | undefined>();
/** From 0 to 1, once a job has reported any. */
export const progress = signal<number | undefined>();
export const problem = signal<Problem | undefined>();

function startWorker(): { jobs: Remote<Jobs>; crash: Promise<never>; end(): void } {
  const worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
  const crash = new Promise<never>((_, reject) =>
    worker.addEventListener("error", () =>
      reject(
        new Error("The computation stopped. Your work is kept: try again, or reload the page."),
      ),
    ),
  );
  return { jobs: wrap<Jobs>(worker), crash, end: () => worker.terminate() };
}

let main = startWorker();

function restart(): void {
  main.end();
  main = startWorker();
}

let second: Remote<Jobs> | undefined;

/** A second worker, for small things that must not wait for a fit. */
export const aside = (): Remote<Jobs> => (second ??= startWorker().jobs);

/** Gives nothing if the job fails, is cancelled, or would have to wait for another. */
export async function run<Result>(
  label: string,
  job: (jobs: Remote<Jobs>, control: Control) => Promise<Result>,
  refused?: Problem["refused"],
): Promise<Result | undefined> {
  if (running.value) return undefined;
  const cancelled = new Promise<undefined>((resolve) => {
    // Ending the worker stops it at once, even inside a long factorisation.
    const cancel = (): void => {
      restart();
      resolve(undefined);
    };
    running.value = { label, cancel };
  });
  [progress.value, problem.value] = [undefined, undefined];
  const control: Control = { onProgress: ({ fraction }) => void (progress.value = fraction) };
  try {
    return await Promise.race([job(main.jobs, control), cancelled, main.crash]);
  } catch (error) {
    const { name, message } = error as Error;
    // After anything but a refusal, the worker may be dead or its memory spoilt.
    if (name !== "MatgprError") restart();
    problem.value = { message, refused };
    return undefined;
  } finally {
    running.value = undefined;
  }
}
