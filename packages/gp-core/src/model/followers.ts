// A cheap value or a baseline comes with each row, yet it may change along the column that a constraint is about.
// Held still there, it would leave the whole slope to the correction. So a process of its own says how it follows the inputs.
import { type Preprocessor, scalingOf } from "@matgpr/data";
import { defaultKernel, type InputColumn, roleColumn, setRole, shifted } from "@matgpr/kernels";
import { addScaled, type Control, dot, Matrix, paceSteps } from "@matgpr/linalg";
import { LatentPosterior } from "../engine/latent.ts";
import { type Observations, parametersOf, startsOf } from "../engine/process.ts";
import { searchParameters } from "../optimize/search.ts";
import { constantMean } from "../parts/constant-mean.ts";
import { learnedNoise } from "../parts/learned-noise.ts";
import { type Interval, intervalOf, isPlainNumber } from "../trends/lines.ts";
import { bindProcess } from "./bind.ts";
import type { Initialized } from "./initialize.ts";
import { completeSpec } from "./spec.ts";

export interface Follower {
  readonly feature: InputColumn;
  readonly latent: LatentPosterior;
  /** Of its values in the table. Beyond them it might leave a transform's domain. */
  readonly interval: Interval;
}

/** Less change over a column's whole range than this share of its spread is taken for none. */
const CLEAR_CHANGE = 0.1;

const asOnlyOutput = ({ rows, columns, data }: Matrix): Matrix =>
  setRole(new Matrix(rows, columns, data.slice()), "output", 0);

const asValues = (points: Matrix): Matrix => setRole(setRole(points, "along", 0), "step", 0);

/** Those of an output's mean that change along a column. */
export async function followersAlong(
  column: InputColumn,
  { learned, context }: Initialized,
  preprocessor: Preprocessor,
  control: Control,
): Promise<Follower[]> {
  const points = asOnlyOutput(context.points);
  const stops = points.column(column.index);
  const { from, to } = intervalOf(stops);
  const followers: Follower[] = [];
  for (const name of learned.mean.flatMap((term) => term.givenFeature?.() ?? [])) {
    const feature = context.feature(name);
    const targets = points.column(feature.index);
    const scaling = scalingOf(targets);
    if (scaling.scale === 0 || feature.index === column.index) continue;
    const { inputs } = preprocessor;
    const output = { target: name, scaling, residualScale: scaling.scale, mean: [constantMean()] };
    const { process } = bindProcess(
      { spec: completeSpec({ target: name }), preprocessor, outputs: [output] },
      defaultKernel(inputs, inputs.filter(isPlainNumber)),
      [[learnedNoise()]],
      new Map(),
    );
    const observations = { points, targets };
    const starts = startsOf({ parameters: parametersOf(process) });
    const { values } = await searchParameters(process, starts, { observations }, {}, control);
    const latent = await paceSteps(LatentPosterior.inSteps(process, values, observations), control);

    const own = latent.means(points);
    const isClear = [from, to].some((end) => {
      const moved = shifted(
        points,
        column.index,
        stops.map((stop) => end - stop),
      );
      const changes = addScaled(latent.means(moved), -1, own);
      return dot(changes, changes) > points.rows * (CLEAR_CHANGE * scaling.scale) ** 2;
    });
    if (isClear) followers.push({ feature, latent, interval: intervalOf(targets) });
  }
  return followers;
}

/** Gives the points, in place, the values that follow from their inputs. */
export function follow(followers: readonly Follower[], points: Matrix): Matrix {
  for (const { feature, latent, interval } of followers) {
    latent.means(asValues(asOnlyOutput(points))).forEach((value, row) => {
      points.row(row)[feature.index] = Math.max(interval.from, Math.min(interval.to, value));
    });
  }
  return points;
}

/**
 * Observations of the target as those of a model that holds its given values still: a slope less the followers' part, and a
 * value with the followers' own. Doubt about the followers adds to the noise. `expect` gives the model's latent means.
 */
export async function allowFor(
  followers: readonly Follower[],
  observed: Required<Observations>,
  expect: (points: Matrix) => Promise<Float64Array>,
): Promise<Required<Observations>> {
  const points = follow(followers, observed.points);
  const [targets, noise] = [observed.targets.slice(), observed.noise.slice()];
  const along = points.column(roleColumn(points, "along"));
  for (const { feature, latent } of followers) {
    const nudge = 1e-6 * feature.scale;
    const [before, after] = [0, nudge].map((by) =>
      asValues(
        shifted(
          points,
          feature.index,
          along.map(() => by),
        ),
      ),
    );
    const changes = addScaled(await expect(after), -1, await expect(before));
    const { mean, latentVariance } = latent.moments(asOnlyOutput(points));
    changes.forEach((change, row) => {
      if (along[row] > 0) targets[row] -= (change / nudge) * mean[row];
      noise[row] += (change / nudge) ** 2 * latentVariance[row];
    });
  }
  return { points, targets, noise };
}
