// The one routine: fit a model on some rows and score it on others. Jobs and outcomes are plain data.
import { type Frame, readNumbers } from "@matgpr/data";
import type { FittedModel, Model } from "@matgpr/gp-core";
import { type Control, MatgprError } from "@matgpr/linalg";
import type { Side } from "../metrics.ts";
import { type Assessment, assess, type Scores, scoresOf } from "../uncertainty.ts";

/** Further columns for the predictions table, with a value for each of the rows. */
export type ExtraColumns = (
  fitted: FittedModel,
  rows: Frame,
  choice: { readonly target: string },
) =>
  | Readonly<Record<string, ArrayLike<unknown>>>
  | Promise<Readonly<Record<string, ArrayLike<unknown>>>>;

export interface Job {
  /** Its place among the bench's models. */
  readonly model: number;
  readonly targets: readonly string[];
  readonly fit: readonly number[];
  /** The rows to score on each side. With `keep`, each row's assessment comes back too. */
  readonly sides: readonly {
    readonly side: Side;
    readonly rows: readonly number[];
    readonly keep: boolean;
  }[];
  /** Of the intervals; the first is scored. */
  readonly levels: readonly number[];
  readonly useMeasured?: boolean;
  /** Whether a refusal to fit is an outcome rather than an error. */
  readonly mayFail?: boolean;
}

/** What jobs share. */
export interface Bench {
  readonly table: Frame;
  readonly models: readonly Model[];
  /** By model. */
  readonly columns?: readonly (ExtraColumns | undefined)[];
}

export interface Predicted extends Assessment {
  readonly row: number;
  readonly extra?: Readonly<Record<string, unknown>>;
}

export interface Outcome {
  readonly results: readonly {
    readonly target: string;
    readonly side: Side;
    readonly scores: Scores;
    readonly predicted: readonly Predicted[];
  }[];
  /** Of the map from cheap values to the target, if there is one. */
  readonly parameters: Readonly<Record<string, number>>;
  readonly warnings: readonly string[];
  readonly failure?: string;
}

export async function runJob(bench: Bench, job: Job, control: Control): Promise<Outcome> {
  try {
    const fitted = await bench.models[job.model].fit(bench.table.subset(job.fit), control);
    const results: Outcome["results"][number][] = [];
    for (const target of job.targets) {
      for (const side of job.sides)
        results.push(await score(bench, job, fitted, target, side, control.signal));
    }
    const parameters = Object.entries(fitted.parameters).filter(([name]) =>
      /^(rho|intercept)(\.|$)/.test(name),
    );
    // What a fit says of its rows has been said of the whole table.
    return {
      results,
      parameters: Object.fromEntries(parameters),
      warnings: fitted.fit.search.warnings,
    };
  } catch (error) {
    if (!(error instanceof MatgprError)) throw error;
    if (job.mayFail) return { results: [], parameters: {}, warnings: [], failure: error.message };
    if (error.row !== undefined) throw error;
    // The table as a whole may have no such fault.
    throw new MatgprError(`In a fit to ${job.fit.length} of the rows: ${error.message}`, {
      ...error,
      cause: error,
    });
  }
}

/** Rows that are assessed between two chances to abort. */
const CHUNK_ROWS = 2000;

async function score(
  { table, columns }: Bench,
  { model, levels, useMeasured }: Job,
  fitted: FittedModel,
  target: string,
  { side, rows, keep }: Job["sides"][number],
  signal?: AbortSignal,
): Promise<Outcome["results"][number]> {
  const assessments: Assessment[] = [];
  for (let start = 0; start < rows.length; start += CHUNK_ROWS) {
    const some = table.subset(rows.slice(start, start + CHUNK_ROWS));
    // These rows were usable in the whole table, so none may be dropped now.
    const prediction = await fitted.predict(some, {
      target,
      useMeasured: useMeasured && side === "test",
      missing: fitted.fit.spec.missing === "impute" ? "impute" : "error",
      skipInvalid: false,
      signal,
    });
    const wanted = keep ? levels : levels.slice(0, 1);
    assessments.push(...assess(readNumbers(some, target), prediction, wanted));
  }
  const scores = scoresOf(assessments, levels[0]);
  if (!keep) return { target, side, scores, predicted: [] };
  const extras = Object.entries(
    (await columns?.[model]?.(fitted, table.subset(rows), { target })) ?? {},
  );
  const predicted = assessments.map((assessment, place) => ({
    ...assessment,
    row: rows[place],
    extra: Object.fromEntries(extras.map(([name, values]) => [name, values[place]])),
  }));
  return { target, side, scores, predicted };
}
