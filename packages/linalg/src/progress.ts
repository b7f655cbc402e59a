export interface Progress {
  readonly stage: "read" | "featurize" | "fit" | "predict" | "validate" | "suggest" | "replay";
  /** From 0 to 1. For a fit it is an estimate, from how fast the loss is settling. */
  readonly fraction: number;
}

/** What every long call takes. */
export interface Control {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

const BUSY_MS = 100;
let lastPause = 0;

/** Reports progress, and now and then lets timers, signals and the page run. Throws if aborted. */
export async function checkpoint(
  { signal, onProgress }: Control,
  progress: Progress,
): Promise<void> {
  onProgress?.(progress);
  if (performance.now() - lastPause > BUSY_MS) {
    await new Promise((resume) => setTimeout(resume));
    lastPause = performance.now();
  }
  signal?.throwIfAborted();
}

/** The control for step `index` of `count`, whose progress is reported as a share of the whole. */
export function forStep(
  { signal, onProgress }: Control,
  stage: Progress["stage"],
  index: number,
  count: number,
): Control {
  return {
    signal,
    onProgress:
      onProgress && (({ fraction }) => onProgress({ stage, fraction: (index + fraction) / count })),
  };
}
