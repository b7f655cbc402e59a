// Long arithmetic is written once, as a generator that yields wherever it may be paused or given up.
import { type Control, checkpoint } from "./progress.ts";
import { Workspace } from "./workspace.ts";

export type Steps<Result = void> = Generator<undefined, Result, void>;

/** Runs a job to its end without a pause. */
export function finishSteps<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** Runs a job, letting timers and the page run now and then. Throws if aborted. */
export async function paceSteps<Result>(
  steps: Steps<Result>,
  { signal }: Control,
): Promise<Result> {
  try {
    for (;;) {
      const { done, value } = steps.next();
      if (done) return value;
      await checkpoint({ signal }, { stage: "fit", fraction: 0 });
    }
  } finally {
    steps.return(undefined as Result);
  }
}

/** `withWorkspace` for a job in steps. */
export function* stepsWithWorkspace<Result>(
  job: (workspace: Workspace) => Steps<Result>,
): Steps<Result> {
  const workspace = new Workspace();
  try {
    return yield* job(workspace);
  } finally {
    workspace.release();
  }
}
