// The running job or the last problem, at the foot of the window.
import type { VNode } from "preact";
import { type Problem, problem, progress, running } from "../work/jobs.ts";
import { ReadingOptions } from "./files.tsx";
import { inPageTerms } from "./words.ts";

export function Status(): VNode {
  const job = running.value;
  return (
    <div class="status">
      <div role="status">
        {job && (
          <div class="toast job">
            <span>{job.label}…</span>
            {progress.value === undefined ? (
              <progress key="unknown" aria-label={job.label} />
            ) : (
              <progress aria-label={job.label} value={progress.value} />
            )}
            <button type="button" class="button" onClick={job.cancel}>
              Cancel
            </button>
          </div>
        )}
      </div>
      {problem.value && <Alert {...problem.value} />}
    </div>
  );
}

const Alert = ({ message, refused }: Problem): VNode => (
  <div class="toast problem" role="alert">
    <p>{inPageTerms(message)}</p>
    <button type="button" class="button quiet" onClick={() => (problem.value = undefined)}>
      Dismiss
    </button>
    {refused && <ReadingOptions source={refused.source} open={refused.retry} />}
  </div>
);
