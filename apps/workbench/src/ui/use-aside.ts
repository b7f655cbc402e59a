import type { Remote } from "comlink";
import { useEffect, useState } from "preact/hooks";
import { aside } from "../work/jobs.ts";
import type { Jobs } from "../worker/main.ts";

/** The result of a small job that the page can do without: nothing until it arrives, or if it fails. */
export function useAside<Result>(
  job: (jobs: Remote<Jobs>) => Promise<Result>,
  key: string,
): Result | undefined {
  const [answer, setAnswer] = useState<{ key: string; result?: Result }>();
  useEffect(() => {
    let isWanted = true;
    job(aside())
      .catch(() => undefined)
      .then((result) => isWanted && setAnswer({ key, result }));
    return () => void (isWanted = false);
  }, [key]);
  return answer?.key === key ? answer.result : undefined;
}
