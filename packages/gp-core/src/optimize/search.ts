// The one search for parameters: the highest marginal likelihood times prior.
import {
  type Control,
  checkpoint,
  forStep,
  range,
  seededRandom,
  withWorkspace,
} from "@matgpr/linalg";
import {
  type Observations,
  type Process,
  parametersOf,
  selectObservations,
} from "../engine/process.ts";
import { Coordinates } from "./coordinates.ts";
import { lbfgs } from "./lbfgs.ts";
import { Objective } from "./objective.ts";
import type { Problem } from "./problem.ts";

export interface SearchOptions {
  /** Further searches from random starts; the best of all is kept. None by default. */
  readonly restarts?: number;
  /** With 0, parameters stay at their starts. */
  readonly maxIterations?: number;
  /** A search has converged when the log posterior is expected to rise by less than this:
   * by default, 0.005 for each free parameter. */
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

/** From this many rows on, the search is rehearsed on every third, at a small share of the cost. */
const REHEARSAL_ROWS = 200;
const THINNING = 3;
const REHEARSAL_TOLERANCE = 0.5;
/** At this distance from the top, a parameter is about a tenth of its standard error from its best value. */
const TOLERANCE_PER_PARAMETER = 0.005;

export async function searchParameters(
  process: Process,
  observations: Observations,
  options: SearchOptions,
  control: Control = {},
): Promise<SearchReport & { point: Float64Array; values: Float64Array }> {
  const { restarts = 0, seed, maxIterations } = options;
  const coordinates = new Coordinates(parametersOf(process));
  let origin: Float64Array = new Float64Array(coordinates.count);
  if (coordinates.count === 0 || maxIterations === 0) {
    return {
      point: origin,
      values: coordinates.valuesAt(origin),
      lossHistory: [],
      evaluations: 0,
      converged: coordinates.count === 0,
    };
  }
  if (observations.points.rows >= REHEARSAL_ROWS) {
    const rehearsal = { maxIterations, tolerance: REHEARSAL_TOLERANCE };
    origin = (
      await searchParameters(process, thin(observations), rehearsal, { signal: control.signal })
    ).point;
  }

  const random = seededRandom(seed);
  return withWorkspace(async (workspace) => {
    const objective = new Objective(coordinates, process, observations, workspace);
    const runs: Run[] = [];
    for (let attempt = 0; attempt <= restarts; attempt++) {
      const start = attempt === 0 ? origin : coordinates.randomPoint(random);
      runs.push(
        await descend(objective, start, options, forStep(control, "fit", attempt, restarts + 1)),
      );
    }
    const { point, lossHistory, converged } = runs.reduce((best, run) =>
      run.loss < best.loss ? run : best,
    );
    return {
      point,
      values: coordinates.valuesAt(point),
      lossHistory,
      converged,
      evaluations: objective.evaluations,
    };
  });
}

/** Rows spread evenly over the targets' range, whatever order they came in. */
function thin(observations: Observations): Observations {
  const { targets } = observations;
  const order = range(targets.length).sort((a, b) => targets[a] - targets[b]);
  return selectObservations(
    observations,
    order.filter((_, place) => place % THINNING === 1),
  );
}

async function descend(
  problem: Problem,
  start: Float64Array,
  options: SearchOptions,
  control: Control,
): Promise<Run> {
  const { maxIterations = 500, tolerance = TOLERANCE_PER_PARAMETER * start.length } = options;
  const lossHistory: number[] = [];
  let reached = { point: start, loss: Infinity };
  let widest = 0;
  let fraction = 0;
  for (const step of lbfgs(problem, start)) {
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
