import type { ModelOptions } from "matgpr";
import type { Pace } from "../timing.ts";
import type { Maker } from "./tables.ts";
import type { TaskName } from "./trial/tasks.ts";

/** Each is a module of `peers/wide`. */
export const PEER_MODULES = {
  BoTorch: "with_botorch",
  GPyTorch: "with_gpytorch",
  matminer: "with_matminer",
  Matplotlib: "with_matplotlib",
  NumPy: "with_numpy",
  pandas: "with_pandas",
  pymatgen: "with_pymatgen",
  RDKit: "with_rdkit",
  "scikit-learn": "with_sklearn",
  shap: "with_shap",
  "shap, exact": "with_shap_exact",
} as const;

export type PeerName = keyof typeof PEER_MODULES;

/** What is to be timed, for every interface and peer alike. */
export interface Job {
  readonly name: string;
  readonly task: TaskName;
  readonly table: Maker;
  /** Rows of the table; or with `trainingRows`, of the new rows that a fitted model is used on. */
  readonly sizes: readonly number[];
  readonly trainingRows?: number;
  /** The target is `y` unless it is named. */
  readonly model?: ModelOptions;
  /** Of the task's own call, as JSON. */
  readonly options?: Readonly<Record<string, unknown>>;
  /** Likeliest to be fastest first. None, where no peer does the job. */
  readonly peers: readonly PeerName[];
  /** The power of the size by which the algorithm's time grows: 1 unless it is given. */
  readonly order?: number;
  /** How many times faster than the fastest peer matgpr should be: 2 unless it is given. */
  readonly goal?: number;
}

/** A job at one size, as the JSON that each side is sent. */
export interface Order {
  readonly task: TaskName;
  readonly model: { readonly target: string | string[] };
  readonly options: Readonly<Record<string, unknown>>;
  /** Where its input files are. */
  readonly folder: string;
  /** The targets that have a fitted model there, each in `TARGET.json`. */
  readonly fitted: readonly string[];
  /** What the result is scored against. */
  readonly truth?: readonly number[];
  readonly threads: number;
  readonly pace: Pace;
  /** For a busy machine, where the clock on the wall says little. */
  readonly byCpuTime: boolean;
}

export interface Timing {
  readonly seconds: number;
  /** How far the first run raised the resident memory; for a command, the peak of its process. */
  readonly megabytes?: number;
  readonly rmse?: number;
}

export interface PeerTiming extends Timing {
  readonly name: string;
  readonly stopped?: boolean;
  /** As a script: starting, importing, reading, one run, writing and exiting. */
  readonly script: Timing;
}

/** Everything measured of a job at one size. */
export interface Measurement {
  readonly job: string;
  readonly size: number;
  readonly order: number;
  readonly library?: Timing;
  readonly command?: Timing;
  readonly chromium?: Timing;
  readonly peers: readonly PeerTiming[];
  readonly failures: readonly string[];
}
