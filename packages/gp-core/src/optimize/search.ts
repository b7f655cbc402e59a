// The one search for a covariance's parameters: the highest marginal likelihood times prior.
import { type Control, checkpoint, forStep, seededRandom, withWorkspace } from "@matgpr/linalg";
import { type Process, parametersOf } from "../engine/process.ts";
import { Coordinates } from "./coordinates.ts";
import { lbfgs } from "./lbfgs.ts";
import { Objective } from "./objective.ts";
import type { Problem } from "./problem.ts";
import { abridge, forRehearsal, type Sample } from "./thin.ts";

export interface SearchOptions {
  /** Further searches from random starts; the best of all is kept. None by default. */
  readonly restarts?: number;
  /** With 0, parameters stay at their starts. */
  readonly maxIterations?: number;
  /** A search has converged when the log posterior is expected to rise by less than this:
   * by default, 0.005 for each free parameter, up to 24 or a tenth of the rows. */
  readonly tolerance?: number;
  readonly seed?: number;
}

export interface SearchReport {
  /** Minus the log posterior, up to a constant, at the start and after each iteration of the best search. */
  readonly lossHistory: readonly number[];
  /** Of the likelihood on all the rows, in all searches. */
  readonly evaluations: number;
  readonly converged: boolean;
}

interface Run extends Omit<SearchReport, "evaluations"> {
  readonly point: Float64Array;
  readonly loss: number;
}

const REHEARSAL_TOLERANCE = 0.5;
/** At this distance from the top, a parameter is about a tenth of its standard error from its best value. */
const TOLERANCE_PER_PARAMETER = 0.005;
/** With many parameters and few rows, priors hold most in place, and the few others must still arrive. */
const mostCounted = (rows: number): number => Math.max(24, rows / 10);

/** Moves the parameters of the kernel and the noise from `starts`. */
export async function searchParameters(
  given: Process,
  starts: Float64Array,
  whole: Sample,
  options: SearchOptions,
  control: Control = {},
): Promise<{ values: Float64Array; search: SearchReport }> {
  const { restarts = 0, seed, maxIterations } = options;
  const { process, tolerance, ...sample } = abridge(given, whole);
  const ofMean = new Set(process.mean.parameters);
  const coordinates = new Coordinates(
    parametersOf(process).map((parameter, p) =>
      ofMean.has(parameter) ? { ...parameter, start: starts[p], fixed: true } : parameter,
    ),
  );
  if (coordinates.count === 0 || maxIterations === 0) {
    const search = { lossHistory: [], evaluations: 0, converged: coordinates.count === 0 };
    return { values: starts, search };
  }
  const counted = Math.min(coordinates.count, mostCounted(sample.observations.points.rows));
  const limits = {
    maxIterations,
    tolerance: options.tolerance ?? tolerance ?? TOLERANCE_PER_PARAMETER * counted,
  };
  const fewer = forRehearsal(process, sample);
  const rehearsal = { maxIterations, tolerance: REHEARSAL_TOLERANCE };
  const origin = fewer
    ? (await searchParameters(process, starts, fewer, rehearsal, { signal: control.signal })).values
    : starts;

  const random = seededRandom(seed);
  return withWorkspace(async (workspace) => {
    const objective = new Objective(coordinates, process, sample.observations, workspace);
    const runs: Run[] = [];
    for (let attempt = 0; attempt <= restarts; attempt++) {
      const start = attempt === 0 ? coordinates.pointAt(origin) : coordinates.randomPoint(random);
      runs.push(
        await descend(objective, start, limits, forStep(control, "fit", attempt, restarts + 1)),
      );
    }
    const { point, lossHistory, converged } = runs.reduce((best, run) =>
      run.loss < best.loss ? run : best,
    );
    const search = { lossHistory, converged, evaluations: objective.evaluations };
    return { values: coordinates.valuesAt(point), search };
  });
}

async function descend(
  problem: Problem,
  start: Float64Array,
  { maxIterations = 500, tolerance }: SearchOptions & { readonly tolerance: number },
  control: Control,
): Promise<Run> {
  const lossHistory: number[] = [];
  let reached = { point: start, loss: Infinity };
  let widest = 0;
  let fraction = 0;
  for (const step of lbfgs(problem, start)) {
    if (!step) {
      await checkpoint({ signal: control.signal }, { stage: "fit", fraction });
      continue;
    }
    reached = step;
    lossHistory.push(step.loss);
    if (step.remaining < tolerance) break;
    if (lossHistory.length > maxIterations) return { ...reached, lossHistory, converged: false };
    // The remaining fall shrinks roughly geometrically.
    const distance = Math.log(step.remaining / tolerance);
    if (distance > 0 && distance < Infinity) {
      widest = Math.max(widest, distance);
      fraction = Math.max(fraction, 1 - distance / widest);
    }
    await checkpoint(control, { stage: "fit", fraction });
  }
  return { ...reached, lossHistory, converged: lossHistory.length > 0 };
}
