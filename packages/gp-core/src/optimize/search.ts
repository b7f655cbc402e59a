// The one search for parameters: the highest marginal likelihood times prior.
import { MatgprError, seededRandom, withWorkspace } from "@matgpr/linalg";
import { type Likelihood, marginalLikelihood } from "../engine/likelihood.ts";
import { type Observations, type Process, parametersOf } from "../engine/process.ts";
import { type Control, checkpoint, forStep } from "../progress.ts";
import { Coordinates } from "./coordinates.ts";
import { lbfgs, type Problem } from "./lbfgs.ts";

export interface SearchOptions {
  /** Further searches from random starts; the best of all is kept. None by default. */
  readonly restarts?: number;
  /** With 0, parameters stay at their starts. */
  readonly maxIterations?: number;
  /** A search has converged when the log posterior is expected to rise by less than this. */
  readonly tolerance?: number;
  readonly seed?: number;
}

export interface SearchReport {
  /** Minus the log posterior, up to a constant, at the start and after each iteration of the best search. */
  readonly lossHistory: readonly number[];
  /** Of the likelihood and its gradient, in all searches. */
  readonly evaluations: number;
  readonly converged: boolean;
}

interface Run extends Omit<SearchReport, "evaluations"> {
  readonly point: Float64Array;
  readonly loss: number;
}

export function searchParameters(
  process: Process,
  observations: Observations,
  options: SearchOptions,
  control: Control = {},
): Promise<SearchReport & { values: Float64Array }> {
  const { restarts = 0, seed } = options;
  const coordinates = new Coordinates(parametersOf(process));
  const origin = new Float64Array(coordinates.count);
  const random = seededRandom(seed);
  return withWorkspace(async (workspace) => {
    const problem = posteriorProblem(coordinates, marginalLikelihood(process, observations, workspace));
    let best: Run = { point: origin, loss: Infinity, lossHistory: [], converged: true };
    for (let attempt = 0; attempt <= restarts && coordinates.count > 0; attempt++) {
      const start = attempt === 0 ? origin : coordinates.randomPoint(random);
      const run = await descend(problem, start, options, forStep(control, "fit", attempt, restarts + 1));
      if (attempt === 0 || run.loss < best.loss) best = run;
    }
    const { point, lossHistory, converged } = best;
    return { values: coordinates.valuesAt(point), lossHistory, converged, evaluations: problem.evaluations };
  });
}

export function posteriorProblem(coordinates: Coordinates, likelihood: Likelihood): Problem & { evaluations: number } {
  return {
    lower: coordinates.lower,
    upper: coordinates.upper,
    evaluations: 0,
    loss(point, gradient) {
      this.evaluations++;
      const values = coordinates.valuesAt(point);
      const slopes = new Float64Array(values.length);
      let logPosterior: number;
      try {
        logPosterior = likelihood(values, slopes);
      } catch (error) {
        if (error instanceof MatgprError && error.code === "not-positive-definite") return Infinity;
        throw error;
      }
      coordinates.chain(values, slopes, gradient);
      logPosterior += coordinates.logPrior(point, gradient);
      for (let i = 0; i < gradient.length; i++) gradient[i] = -gradient[i];
      return -logPosterior;
    },
  };
}

async function descend(problem: Problem, start: Float64Array, options: SearchOptions, control: Control): Promise<Run> {
  const { maxIterations = 500, tolerance = 1e-3 } = options;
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
    if (distance < Infinity) {
      widest = Math.max(widest, distance);
      fraction = Math.max(fraction, 1 - distance / widest);
    }
    await checkpoint(control, { stage: "fit", fraction });
  }
  return { ...reached, lossHistory, converged: lossHistory.length > 0 };
}
