// What the default model makes of its target's shape: a pile of zeros, a skew, and heavy tails.
import {
  addScaled,
  type Control,
  dot,
  paceSteps,
  type Steps,
  stepsWithWorkspace,
  total,
} from "@matgpr/linalg";
import { Distribution, type WeightedMoments } from "../engine/distribution.ts";
import { systemOf } from "../engine/likelihood.ts";
import { measuredIn } from "../engine/posterior.ts";
import { byPart, noiseVariances } from "../engine/process.ts";
import { solve, writeDesign } from "../engine/solve.ts";
import { tailsOf } from "../engine/tails.ts";
import { abridge } from "../optimize/thin.ts";
import type { Transform } from "../parts/part.ts";
import { floorTransform } from "../transforms/floor.ts";
import { skewFor } from "../transforms/skew.ts";
import type { Dataset } from "./dataset.ts";
import type { Fit } from "./fit.ts";
import { hasPileOfZeros, learnHurdle } from "./zeros.ts";

/** Among labels or grades, a warp would raise the likelihood just by being steep where they tie. */
const LEAST_VALUES = 8;

/** `train` fits under a transform in place of the dataset's own, and may start from another fit's parameters. */
export async function withBestShape(
  { spec, outputs }: Dataset,
  train: (transform?: Transform, start?: Fit) => Promise<Fit>,
  control: Control,
): Promise<Fit> {
  // A model that names its kernel or its noise takes the target as it stands.
  if (spec.kernel || spec.noise || spec.maxIterations === 0) return train();
  // Equations, limits and other sources are stated for the target as it stands.
  const isOpen = outputs.length === 1 && !spec.transform && !spec.mean && !spec.constraints?.length;
  if (isOpen && hasPileOfZeros(outputs[0].values)) {
    const whole = await train(floorTransform());
    return { ...whole, hurdle: await learnHurdle(whole, control) };
  }

  let best = await checked(await train(), control);
  if (best.fit.search.evaluations === 0) return best.fit;
  const canWarp = isOpen && new Set(outputs[0].values).size >= LEAST_VALUES;
  const skew = canWarp ? await paceSteps(mostProbableSkew(best.fit), control) : undefined;
  const rival = skew && (await checked(await train(skew, best.fit), control));
  // The likelihood also favours a warp that only evens out the noise, at a cost to the mean.
  const allowance = 1 + CHANCE_ROWS / outputs[0].values.length;
  if (rival && errorOf(rival) < allowance * errorOf(best)) best = rival;
  const { targets } = measuredIn(best.fit.posterior.components[0]);
  const [{ mean, latentVariance, noiseVariance }] = best.leaveOneOut;
  const widening = best.fit.records[0].widening ?? 1;
  const residuals = targets.map(
    (own, row) =>
      (own - mean[row]) / Math.sqrt((latentVariance[row] + noiseVariance[row]) / widening),
  );
  return { ...best.fit, tails: tailsOf(residuals.filter(Number.isFinite)) };
}

interface Checked {
  readonly fit: Fit;
  readonly leaveOneOut: readonly WeightedMoments[];
}

/** Of a large table. */
const CHECKED_ROWS = 10_000;

const checked = async (fit: Fit, control: Control): Promise<Checked> => ({
  fit,
  leaveOneOut: await paceSteps(fit.posterior.leaveOneOutInSteps(CHECKED_ROWS), control),
});

/** Sums of errors differ by chance, by about this many rows' share. */
const CHANCE_ROWS = 2;

/** In the target's units. Squared errors would leave the choice to the one or two largest values. */
function errorOf({ fit, leaveOneOut }: Checked): number {
  const { mean } = new Distribution(leaveOneOut, fit.outputs[0].link);
  const errors = addScaled(mean, -1, fit.values);
  return total(errors.map(Math.abs).filter((error) => !Number.isNaN(error)));
}

const STRENGTHS = [0.2, 0.4, 0.6, 0.8, 1];
/** On a small table the score can dip and rise again, but not by this much. */
const HOPELESS_FALL = 10;
const STRENGTH_SPREAD = 0.7;
/** A warp makes explanations and searches slower, by a factor that grows with the rows. So must its lead in the log posterior. */
const leastLead = (rows: number): number => Math.max(1, 0.06 * (rows - 100));

/** Under the covariance of a plain fit, with its size left free: Box & Cox (1964). One factor serves all the trials. */
function mostProbableSkew({ posterior, values: all }: Fit): Steps<Transform | undefined> {
  const [{ latent }] = posterior.components;
  const { values } = latent;
  const { process, observations } = abridge(latent.process, { observations: latent.observations });
  const { points, targets } = observations;
  const noise = noiseVariances(process, values, observations);
  const at = byPart(process, values);
  return stepsWithWorkspace(function* (workspace) {
    const factor = yield* systemOf(process, observations, workspace).factor(at.kernel, noise);
    const weights = workspace.block(process.mean.linearTerms.length + 1, points.rows);
    const fitOf = (latents: Float64Array): number => {
      writeDesign(process.mean, at.mean, { points, targets: latents }, weights);
      solve(factor, process.mean.linearTerms, weights);
      const centred = addScaled(latents.slice(), -1, process.mean.evaluate(points, at.mean));
      return (-points.rows / 2) * Math.log(dot(centred, weights.row(weights.rows - 1)));
    };
    const trialAt = (strength: number): { link: Transform; score: number } => {
      const link = skewFor(all, strength).learn(all);
      const jacobian = total(targets.map((value) => Math.log(link.slope(value))));
      const prior = -((strength / STRENGTH_SPREAD) ** 2) / 2;
      return { link, score: fitOf(targets.map(link.forward)) + jacobian + prior };
    };
    const trials: ReturnType<typeof trialAt>[] = [];
    for (const side of [-1, 1]) {
      let last = -Infinity;
      for (const strength of STRENGTHS) {
        const trial = trialAt(side * strength);
        if (trial.score < last - HOPELESS_FALL) break;
        trials.push(trial);
        last = trial.score;
      }
    }
    const best = trials.reduce((a, b) => (b.score > a.score ? b : a));
    return best.score > fitOf(targets) + leastLead(points.rows) ? best.link : undefined;
  });
}
