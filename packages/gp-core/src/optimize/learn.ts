// The highest marginal likelihood times prior, over all of a process's parameters. The mean's and the
// covariance's take turns: with the mean linearised, the search allows for its uncertainty; with the
// covariance known, least squares places the mean exactly.
import {
  average,
  type Control,
  dot,
  paceSteps,
  type Steps,
  stepsWithWorkspace,
} from "@matgpr/linalg";
import { systemOf } from "../engine/likelihood.ts";
import {
  byPart,
  noiseVariances,
  type Observations,
  type Process,
  parametersOf,
} from "../engine/process.ts";
import { fitMean } from "./fit-mean.ts";
import { linearize, type Spreads, vagueSpreads } from "./linearize.ts";
import { type SearchOptions, type SearchReport, searchParameters } from "./search.ts";
import { abridge, type Sample } from "./thin.ts";

export interface Learned {
  readonly values: Float64Array;
  readonly spreads: Spreads;
  readonly search: SearchReport;
}

export interface Lesson extends Sample {
  /** The spread of the target at each point. */
  readonly scales: Float64Array;
  /** Values from an earlier search, by name. */
  readonly earlier?: ReadonlyMap<string, number>;
}

const MOST_TURNS = 8;

export async function learnParameters(
  process: Process,
  lesson: Lesson,
  options: SearchOptions,
  control: Control,
): Promise<Learned> {
  const { observations, scales, earlier } = lesson;
  const spreadsAt = (at: Float64Array): Spreads =>
    vagueSpreads(process.mean, byPart(process, at).mean, observations.points, scales);
  let values: Float64Array = Float64Array.from(
    parametersOf(process),
    ({ name, start }) => earlier?.get(name) ?? start,
  );
  let spreads = spreadsAt(values);
  const searches: SearchReport[] = [];
  const hasMeanToFit =
    options.maxIterations !== 0 && process.mean.parameters.some(({ fixed }) => !fixed);

  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const linear = linearize(process, values, spreads);
    const isFirst = turn === 0 && !earlier;
    const found = await searchParameters(
      linear,
      values,
      isFirst ? lesson : { observations },
      isFirst ? options : { ...options, restarts: 0 },
      turn === 0 ? control : { signal: control.signal },
    );
    searches.push(found.search);
    values = found.values;
    if (!hasMeanToFit) break;
    values = await paceSteps(withBestMean(process, values, observations), control);
    spreads = spreadsAt(values);
    if (isMuchTheSame(linear, linearize(process, values, spreads), values, observations)) break;
  }
  return { values, spreads, search: inTurn(searches) };
}

/** These values, with the mean's at their best under the covariance that the others give. */
export function withBestMean(
  given: Process,
  values: Float64Array,
  all: Observations,
): Steps<Float64Array> {
  const { process, observations } = abridge(given, { observations: all });
  const best = values.slice();
  const at = byPart(process, best);
  return stepsWithWorkspace(function* (workspace) {
    const noise = noiseVariances(process, values, observations);
    const factor = yield* systemOf(process, observations, workspace).factor(at.kernel, noise);
    at.mean.set(fitMean(process.mean, at.mean, observations, factor).values);
    return best;
  });
}

/** Whether the search would meet much the same problem again: linear terms of the same shapes, and the same noise. */
function isMuchTheSame(
  before: Process,
  after: Process,
  values: Float64Array,
  observations: Observations,
): boolean {
  const [oldBases, newBases] = [before, after].map(({ mean }) =>
    mean.linearTerms.map(({ basis }) => basis(observations.points)),
  );
  const [oldNoise, newNoise] = [before, after].map((process) =>
    noiseVariances(process, values, observations),
  );
  const isParallel = (a: Float64Array, b: Float64Array): boolean =>
    dot(a, b) ** 2 >= (1 - 1e-2) * dot(a, a) * dot(b, b);
  return (
    oldBases.length === newBases.length &&
    oldBases.every((basis, k) => isParallel(basis, newBases[k])) &&
    average(oldNoise.map((variance, i) => Math.abs(Math.log(newNoise[i] / variance)) || 0)) <= 0.2
  );
}

/** Searches that each went on from the last, as one. */
export const inTurn = (searches: readonly SearchReport[]): SearchReport =>
  searches.reduce((sum, next) => ({
    lossHistory: [...sum.lossHistory, ...next.lossHistory],
    evaluations: sum.evaluations + next.evaluations,
    converged: next.converged,
  }));
