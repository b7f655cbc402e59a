// Outliers are found among the leave-one-out residuals, and then count for little. A first fit bends to
// them and hides them, so every suspect is set aside first, and has to stand out from the fit without them.
import {
  learnedNoise,
  type Noise,
  normalQuantile,
  type PartContext,
  type Refinement,
  type RefinementContext,
  studentInterval,
} from "@matgpr/gp-core";
import { median, partWith, range, validate } from "@matgpr/linalg";
import { throughMembers } from "./composite.ts";

/** Suspects lie this many robust deviations out, in any of the first rounds. */
const SUSPECT = 2.5;
const SCREENING_ROUNDS = 2;
/** The chance that a table with normal noise has any row beyond the final threshold. */
const FALSE_ALARM = 0.01;
const MOST_DOUBTED = 0.25;
const FEWEST_ROWS = 8;
/** Degrees of freedom that the fit is taken to use up. */
const FITTED = 3;
/** A doubted row's variance, as a multiple of its squared residual. */
const DISTRUST = 10;

/** A noise, by default of one learned level, that allows for a few wrong measurements. `fitted.outliers` names them. */
export function robustNoise(noise: Noise = learnedNoise()): Noise {
  validate(partWith<Noise>("bind", "a noise, such as learnedNoise()"), noise, "The robust noise");
  return Object.freeze({
    kind: "robust",
    noise,
    ...throughMembers([noise], ([member]) => robustNoise(member)),
    bind: (context: PartContext) => noise.bind(context),
    async refine(context: RefinementContext): Promise<Refinement | undefined> {
      const doubted = doubts(context);
      const isSame =
        doubted.size === context.doubted.size &&
        [...doubted.keys()].every((point) => context.doubted.has(point));
      const isBent = context.round === 0 && doubted.size > 0;
      const refined = isBent ? undefined : await noise.refine?.({ ...context, doubted });
      // Suspects stay so only until they have been judged.
      const isSettled = isSame && (doubted.size === 0 || context.round >= SCREENING_ROUNDS);
      return isSettled && !refined
        ? undefined
        : { ...refined, doubted, noise: robustNoise(refined?.noise ?? noise) };
    },
  });
}

function doubts({
  targets,
  leaveOneOut,
  variances,
  doubted,
  round,
}: RefinementContext): Map<number, number> {
  const rows = targets.length;
  if (rows < FEWEST_ROWS) return new Map();
  const residuals = targets.map((target, row) => target - leaveOneOut.mean[row]);
  const distances = residuals.map(
    (residual, row) =>
      Math.abs(residual) / Math.sqrt(leaveOneOut.latentVariance[row] + variances.total[row]),
  );
  const robustScale = median(distances) / normalQuantile(0.75);
  const threshold =
    round < SCREENING_ROUNDS
      ? SUSPECT * robustScale
      : Math.max(1, robustScale) *
        studentInterval(1 - FALSE_ALARM / rows, rows - doubted.size - FITTED);
  return new Map(
    range(rows)
      .filter((row) => distances[row] > threshold)
      .sort((a, b) => distances[b] - distances[a])
      .slice(0, MOST_DOUBTED * rows)
      .map((row) => [row, Math.max(DISTRUST * residuals[row] ** 2, variances.total[row])]),
  );
}
