// What each output's transform, mean and noise make of its measurements, before any kernel is involved.
import { type Frame, type Preprocessor, scalingOf } from "@matgpr/data";
import { setRole } from "@matgpr/kernels";
import { addScaled, dot, MatgprError, type Matrix } from "@matgpr/linalg";
import {
  type BoundMean,
  type Objection,
  type Observations,
  selectObservations,
  startsOf,
} from "../engine/process.ts";
import type { Factor } from "../engine/system.ts";
import { fitMean } from "../optimize/fit-mean.ts";
import { sumOfMeans } from "../parts/combine.ts";
import { fitGrowth, varianceShape } from "../parts/growth.ts";
import type { Mean, MeanContext, Noise, TrainingContext } from "../parts/part.ts";
import { type LearnedOutput, partContext, residualScaling } from "./bind.ts";
import type { OutputData } from "./dataset.ts";
import { describeOutput, toLatent } from "./measurements.ts";

export interface Initialized {
  readonly data: OutputData;
  readonly learned: LearnedOutput;
  readonly noise: readonly Noise[];
  readonly observations: Observations;
  /** The places of its rows without their copies. A row that was pasted twice would prove that there is no noise. */
  readonly distinct: readonly number[];
  /** Those rows, and what its noise and constraints may know of them. */
  readonly frame: Frame;
  readonly context: TrainingContext;
  /** How its residuals grow with its mean, if they clearly do. */
  readonly growth?: LearnedOutput["growth"];
  /** Equal targets would drive every variance to zero. Keeping the prior lets suggestions spread out. */
  readonly isConstant: boolean;
  /** Whether its mean has parameters that are found by search, as an equation's are. */
  readonly hasEquation: boolean;
  readonly warnings: readonly string[];
}

export function refusalIn(frame: Frame, { point, column, code, problem }: Objection): MatgprError {
  if (column !== undefined) return frame.cellError(column, point, code, problem);
  return new MatgprError(`At ${frame.place(point)}: ${problem}`, {
    code,
    row: frame.position(point),
  });
}

/** `points` has one for each row of `all`. `stated` values help the mean find its starts. */
export function initializeOutput(
  data: OutputData,
  index: number,
  all: Frame,
  points: Matrix,
  preprocessor: Preprocessor,
  stated?: Observations,
): Initialized {
  const { target, level, rows, values, transform } = data;
  const link = transform?.learn(values);
  const observations = {
    points: setRole(points.selectRows(rows), "output", index),
    targets: toLatent(data, all, link),
  };
  const distinct = [...new Set(data.originals)];
  const frame = all.subset(distinct.map((place) => rows[place]));
  const known = {
    ...(distinct.length < rows.length ? selectObservations(observations, distinct) : observations),
    refusal: (objection: Objection) => refusalIn(frame, objection),
  };
  const { centre, scale } = scalingOf(observations.targets);
  const scaling = { centre, scale: scale || Math.abs(centre) || 1 };

  const { mean, whole } = startMean(data.mean, {
    ...partContext(preprocessor, scaling, link),
    ...known,
    stated,
  });
  checkDistinctNames(whole);
  const { residualScale, expected } = explain(whole, known, scaling.scale);
  const learned = { target, level, link, scaling, residualScale, mean };
  const context = { ...partContext(preprocessor, residualScaling(learned), link), ...known };
  const constant = `Every value of ${describeOutput(data)} is ${values[0]}, so nothing could be learned and the error bars are a guess.`;
  return {
    data,
    learned,
    noise: data.noise.map((noise) => noise.initialize?.({ ...context, expected }) ?? noise),
    observations,
    distinct,
    frame,
    context,
    growth: expected && !link ? growthAround(whole, known) : undefined,
    isConstant: scale === 0,
    hasEquation: whole.parameters.some(({ fixed }) => !fixed),
    warnings: [...(link?.notes?.(values) ?? []), ...(scale === 0 ? [constant] : [])],
  };
}

/**
 * Each term of a mean starts from what those before it leave. `whole` is their sum.
 * A term under a transform is in the target's units, so it keeps the targets' level, and a line through cheap values gives that up.
 */
export function startMean(
  given: readonly Mean[],
  context: MeanContext,
): { mean: Mean[]; whole: BoundMean } {
  const { points, stated, refusal, link, target } = context;
  const mean: Mean[] = [];
  const terms: BoundMean[] = [];
  function start(place: number, level: number): void {
    const others = sumOfMeans(terms.filter((_, other) => other !== place));
    const left = (some: Observations): Observations => ({
      points: some.points,
      targets: others
        .evaluate(some.points, startsOf(others))
        .map((expected, row) => some.targets[row] - expected + level),
    });
    const own = { ...context, ...left(context), stated: stated && left(stated) };
    mean[place] = given[place].initialize?.(own) ?? given[place];
    terms[place] = mean[place].bind(context);
    const objection = terms[place].check?.(points, startsOf(terms[place]));
    if (objection) throw refusal(objection);
  }
  const line = link ? given.slice(0, -1).findIndex((term) => term.cheapColumn) : -1;
  for (const place of given.keys()) start(place, line >= 0 && place > line ? target.centre : 0);
  if (line >= 0) start(line, 0);
  return { mean, whole: sumOfMeans(terms) };
}

function checkDistinctNames({ parameters }: BoundMean): void {
  const names = parameters.map(({ name }) => name);
  const twice = names.find((name, place) => names.indexOf(name) < place);
  if (twice === undefined) return;
  throw new MatgprError(
    `Two terms of the mean each have a parameter ${twice}. Rename one, or write both as one equation.`,
    { code: "invalid-option" },
  );
}

/** No fit is taken to be closer than this share of the target's spread. */
const LEAST_RESIDUAL = 1e-7;
const ROUGH_TOLERANCE = 1e-3;

/** The mean at its least-squares fit, and the size of its residuals. Priors on the kernel and the noise take that size. */
function explain(
  mean: BoundMean,
  observations: Observations,
  scale: number,
): { residualScale: number; expected?: Float64Array } {
  const { points } = observations;
  const free = mean.parameters.filter(({ fixed }) => !fixed).length;
  const atStarts = mean.evaluate(points, startsOf(mean));
  const isFlat = atStarts.every((value) => value === atStarts[0]);
  if (free === 0 && isFlat) return { residualScale: scale };
  // Priors must be weighed against residuals of about their true size.
  const left = addScaled(observations.targets.slice(), -1, atStarts);
  const guess = Math.sqrt(dot(left, left) / points.rows);
  const size = Math.min(scale, Math.max(LEAST_RESIDUAL * scale, guess));
  const { values, misfit } = fitMean(
    mean,
    startsOf(mean),
    observations,
    dividing(observations.targets.map(() => size)),
    ROUGH_TOLERANCE,
  );
  // Few residuals say little, so the target's own spread counts as one more, on a logarithmic scale.
  const degrees = Math.max(0, points.rows - free - mean.linearTerms.length);
  const share = Math.max(LEAST_RESIDUAL, (size / scale) * Math.sqrt(misfit / Math.max(1, degrees)));
  return {
    residualScale: scale * share ** (degrees / (degrees + 1)),
    expected: mean.evaluate(points, values),
  };
}

const dividing = (stds: Float64Array): Pick<Factor, "whiten"> => ({
  whiten(rows) {
    for (let k = 0; k < rows.rows; k++)
      rows.row(k).forEach((value, i, row) => (row[i] = value / stds[i]));
  },
});

/** How residuals grow with the mean, if they clearly do, and the mean's fit under the weights that follow. */
function growthAround(mean: BoundMean, observations: Observations): LearnedOutput["growth"] {
  const expected = mean.evaluate(observations.points, startsOf(mean));
  const growth = fitGrowth(observations.targets, expected);
  if (!growth?.isClear) return undefined;
  const { floor, typical, size } = growth;
  const stds = varianceShape(growth, expected).map((shape) => Math.sqrt(size * shape));
  const { values } = fitMean(mean, startsOf(mean), observations, dividing(stds), ROUGH_TOLERANCE);
  return { floor, typical, values: [...values] };
}
